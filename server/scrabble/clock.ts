/** The clock of a game, whether it is kept or refereed. It holds moments and never runs, so a sleeping game costs nothing. */
import type { GameEvent } from './events.ts';

export interface Clock {
  /** Each player's time. 0 for a game with no clock. */
  readonly minutes: number;
  /** By player, up to `atMs`. */
  readonly usedMs: readonly number[];
  readonly atMs: number;
  /** Whose time has been running since. */
  readonly running: number | null;
}

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
const POINTS_PER_MINUTE_OVER = 10;
/** A clock this far over time has been forgotten, and is no reason to keep a process awake. */
const ABANDONED_MS = 60 * MINUTE_MS;

export function usedMsAt({ usedMs, atMs, running }: Clock, nowMs: number): number[] {
  // Servers' clocks differ a little, and nobody should gain time by it.
  return usedMs.map((used, player) => used + (player === running ? Math.max(0, nowMs - atMs) : 0));
}

/** By player, negative in overtime. Empty for a game with no clock. */
function leftMsAt(clock: Clock, nowMs: number): number[] {
  return clock.minutes === 0 ? [] : usedMsAt(clock, nowMs).map((used) => clock.minutes * MINUTE_MS - used);
}

/** What ending the game now would cost: ten points for each started minute over. */
export function overtimeEvents(clock: Clock, nowMs: number): GameEvent[] {
  return leftMsAt(clock, nowMs).flatMap((leftMs, player): GameEvent[] =>
    leftMs < 0 ? [{ type: 'overtime', player, points: Math.floor(leftMs / MINUTE_MS) * POINTS_PER_MINUTE_OVER }] : [],
  );
}

/** A started second counts, so a face shows 0:00 only when time is up, and a minus as soon as it costs points. */
export function secondsShown(leftMs: number): number {
  return Math.ceil(Math.abs(leftMs) / SECOND_MS);
}

/** `24:59`, or `-0:01` once over time. */
export function clockFace(leftMs: number): string {
  const seconds = secondsShown(leftMs);
  return `${leftMs < 0 ? '-' : ''}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function untilFaceChangesMs(leftMs: number): number {
  return leftMs > 0 ? leftMs % SECOND_MS || SECOND_MS : SECOND_MS + (leftMs % SECOND_MS);
}

/** Each player's face. Empty for a game with no clock. */
export function timesLeft(clock: Clock, nowMs: number): string[] {
  return leftMsAt(clock, nowMs).map(clockFace);
}

/** When to draw the clock again. Never, if it is stopped or abandoned. */
export function nextTickMs(clock: Clock, nowMs: number): number | undefined {
  const leftMs = leftMsAt(clock, nowMs)[clock.running ?? -1];
  return leftMs === undefined || leftMs < -ABANDONED_MS ? undefined : untilFaceChangesMs(leftMs);
}
