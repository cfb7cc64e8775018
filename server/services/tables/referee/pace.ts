/** How long the others must wait for someone. */
import { DAY_MS } from '../../../time.ts';
import { HAND_OVER_ABSENT_MS, HAND_OVER_IDLE_MS, reminderLeadMs } from '../limits.ts';
import * as tables from './table.ts';
import type { Table } from './table.ts';

/** The members that are this visitor, and those who are looking at the table. */
export interface Viewer {
  readonly members: readonly number[];
  readonly present: readonly number[];
  /** When each member who is away was last present. */
  readonly seenAtMs?: ReadonlyMap<number, number>;
  /** The id of the last line of chat that this visitor has read. */
  readonly readChat?: number;
}

export function hasReminded({ remindedAtMs, waitingSinceMs }: Table): boolean {
  return remindedAtMs > waitingSinceMs;
}

/** When a slow game's turn runs out. A reminder that was late, because no server was up, still gives fair warning. */
export function dueAtMs(table: Table): number | undefined {
  const { options, waitingSinceMs, remindedAtMs } = table;
  if (!options.turnDays || tables.peopleHoldingUp(table).length === 0) return undefined;
  const warnedMs = hasReminded(table) ? remindedAtMs + reminderLeadMs(options.turnDays) / 2 : 0;
  return Math.max(waitingSinceMs + options.turnDays * DAY_MS, warnedMs);
}

export function reminderDueMs(table: Table): number | undefined {
  const endMs = dueAtMs(table);
  return endMs === undefined || hasReminded(table) ? undefined : endMs - reminderLeadMs(table.options.turnDays ?? 0);
}

/** When a seat that is holding the game up may be given to the computer. */
export function handOverFromMs(table: Table, seat: number, viewer: Viewer): number | undefined {
  const { members, present, seenAtMs } = viewer;
  const member = tables.memberAt(table, seat);
  if (member === undefined || members.includes(member) || !tables.peopleHoldingUp(table).includes(seat))
    return undefined;
  if (table.options.turnDays) return dueAtMs(table);
  const idleFromMs = table.waitingSinceMs + HAND_OVER_IDLE_MS;
  if (present.includes(member)) return idleFromMs;
  const awaySinceMs = Math.max(table.waitingSinceMs, seenAtMs?.get(member) ?? 0);
  // Coming and going buys no more time than staying would.
  return Math.min(idleFromMs, awaySinceMs + HAND_OVER_ABSENT_MS);
}

/** When a seated guest may start the game without its host, who has had as long as a turn to do it. */
export function guestStartFromMs(table: Table, { members, present }: Viewer): number | undefined {
  const [host = 0] = tables.membersOf(table);
  const isGuest = tables.seatsOf(table, members).length > 0 && !members.includes(host);
  if (table.game || !isGuest || present.includes(host)) return undefined;
  const { turnDays } = table.options;
  return table.waitingSinceMs + (turnDays ? turnDays * DAY_MS : HAND_OVER_IDLE_MS);
}
