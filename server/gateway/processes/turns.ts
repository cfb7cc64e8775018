/** Who is next for a process, and who gives one up. */
import type { Limits } from '../limits.ts';
import type { Usage } from '../sockets/addresses.ts';

/**
 * Why a session wants a process. A `visitor` is looking at a screen that has not answered. `news` is another player's
 * move or a running clock. A page that has reconnected idle needs a `catch-up` if it may have missed some.
 */
export type Need = 'visitor' | 'news' | 'catch-up';

export interface Contender {
  readonly usage: Usage;
  readonly need: Need;
  /** Its page could run the program itself, and would lose nothing by it. */
  readonly canRunItself: boolean;
  /** It wants a process only to draw once more, and will give it straight back. */
  readonly borrows: boolean;
  /** Since the last key or request; 0 while either is being dealt with. */
  readonly idleMs: number;
  /** Whether its process has drawn. Until then it has not had its turn. */
  readonly drawn: boolean;
}

/**
 * Catching up comes last. Otherwise addresses with fewer processes come first, so that one cannot starve the rest, and
 * then whoever has waited longest, news counting from a little later. `waiters` have the time that each joined.
 */
export function inTurn<Waiter extends Contender>(waiters: ReadonlyMap<Waiter, number>, limits: Limits): Waiter[] {
  const isLast = (waiter: Waiter): number => Number(waiter.need === 'catch-up');
  const dueMs = (waiter: Waiter): number =>
    (waiters.get(waiter) ?? 0) + (waiter.need === 'news' ? limits.newsPatienceMs : 0);
  return [...waiters.keys()].toSorted(
    (a, b) => isLast(a) - isLast(b) || a.usage.processes - b.usage.processes || dueMs(a) - dueMs(b),
  );
}

/**
 * For a waiter that has another way, or no hurry, only a long idle session yields. For the rest, the longest idle does,
 * and first one whose page can do without. If all are busy: one from an address with more than its share, or, once
 * the queue has stood still for a whole turn, whoever has held a process longest. `holders` come in the order served.
 */
export function whoYields<Holder extends Contender>(
  holders: Iterable<Holder>,
  waiter: Contender,
  stalledMs: number,
  limits: Limits,
): Holder | undefined {
  const served = [...holders].filter((holder) => holder.drawn);
  const byIdleness = served.toSorted((a, b) => b.idleMs - a.idleMs);
  const longIdle = byIdleness.find((holder) => holder.idleMs >= limits.yieldToSpareMs);
  if (longIdle || waiter.canRunItself) return longIdle;
  const paused = byIdleness.filter(
    (holder) => holder.idleMs >= (holder.need === 'visitor' ? limits.busyMs : limits.settleMs),
  );
  if (waiter.need === 'catch-up') return paused.find((holder) => holder.need === 'catch-up') ?? paused[0];
  return (
    paused.find((holder) => holder.canRunItself) ??
    paused[0] ??
    byIdleness.find((holder) => holder.usage.processes > 2 * waiter.usage.processes + 1) ??
    (stalledMs >= limits.turnMs ? served[0] : undefined)
  );
}
