/**
 * A table is stored as a list of appends, each a few entries written together. This is a stored format: add to it,
 * and change nothing.
 *
 * A member is one visitor's place at a table, and may hold several seats. The log knows members by number only; the
 * store says which visitor each is.
 */
import * as v from 'valibot';
import { COMPUTER_LEVELS } from '../../../scrabble/computer-levels.ts';
import { COUNT, DESIGN, GAME_EVENT, RULES } from '../../../scrabble/events.ts';
import { HOUSE_CHANGE } from '../../../words/house.ts';
import { FORMER_PLAYER, type TableOptions } from '../view-contract.ts';

export const LOG_FORMAT = 1;

export const LEVEL = v.picklist(COMPUTER_LEVELS);

export const OPTIONS: v.GenericSchema<unknown, TableOptions> = v.object({
  rules: RULES,
  style: v.picklist(['casual', 'classic']),
  specials: v.boolean(),
  design: DESIGN,
  clockMinutes: v.optional(COUNT),
  turnDays: v.optional(COUNT),
});

const SEAT = v.variant('kind', [
  v.object({ kind: v.literal('person'), member: COUNT, name: v.string() }),
  /** In a rematch, `keptFor` is the member of the earlier table who sat here. */
  v.object({ kind: v.literal('open'), keptFor: v.optional(COUNT) }),
  v.object({ kind: v.literal('computer'), level: LEVEL }),
]);

const ENTRY = v.variant('type', [
  /** A rematch `follows` the table with that code. */
  v.object({
    type: v.literal('open'),
    format: v.literal(LOG_FORMAT),
    options: OPTIONS,
    isRematch: v.boolean(),
    follows: v.optional(v.string()),
  }),
  v.object({ type: v.literal('autoStart'), isOn: v.boolean() }),
  /** Those whom a slow game is waiting for have been told that their time is running out. */
  v.object({ type: v.literal('remind') }),
  v.object({ type: v.literal('seatLink'), member: COUNT, by: COUNT }),
  v.object({ type: v.literal('seatMoved'), member: COUNT }),
  v.object({ type: v.literal('seats'), seats: v.array(SEAT) }),
  v.object({ type: v.literal('start'), first: COUNT }),
  v.object({ type: v.literal('events'), events: v.array(GAME_EVENT) }),
  /** The seat's last turn, and every event since, no longer count. */
  v.object({ type: v.literal('takeBack'), seat: COUNT }),
  v.object({ type: v.literal('chat'), member: COUNT, text: v.string() }),
  v.object({ type: v.picklist(['proposeEnd', 'agreeEnd', 'declineEnd', 'reclaim']), seat: COUNT }),
  /** With no `by`, the seat's owner has left for good. */
  v.object({ type: v.literal('handOver'), seat: COUNT, by: v.optional(COUNT) }),
  v.object({ type: v.literal('house'), member: COUNT, changes: v.array(HOUSE_CHANGE) }),
  v.object({ type: v.literal('rematch'), member: COUNT, code: v.string() }),
]);

const ENTRIES = v.array(ENTRY);

export type Seat = v.InferOutput<typeof SEAT>;
export type TableEntry = v.InferOutput<typeof ENTRY>;

export interface TableAppend {
  readonly atMs: number;
  readonly entries: readonly TableEntry[];
}

export function parseEntries(json: string): TableEntry[] {
  return v.parse(ENTRIES, JSON.parse(json));
}

/** The entries without what these members typed: their names and their chat. */
export function withoutWordsOf(members: readonly number[], entries: readonly TableEntry[]): TableEntry[] {
  const unnamed = (seat: Seat): Seat =>
    seat.kind === 'person' && members.includes(seat.member) ? { ...seat, name: FORMER_PLAYER } : seat;
  return entries.map((entry) => {
    if (entry.type === 'chat' && members.includes(entry.member)) return { ...entry, text: '(erased)' };
    return entry.type === 'seats' ? { ...entry, seats: entry.seats.map(unnamed) } : entry;
  });
}
