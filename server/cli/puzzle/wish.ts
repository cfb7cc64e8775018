import { dateOf, dayOf, isDate } from '../../puzzles/daily.ts';
import { PUZZLE_LETTERS } from '../../puzzles/puzzle.ts';
import { quoted } from '../../text/prose.ts';
import { upperCaseLetters } from '../../words/upper-case.ts';
import type { Sitting } from './document.ts';
import type { Game } from './game.ts';

/** The puzzle asked for after `/bee` or `/twist`, or in a link. Without letters, it is one at random. */
export type Wish =
  | { readonly type: 'daily'; readonly date: string }
  | { readonly type: 'letters'; readonly letters?: string | undefined; readonly timed: boolean };

export interface Refusal {
  readonly type: 'refusal';
  readonly reason: string;
}

/** The clocks of the world span 26 hours, so a friend's today can be two dates ahead. */
const MAX_DAYS_AHEAD = 2;

export const ANY_PUZZLE: Wish = { type: 'letters', timed: false };

export function refusal(reason: string): Refusal {
  return { type: 'refusal', reason };
}

/** Links carry these forms, so each must keep its meaning. No keyword may have seven letters. */
export function parseWish(args: string, { rules, hasTimedMode }: Game, today: string): Wish | Refusal {
  const text = upperCaseLetters(args.trim());
  if (text === 'DAILY' || text === 'TODAY') return { type: 'daily', date: today };
  if (text === 'YESTERDAY') return { type: 'daily', date: dateOf(dayOf(today) - 1) };
  if (text === 'NEW' || text === 'RANDOM') return ANY_PUZZLE;
  if (isDate(text)) {
    const isOut = dayOf(text) <= dayOf(today) + MAX_DAYS_AHEAD;
    return isOut ? { type: 'daily', date: text } : refusal(`The puzzle for ${text} is not out yet.`);
  }
  const clock = hasTimedMode ? /^TIMED\b/.exec(text)?.[0] : undefined;
  const letters = text.slice(clock?.length).replaceAll(/[\s,-]/g, '');
  if (clock && letters === '') return { type: 'letters', timed: true };
  if (letters.length === PUZZLE_LETTERS && /^[A-Z]+$/.test(letters)) {
    return { type: 'letters', letters: rules.standardOrder(letters), timed: clock !== undefined };
  }
  return refusal(`${quoted(args)} is not a puzzle. Give daily, new, a date such as ${today}, or seven letters.`);
}

/** What gives a friend this very puzzle. */
export function codeOf({ date, timed, round, earlierRounds }: Sitting): string {
  return date ?? (timed ? 'timed-' : '') + (earlierRounds[0] ?? round).letters;
}
