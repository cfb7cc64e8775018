/**
 * The daily puzzles' letters are written out in `daily/`, a line a day, and are never worked out from the word data:
 * no change to a list or to the generator can move them. A schedule starts again when it runs out.
 */
import { DAY_MS } from '../time.ts';
import { countSets, setAt, type LetterSets } from './generate.ts';

/** The date of each schedule's first line. */
const FIRST_DATE = '2026-01-01';

/** Days since the first, for a date written as `2026-03-09`. */
export function dayOf(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MS;
}

export function dateOf(day: number): string {
  return new Date(Date.parse(FIRST_DATE) + day * DAY_MS).toISOString().slice(0, 10);
}

/** Whether this is a real date in that form. `Date.parse` alone would take 30 February. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayOf(text)) && dateOf(dayOf(text)) === text;
}

export function dailyLetters(schedule: LetterSets, date: string): string {
  const length = countSets(schedule);
  return setAt(schedule, ((dayOf(date) % length) + length) % length);
}
