import type { GatewayContext } from '../context.ts';
import { Child, type ChildOwner } from './child.ts';
import type { LinkServer } from './link-server.ts';
import { ownPrivateBytes } from './watchdog.ts';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;
/** Of `MAX_SESSIONS`, however short memory is: a site that serves nobody is no better than one that is restarted. */
const LEAST_SHARE = 0.25;

/** Every live process, never more than `MAX_SESSIONS`, and among them the spares that no visitor has yet. */
export class ProcessPool implements ChildOwner {
  readonly #context: GatewayContext;
  readonly #links: LinkServer;
  readonly #onChange: () => void;
  readonly #all = new Set<Child>();
  readonly #spares = new Set<Child>();
  /** Draws news for sleeping sessions, one after another. It has seen many players' racks, so it never gets a visitor. */
  #shared: Child | undefined;
  #returnedAtMs = 0;
  /** Spares in a row that died before anybody used them. */
  #failedStarts = 0;
  #retryAtMs = 0;
  /** How many processes fit in memory, at the size that they have been found to be. */
  #affordable = Infinity;
  #onEmpty: (() => void) | undefined;

  constructor(context: GatewayContext, links: LinkServer, onChange: () => void) {
    this.#context = context;
    this.#links = links;
    this.#onChange = onChange;
  }

  get size(): number {
    return this.#all.size;
  }

  /** Spares, started or starting. */
  get spares(): number {
    return this.#spares.size;
  }

  /** Negative if the processes have outgrown their memory. */
  get room(): number {
    return Math.min(this.#context.config.maxSessions, this.#affordable) - this.#all.size;
  }

  /** How many sessions can be served without anybody else giving way. */
  get forthcoming(): number {
    return this.room + [...this.#all].filter((child) => this.#spares.has(child) || child.phase === 'ending').length;
  }

  get hasShared(): boolean {
    return this.#shared !== undefined && this.#shared.phase !== 'ending';
  }

  get broken(): boolean {
    return this.#failedStarts >= this.#context.limits.maxCrashes;
  }

  take(): Child | undefined {
    const child = [...this.#spares].find((spare) => spare.phase === 'ready');
    if (child) this.#spares.delete(child);
    return child;
  }

  share(child: Child): void {
    this.#shared = child;
    this.#returnedAtMs = performance.now();
  }

  /** The shared process, if it is free. */
  lend(): Child | undefined {
    if (this.#shared?.phase !== 'ready') return undefined;
    this.#shared.lend();
    return this.#shared;
  }

  /** Stops the shared process if it has been free for this long. */
  endSharing(idleMs: number): void {
    if (this.#shared?.phase === 'ready' && performance.now() - this.#returnedAtMs >= idleMs) this.#shared.stop();
  }

  /** Starts one more spare, if the limits allow it now. */
  grow(): void {
    const starting = [...this.#spares].filter((spare) => spare.phase === 'starting').length;
    if (this.room <= 0 || starting >= this.#context.limits.maxStarting || performance.now() < this.#retryAtMs) return;
    try {
      const child = new Child(this.#context, this.#links, this);
      this.#all.add(child);
      this.#spares.add(child);
      this.#context.metrics.count('spawns');
    } catch (error) {
      this.#noteFailedStart({ err: error });
    }
  }

  /** Stops one spare that has started, when a rush has left more than are wanted. */
  shrink(): void {
    this.take()?.stop();
  }

  inspect(): void {
    for (const child of this.#all) child.inspect();
    const sizes = [...this.#all].map((child) => child.privateBytes).filter((bytes) => bytes > 0);
    if (sizes.length === 0) return;
    const { maxMemoryBytes, maxSessions } = this.#context.config;
    const meanBytes = sizes.reduce((total, bytes) => total + bytes) / sizes.length;
    const fitting = Math.floor((maxMemoryBytes - ownPrivateBytes()) / meanBytes);
    this.#affordable = Math.max(fitting, Math.ceil(maxSessions * LEAST_SHARE));
  }

  /** Resolves when the last process has gone. */
  async close(): Promise<void> {
    this.#spares.clear();
    for (const child of this.#all) child.stop();
    if (this.#all.size > 0) await new Promise<void>((resolve) => (this.#onEmpty = resolve));
  }

  onReady(): void {
    this.#failedStarts = 0;
    this.#onChange();
  }

  onReturned(): void {
    this.#returnedAtMs = performance.now();
    this.#onChange();
  }

  onGone(child: Child, code: number): void {
    this.#all.delete(child);
    if (child === this.#shared) this.#shared = undefined;
    if (this.#spares.delete(child)) this.#noteFailedStart({ code, output: child.earlyOutput });
    if (this.#all.size === 0) this.#onEmpty?.();
    this.#onChange();
  }

  #noteFailedStart(fields: Record<string, unknown>): void {
    this.#retryAtMs = performance.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failedStarts);
    this.#failedStarts += 1;
    this.#context.log.warn(fields, 'spare process lost');
  }
}
