/** The shapes of requests. Lengths here only bound the work; the limits that people meet have messages of their own. */
import * as v from 'valibot';
import { MAX_DESIGN_NAME_LENGTH, whyUnplayable } from '../../scrabble/design-check.ts';
import { COUNT, PLACEMENT, SPECIAL_KINDS } from '../../scrabble/events.ts';
import { plainLine } from '../../text/printable.ts';
import { findWordList } from '../../words/catalogue.ts';
import { CODE } from '../codes/code.ts';
import { refuse } from '../failure.ts';
import { MAX_CLOCK_MINUTES } from './limits.ts';
import { LEVEL, OPTIONS } from './referee/log.ts';
import type { TableOptions } from './view-contract.ts';

/** The longest line that the page sends. */
const TYPED = v.pipe(v.string(), v.maxLength(32 * 1024));
const ATTEMPT = v.optional(v.pipe(v.string(), v.maxLength(128)));
const KNOWN = v.optional(v.object({ revision: COUNT, rows: COUNT, chat: COUNT }));
const KIND = v.picklist(SPECIAL_KINDS);

const SEAT = v.variant('kind', [
  v.object({ kind: v.literal('person'), name: TYPED }),
  v.object({ kind: v.literal('open') }),
  v.object({ kind: v.literal('computer'), level: LEVEL }),
]);

const ACTION = v.variant('type', [
  v.object({ type: v.literal('addComputer'), level: LEVEL }),
  v.object({ type: v.literal('addSeat') }),
  v.object({ type: v.literal('remove'), seat: COUNT }),
  v.object({ type: v.literal('start') }),
]);

const COMMAND = v.variant('type', [
  v.object({ type: v.literal('play'), placement: PLACEMENT }),
  v.object({ type: v.literal('exchange'), tiles: v.pipe(v.string(), v.regex(/^[A-Za-z?]{0,32}$/), v.toUpperCase()) }),
  v.object({ type: v.literal('buy'), kind: KIND }),
  v.object({ type: v.literal('lay'), kind: KIND, square: v.pick(PLACEMENT, ['row', 'col']) }),
  v.object({ type: v.literal('handOver'), target: COUNT }),
  v.object({
    type: v.picklist(['pass', 'challenge', 'accept', 'proposeEnd', 'agreeEnd', 'declineEnd', 'resign', 'reclaim']),
  }),
]);

export const VIEW = v.object({ code: CODE, known: KNOWN });
export const FROM_SEAT = v.object({ code: CODE, seat: COUNT, version: COUNT });
export const CREATE = v.object({ seats: v.pipe(v.array(SEAT), v.maxLength(32)), options: OPTIONS, attempt: ATTEMPT });
export const JOIN = v.object({ ...VIEW.entries, name: TYPED });
export const LOBBY = v.object({ ...VIEW.entries, action: ACTION, attempt: ATTEMPT });
export const SEAT_COMMAND = v.object({ ...FROM_SEAT.entries, known: KNOWN, command: COMMAND, attempt: ATTEMPT });
export const CHAT = v.object({ ...VIEW.entries, text: TYPED, attempt: ATTEMPT });

/** Options that a game can be played with. The design's name reaches other people's terminals, so it is cleaned. */
export function checkedOptions(options: TableOptions): TableOptions {
  const { rules, design, clockMinutes } = options;
  const list = findWordList(rules.list) ?? refuse('That word list is not installed here.');
  if (rules.rackSize !== 7 && rules.rackSize !== 9) refuse('A rack holds 7 tiles, or 9 in a Quick game.');
  if (clockMinutes === 0 || (clockMinutes ?? 1) > MAX_CLOCK_MINUTES) {
    refuse(`A clock gives each player from 1 to ${MAX_CLOCK_MINUTES} minutes.`);
  }
  const fault = whyUnplayable(design);
  if (fault) refuse(fault);
  const name = plainLine(design.name);
  if ([...name].length > MAX_DESIGN_NAME_LENGTH)
    refuse(`A design's name can have ${MAX_DESIGN_NAME_LENGTH} characters at most.`);
  return { ...options, rules: { ...rules, list: list.id }, design: { ...design, name } };
}
