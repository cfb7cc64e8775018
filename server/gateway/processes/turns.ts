/** Who gets a process next, and who gives one up. */
import type { Usage } from '../sockets/addresses.ts';
import type { Limits } from '../limits.ts';

export interface Waiter {
  readonly usage: Usage;
  /** Somebody has typed, and is looking at a screen that has not answered. */
  readonly hasInput: boolean;
}

export interface Holder {
  readonly usage: Usage;
  /** Since the last key or request; 0 while either is being dealt with. */
  readonly idleMs: number;
  /** Whether its process has drawn. Until then it has not had its turn. */
  readonly drawn: boolean;
}

/** Addresses with fewer processes first, so that one cannot starve the rest; then those who typed; then by arrival. */
export function inTurn<T extends Waiter>(arrivals: Iterable<T>): T[] {
  return [...arrivals].toSorted(
    (a, b) => a.usage.processes - b.usage.processes || Number(b.hasInput) - Number(a.hasInput),
  );
}

/**
 * The longest idle session. If all are busy: one from an address with more than its share, or, once the queue has
 * stood still for a whole turn, whoever has held a process longest. `holders` come in the order they were served.
 */
export function whoYields<T extends Holder>(
  holders: Iterable<T>,
  waiter: Waiter,
  stalledMs: number,
  limits: Limits,
): T | undefined {
  const served = [...holders].filter((holder) => holder.drawn);
  const byIdleness = served.toSorted((a, b) => b.idleMs - a.idleMs);
  return (
    byIdleness.find((holder) => holder.idleMs >= limits.busyMs) ??
    byIdleness.find((holder) => holder.usage.processes > 2 * waiter.usage.processes + 1) ??
    (stalledMs >= limits.turnMs ? served[0] : undefined)
  );
}
