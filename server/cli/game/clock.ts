import * as v from 'valibot';

/** From this moment the clock runs for this player, or for nobody. Moments are all that is stored, so sleep is free. */
export const CLOCK_MARK = v.object({ atMs: v.number(), player: v.nullable(v.number()), paused: v.boolean() });

export type ClockMark = v.InferOutput<typeof CLOCK_MARK>;

export interface Clock {
  /** By player, up to the last mark. */
  readonly usedMs: readonly number[];
  readonly mark: ClockMark;
}

export const UNUSED_CLOCK: Clock = { usedMs: [], mark: { atMs: 0, player: null, paused: false } };

export function usedMs({ usedMs: before, mark }: Clock, player: number, nowMs: number): number {
  // Two servers' clocks may differ a little.
  return (before[player] ?? 0) + (mark.player === player ? Math.max(0, nowMs - mark.atMs) : 0);
}

export function withMark(clock: Clock, mark: ClockMark, playerCount: number): Clock {
  return { usedMs: Array.from({ length: playerCount }, (_, player) => usedMs(clock, player, mark.atMs)), mark };
}
