import type { Log } from '../store/backend.ts';
import { messageOf, StoreUnavailable } from '../store/errors.ts';
import type { Store } from '../store/store.ts';
import { Quota, type StoreLimits } from './quota.ts';
import { Visitors } from './visitors.ts';

type Hook = () => void | Promise<void>;

/** What the services of one host share, and the work that they do outside requests. */
export class HostContext {
  readonly store: Store;
  /** Write through this, and not the store, whatever a visitor asks to have stored. */
  readonly quota: Quota;
  readonly visitors: Visitors;
  readonly log: Log;
  readonly #closing = new AbortController();
  readonly #starts: Hook[] = [];
  readonly #endings: Hook[] = [];

  constructor(store: Store, log: Log, limits?: StoreLimits) {
    this.store = store;
    this.quota = new Quota(store, log, limits);
    this.visitors = new Visitors(store, this.quota);
    this.log = log;
  }

  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** Runs before `openServices` resolves. A failure is logged and does not stop the start. */
  onStart(hook: Hook): void {
    this.#starts.push(hook);
  }

  /** Runs once the requests under way have ended, while the store is still open. */
  onClose(hook: Hook): void {
    this.#endings.push(hook);
  }

  /** Does a chore at each interval until the host closes, but not while the last is still running. */
  repeat(intervalMs: number, warning: string, chore: () => Promise<void>): void {
    let running: Promise<void> | undefined;
    const timer = setInterval(() => {
      running ??= chore()
        .catch((error: unknown) => this.warn(warning, error))
        .finally(() => (running = undefined));
    }, intervalMs).unref();
    this.closing.addEventListener('abort', () => clearInterval(timer));
    this.onClose(() => running);
  }

  /** For work that will be tried again. The store logs its own outages. */
  warn(message: string, error: unknown): void {
    if (this.closing.aborted || error instanceof StoreUnavailable) return;
    this.log('warn', message, { reason: messageOf(error) });
  }

  start(): Promise<void> {
    return this.#runAll(this.#starts, 'starting');
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#runAll(this.#endings, 'closing');
  }

  async #runAll(hooks: readonly Hook[], doing: string): Promise<void> {
    for (const hook of hooks) {
      try {
        await hook();
      } catch (error) {
        this.log('error', `A service failed while ${doing}`, { reason: messageOf(error) });
      }
    }
  }
}
