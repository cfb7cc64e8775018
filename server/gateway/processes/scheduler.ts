import type { GatewayContext } from '../context.ts';
import type { Child } from './child.ts';
import type { LinkServer } from './link-server.ts';
import { ProcessPool } from './process-pool.ts';
import { firstPaused, inTurn, whoYields, type Contender } from './turns.ts';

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
  /** When the latest few sessions with no other way were served. */
  #rushedAtMs: number[] = [];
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
    const spares = Math.max(queue.length, this.#spareIsDue() ? this.#sparesWanted : 0);
    if (this.processes.spares < spares) this.processes.grow();
    this.#answerTheRest(queue, this.#makeRoom(queue));
    this.#lend();

    clearTimeout(this.#nextBalance);
    const isShort = this.processes.spares < this.#sparesWanted && (this.processes.room > 0 || this.#isRush);
    if (this.#waiters.size > 0 || isShort) this.#nextBalance = setTimeout(() => this.#balance(), BALANCE_MS);
  }

  /** Sessions with no other way are wanting processes faster than one spare can be replaced. */
  get #isRush(): boolean {
    const { rushSpares, rushMs } = this.#context.limits;
    return performance.now() - (this.#rushedAtMs.at(-rushSpares) ?? -Infinity) < rushMs;
  }

  get #sparesWanted(): number {
    return this.#isRush ? this.#context.limits.rushSpares : 1;
  }

  #spareIsDue(): boolean {
    const drawing = [...this.#holders].some((holder) => !holder.drawn);
    const delayMs = drawing ? LONGEST_SPARE_DELAY_MS : SPARE_DELAY_MS;
    return this.#isRush || performance.now() - this.#servedAtMs >= delayMs;
  }

  /** Those in turn, bar any whose address has spawned too much. */
  #solvent(): Applicant[] {
    return inTurn(this.#waiters, this.#context.limits).filter(({ usage }) => usage.spawns.available() > 0);
  }

  /** Who is to have a spare: one borrower at most, and in a rush on a full server no page that could do without. */
  #queue(): Applicant[] {
    const waiters = this.#solvent();
    const borrower = this.processes.hasShared ? undefined : waiters.find((waiter) => waiter.borrows);
    const isScarce = this.#isRush && this.processes.room <= 0;
    return waiters.filter((waiter) => (waiter.borrows ? waiter === borrower : !(isScarce && waiter.canRunItself)));
  }

  /** Hands out the spares that are ready. Returns who is left. */
  #serve(): Applicant[] {
    for (;;) {
      const queue = this.#queue();
      const [next] = queue;
      const child = next && this.processes.take();
      if (!next || !child) return queue;
      this.#servedAtMs = performance.now();
      if (next.borrows) {
        this.processes.share(child);
        continue;
      }
      if (!next.canRunItself)
        this.#rushedAtMs = [...this.#rushedAtMs, this.#servedAtMs].slice(-this.#context.limits.rushSpares);
      this.#waiters.delete(next);
      this.#holders.add(next);
      next.usage.processes += 1;
      next.usage.spawns.spend(1);
      next.adopt(child);
    }
  }

  #lend(): void {
    const borrower = this.#solvent().find((waiter) => waiter.borrows);
    const child = borrower && this.processes.lend();
    if (!borrower || !child) return;
    this.#waiters.delete(borrower);
    borrower.usage.spawns.spend(this.#context.limits.loanShare);
    borrower.adopt(child);
  }

  /** Puts sessions to sleep for the head of the queue, and in a rush for spares. Returns how many can then be served. */
  #makeRoom(queue: readonly Applicant[]): number {
    const { limits } = this.#context;
    let covered = this.processes.forthcoming;
    const wanted = Math.min(queue.length, limits.maxStarting + 1);
    const target = Math.max(wanted, this.#isRush ? limits.rushSpares : 0);
    while (target > 0 && covered < target) {
      const waiter = queue[Math.max(0, covered)];
      const sinceMs = Math.max(this.#servedAtMs, (waiter && this.#waiters.get(waiter)) ?? 0);
      const stalledMs = covered <= 0 ? performance.now() - sinceMs : 0;
      const holder = waiter ? whoYields(this.#holders, waiter, stalledMs, limits) : firstPaused(this.#holders, limits);
      if (!holder) break;
      holder.sleep();
      covered += 1;
    }
    if (covered <= 0 && wanted > 0 && this.#holders.size === 0) this.processes.endSharing(0);
    return Math.max(0, covered);
  }

  /** Turns away, or tells, whoever is without a prospect. The first `covered` of the queue have one. */
  #answerTheRest(queue: readonly Applicant[], covered: number): void {
    const { limits } = this.#context;
    const provided = new Set(queue.slice(0, covered));
    const imminent = queue.slice(0, Math.min(covered, limits.maxStarting + 1));
    let position = 0;
    for (const waiter of inTurn(this.#waiters, limits)) {
      const isLate = performance.now() - (this.#waiters.get(waiter) ?? 0) >= limits.quietWaitMs;
      const isWatched = !waiter.borrows && waiter.need !== 'catch-up';
      if (waiter.canRunItself) {
        if (isLate || this.processes.broken || !imminent.includes(waiter)) waiter.turnAway();
      } else if (this.processes.broken) waiter.fail();
      else if (isLate && isWatched && !provided.has(waiter)) waiter.keepWaiting(++position);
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
    const isCalm = this.#waiters.size === 0 && performance.now() - this.#servedAtMs >= this.#context.limits.rushMs;
    if (isCalm && this.processes.spares > 1) this.processes.shrink();
    this.processes.endSharing(this.#context.limits.sharedIdleMs);
    this.#balance();
  }
}
