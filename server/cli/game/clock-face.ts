import type { Context } from '../shell/program.ts';
import { usedMs } from './clock.ts';
import type { Journal } from './journal.ts';

/** A clock this far over time has been forgotten, and is no reason to keep a process awake. */
const ABANDONED_MS = 60 * 60_000;

/** `24:59`, or `-0:01` once over time. */
function face(leftMs: number): string {
  const seconds = Math.ceil(Math.abs(leftMs) / 1000);
  return `${leftMs < 0 ? '-' : ''}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** By player. Empty for a game with no clock. */
export function timesLeft({ config, clock }: Journal, nowMs: number): string[] {
  if (config.clockMinutes === 0) return [];
  return config.setup.players.map((_, player) => face(config.clockMinutes * 60_000 - usedMs(clock, player, nowMs)));
}

/** Until the running clock's face next changes. */
export function nextTickMs({ clock, config }: Journal, { nowMs, frame }: Context): number | undefined {
  const { player } = clock.mark;
  if (player === null || frame.display.reader) return undefined;
  const used = usedMs(clock, player, nowMs());
  return used > config.clockMinutes * 60_000 + ABANDONED_MS ? undefined : 1000 - (used % 1000);
}
