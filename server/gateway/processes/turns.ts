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
  /** Its visitor has yet to begin, or to enter, a line. Otherwise the next key is seconds away. */
  readonly isMidLine: boolean;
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

function byIdleness<Holder extends Contender>(holders: Iterable<Holder>): Holder[] {
  return [...holders].filter((holder) => holder.drawn).toSorted((a, b) => b.idleMs - a.idleMs);
}

/** The longest idle of those who are not in the middle of a line, and first one whose page can do without. */
export function firstPaused<Holder extends Contender>(holders: Iterable<Holder>, limits: Limits): Holder | undefined {
  const paused = byIdleness(holders).filter(
    ({ idleMs, isMidLine }) => idleMs >= (isMidLine ? limits.busyMs : limits.settleMs),
  );
  const [longest] = paused;
  if (longest && longest.idleMs >= limits.yieldToSpareMs) return longest;
  return paused.find((holder) => holder.canRunItself) ?? longest;
}

/**
 * For a waiter that has another way, only a long idle session yields, and for the rest one that has paused. If all are
 * busy: one from an address with more than its share, or, once the queue has stood still for a whole turn, whoever has
 * held a process longest. `holders` come in the order that they were served.
 */
export function whoYields<Holder extends Contender>(
  holders: Iterable<Holder>,
  waiter: Contender,
  stalledMs: number,
  limits: Limits,
): Holder | undefined {
  if (waiter.canRunItself) return byIdleness(holders).find((holder) => holder.idleMs >= limits.yieldToSpareMs);
  const paused = firstPaused(holders, limits);
  if (paused || waiter.need === 'catch-up') return paused;
  return (
    byIdleness(holders).find((holder) => holder.usage.processes > 2 * waiter.usage.processes + 1) ??
    (stalledMs >= limits.turnMs ? [...holders].find((holder) => holder.drawn) : undefined)
  );
}
