import type { Child } from './child.ts';
import type { Context } from '../context.ts';
import type { LinkServer } from './link-server.ts';
import { Stock } from './process-pool.ts';
import { inTurn, whoYields, type Holder, type Waiter } from './turns.ts';

/** A session, as the pool sees it. */
export interface Tenant extends Waiter, Holder {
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

/** Shares `MAX_SESSIONS` processes among any number of sessions. */
export class Pool {
  readonly stock: Stock;
  readonly #context: Context;
  /** Each with the time it joined the queue. */
  readonly #waiters = new Map<Tenant, number>();
  readonly #holders = new Set<Tenant>();
  readonly #watch: NodeJS.Timeout;
  #nextBalance: NodeJS.Timeout | undefined;
  #servedAtMs = -Infinity;
  #closed = false;

  constructor(context: Context, links: LinkServer) {
    this.#context = context;
    this.stock = new Stock(context, links, () => this.#balance());
    this.#watch = setInterval(() => this.#patrol(), Math.min(context.limits.watchMs, context.config.idleSleepMs / 2));
    this.#balance();
  }

  get waiting(): number {
    return this.#waiters.size;
  }

  request(tenant: Tenant): void {
    if (this.#waiters.has(tenant)) return;
    this.#waiters.set(tenant, performance.now());
    this.#balance();
  }

  /** The tenant neither has nor wants a process. */
  release(tenant: Tenant): void {
    this.#waiters.delete(tenant);
    if (this.#holders.delete(tenant)) tenant.usage.processes -= 1;
  }

  close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#watch);
    clearTimeout(this.#nextBalance);
    return this.stock.close();
  }

  #balance(): void {
    if (this.#closed) return;
    const queue = this.#serve();
    if (this.stock.spares < Math.max(queue.length, this.#spareIsDue() ? 1 : 0)) this.stock.grow();
    this.#makeRoom(queue);
    if (this.stock.broken) for (const tenant of this.#waiters.keys()) tenant.fail();

    clearTimeout(this.#nextBalance);
    const unsettled = this.#waiters.size > 0 || (this.stock.spares === 0 && this.stock.room > 0);
    if (unsettled) this.#nextBalance = setTimeout(() => this.#balance(), BALANCE_MS);
  }

  /** Hands out the spares that are ready. Returns who is left, bar those whose address has spawned too much. */
  #serve(): Tenant[] {
    for (;;) {
      const queue = inTurn(this.#waiters.keys()).filter((tenant) => tenant.usage.spawns.available() > 0);
      const [next] = queue;
      const child = next && this.stock.take();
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
  #makeRoom(queue: readonly Tenant[]): void {
    if (this.#waiters.size === 0) return;
    const { limits } = this.#context;
    const nowMs = performance.now();
    let covered = this.stock.forthcoming;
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
    const { forthcoming } = this.stock;
    if (forthcoming > 0) return config.idleSleepMs;
    return Math.min(config.idleSleepMs, forthcoming < 0 ? limits.busyMs : limits.yieldToSpareMs);
  }

  #patrol(): void {
    this.stock.inspect();
    for (const holder of this.#holders) {
      if (holder.idleMs >= this.#idleLimitMs()) holder.sleep();
    }
    if (this.#waiters.size === 0 && this.stock.spares > 1) this.stock.shrink();
    this.#balance();
  }
}
