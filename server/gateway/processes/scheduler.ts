import type { GatewayContext } from '../context.ts';
import type { Limits } from '../limits.ts';
import type { Usage } from '../sockets/addresses.ts';
import type { Child } from './child.ts';
import type { LinkServer } from './link-server.ts';
import { ProcessPool } from './process-pool.ts';

/** A session, as the scheduler sees it. */
export interface Applicant {
  readonly usage: Usage;
  /** Somebody has typed, and is looking at a screen that has not answered. */
  readonly hasInput: boolean;
  /** Since the last key or request; 0 while either is being dealt with. */
  readonly idleMs: number;
  /** Whether its process has drawn. Until then it has not had its turn. */
  readonly drawn: boolean;
  adopt(child: Child): void;
  sleep(): void;
  /** Every process is busy. `position` counts from 1. */
  keepWaiting(position: number): void;
  /** No process can be started. */
  fail(): void;
}

/** How often the queue is looked at while anybody is in it or the spare is missing. */
const BALANCE_MS = 20;
/** A spawn blocks the event loop, so the spare is replaced only after the visitor who took it has a prompt. */
const SPARE_DELAY_MS = 30;
const LONGEST_SPARE_DELAY_MS = 1000;

/** Addresses with fewer processes first, so that one cannot starve the rest; then those who typed; then by arrival. */
function inTurn(arrivals: Iterable<Applicant>): Applicant[] {
  return [...arrivals].toSorted(
    (a, b) => a.usage.processes - b.usage.processes || Number(b.hasInput) - Number(a.hasInput),
  );
}

/**
 * The longest idle session. If all are busy: one from an address with more than its share, or, once the queue has
 * stood still for a whole turn, whoever has held a process longest. `holders` come in the order they were served.
 */
function whoYields(
  holders: Iterable<Applicant>,
  waiter: Applicant,
  stalledMs: number,
  limits: Limits,
): Applicant | undefined {
  const served = [...holders].filter((holder) => holder.drawn);
  const byIdleness = served.toSorted((a, b) => b.idleMs - a.idleMs);
  return (
    byIdleness.find((holder) => holder.idleMs >= limits.busyMs) ??
    byIdleness.find((holder) => holder.usage.processes > 2 * waiter.usage.processes + 1) ??
    (stalledMs >= limits.turnMs ? served[0] : undefined)
  );
}

/** Shares `MAX_SESSIONS` processes among any number of sessions. */
export class Scheduler {
  readonly processes: ProcessPool;
  readonly #context: GatewayContext;
  /** Each with the time it joined the queue. */
  readonly #waiters = new Map<Applicant, number>();
  readonly #holders = new Set<Applicant>();
  readonly #watch: NodeJS.Timeout;
  #nextBalance: NodeJS.Timeout | undefined;
  #servedAtMs = -Infinity;
  #closed = false;

  constructor(context: GatewayContext, links: LinkServer) {
    this.#context = context;
    this.processes = new ProcessPool(context, links, () => this.#balance());
    this.#watch = setInterval(() => this.#patrol(), Math.min(context.limits.watchMs, context.config.idleSleepMs / 2));
    this.#balance();
  }

  get waiting(): number {
    return this.#waiters.size;
  }

  request(session: Applicant): void {
    if (this.#waiters.has(session)) return;
    this.#waiters.set(session, performance.now());
    this.#balance();
  }

  /** The session neither has nor wants a process. */
  release(session: Applicant): void {
    this.#waiters.delete(session);
    if (this.#holders.delete(session)) session.usage.processes -= 1;
  }

  close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#watch);
    clearTimeout(this.#nextBalance);
    return this.processes.close();
  }

  #balance(): void {
    if (this.#closed) return;
    const queue = this.#serve();
    if (this.processes.spares < Math.max(queue.length, this.#spareIsDue() ? 1 : 0)) this.processes.grow();
    this.#makeRoom(queue);
    if (this.processes.broken) for (const session of this.#waiters.keys()) session.fail();

    clearTimeout(this.#nextBalance);
    const unsettled = this.#waiters.size > 0 || (this.processes.spares === 0 && this.processes.room > 0);
    if (unsettled) this.#nextBalance = setTimeout(() => this.#balance(), BALANCE_MS);
  }

  /** Hands out the spares that are ready. Returns who is left, bar those whose address has spawned too much. */
  #serve(): Applicant[] {
    for (;;) {
      const queue = inTurn(this.#waiters.keys()).filter((session) => session.usage.spawns.available() > 0);
      const [next] = queue;
      const child = next && this.processes.take();
      if (!next || !child) return queue;
      this.#waiters.delete(next);
      this.#holders.add(next);
      this.#servedAtMs = performance.now();
      next.usage.processes += 1;
      next.usage.spawns.spend(1);
      next.adopt(child);
    }
  }

  #spareIsDue(): boolean {
    const drawing = [...this.#holders].some((holder) => !holder.drawn);
    return performance.now() - this.#servedAtMs >= (drawing ? LONGEST_SPARE_DELAY_MS : SPARE_DELAY_MS);
  }

  /** Puts sessions to sleep for those in the queue, and tells whoever is still without a prospect. */
  #makeRoom(queue: readonly Applicant[]): void {
    if (this.#waiters.size === 0) return;
    const { limits } = this.#context;
    const nowMs = performance.now();
    let covered = this.processes.forthcoming;
    for (const waiter of queue.slice(Math.max(0, covered), limits.maxStarting + 1)) {
      const stalledMs = nowMs - Math.max(this.#servedAtMs, this.#waiters.get(waiter) ?? nowMs);
      const holder = whoYields(this.#holders, waiter, covered <= 0 ? stalledMs : 0, limits);
      if (!holder) break;
      holder.sleep();
      covered += 1;
    }
    const provided = new Set(queue.slice(0, Math.max(0, covered)));
    let position = 0;
    for (const [waiter, sinceMs] of this.#waiters) {
      if (!provided.has(waiter) && nowMs - sinceMs >= limits.quietWaitMs) waiter.keepWaiting(++position);
    }
  }

  /** Sessions sleep sooner when there is no room for the spare, and at their first pause when memory is short. */
  #idleLimitMs(): number {
    const { config, limits } = this.#context;
    const { forthcoming } = this.processes;
    if (forthcoming > 0) return config.idleSleepMs;
    return Math.min(config.idleSleepMs, forthcoming < 0 ? limits.busyMs : limits.yieldToSpareMs);
  }

  #patrol(): void {
    this.processes.inspect();
    for (const holder of this.#holders) {
      if (holder.idleMs >= this.#idleLimitMs()) holder.sleep();
    }
    if (this.#waiters.size === 0 && this.processes.spares > 1) this.processes.shrink();
    this.#balance();
  }
}
