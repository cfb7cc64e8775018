import type { GatewayContext } from '../context.ts';
import type { Child } from './child.ts';
import type { LinkServer } from './link-server.ts';
import { ProcessPool } from './process-pool.ts';
import { inTurn, whoYields, type Contender } from './turns.ts';

/** A session, as the scheduler sees it. */
export interface Applicant extends Contender {
  adopt(child: Child): void;
  sleep(): void;
  /** Every process is busy. `position` counts from 1. */
  keepWaiting(position: number): void;
  /** No process is free, and its page is to run the program itself. */
  turnAway(): void;
  /** No process can be started. */
  fail(): void;
}

/** How often the queue is looked at while anybody is in it or the spare is missing. */
const BALANCE_MS = 20;
/** A spawn blocks the event loop, so the spare is replaced only after the visitor who took it has a prompt. */
const SPARE_DELAY_MS = 30;
const LONGEST_SPARE_DELAY_MS = 1000;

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

  /** Several pages could each be given a process, so one that comes back is not sent away again at once. */
  get hasRoom(): boolean {
    const { forthcoming, broken } = this.processes;
    return !broken && this.#waiters.size === 0 && forthcoming > this.#holders.size / 4;
  }

  request(session: Applicant): void {
    if (!this.#waiters.has(session)) this.#waiters.set(session, performance.now());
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
    for (const session of this.processes.broken ? this.#waiters.keys() : []) {
      if (session.canRunItself) session.turnAway();
      else session.fail();
    }

    clearTimeout(this.#nextBalance);
    const unsettled = this.#waiters.size > 0 || (this.processes.spares === 0 && this.processes.room > 0);
    if (unsettled) this.#nextBalance = setTimeout(() => this.#balance(), BALANCE_MS);
  }

  /** Hands out the spares that are ready. Returns who is left. */
  #serve(): Applicant[] {
    for (;;) {
      const queue = this.#queue();
      const [next] = queue;
      const child = next && this.processes.take();
      if (!next || !child) return queue;
      this.#waiters.delete(next);
      this.#holders.add(next);
      this.#servedAtMs = performance.now();
      next.usage.processes += 1;
      child.isLent = next.borrows;
      next.usage.spawns.spend(child.isLent ? this.#context.limits.loanShare : 1);
      next.adopt(child);
    }
  }

  /** Leaves out addresses that have spawned too much. Borrowers go one at a time, so that all need one process. */
  #queue(): Applicant[] {
    const queue = inTurn(this.#waiters, this.#context.limits).filter(({ usage }) => usage.spawns.available() > 0);
    const borrower = this.processes.hasLent ? undefined : queue.find((session) => session.borrows);
    return queue.filter((session) => !session.borrows || session === borrower);
  }

  #spareIsDue(): boolean {
    if (this.processes.hasLent) return false;
    const drawing = [...this.#holders].some((holder) => !holder.drawn);
    return performance.now() - this.#servedAtMs >= (drawing ? LONGEST_SPARE_DELAY_MS : SPARE_DELAY_MS);
  }

  /** Puts sessions to sleep for those in the queue, and turns away or tells whoever is still without a prospect. */
  #makeRoom(queue: readonly Applicant[]): void {
    if (this.#waiters.size === 0) return;
    const { limits } = this.#context;
    const nowMs = performance.now();
    let covered = this.processes.forthcoming;
    const next = queue.slice(0, limits.maxStarting + 1);
    for (const waiter of next.slice(Math.max(0, covered))) {
      const stalledMs = nowMs - Math.max(this.#servedAtMs, this.#waiters.get(waiter) ?? nowMs);
      const holder = whoYields(this.#holders, waiter, covered <= 0 ? stalledMs : 0, limits);
      if (!holder) break;
      holder.sleep();
      covered += 1;
    }
    const provided = new Set(queue.slice(0, Math.max(0, covered)));
    let position = 0;
    for (const waiter of inTurn(this.#waiters, limits)) {
      const isLate = nowMs - (this.#waiters.get(waiter) ?? nowMs) >= limits.quietWaitMs;
      if (waiter.canRunItself) {
        if (isLate || !provided.has(waiter) || !next.includes(waiter)) waiter.turnAway();
      } else if (isLate && !provided.has(waiter) && !waiter.borrows && waiter.need !== 'catch-up')
        waiter.keepWaiting(++position);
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
