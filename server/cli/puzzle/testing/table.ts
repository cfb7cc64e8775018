import { BEE } from '../../../puzzles/bee.ts';
import { TWIST } from '../../../puzzles/twist.ts';
import { installed } from '../../../words/installed.ts';
import { openSite, type VisitOptions } from '../../testing/site.ts';

export const HOUR_MS = 60 * 60_000;

/** The daily puzzles of 25 December 2026, the day on which a table's clock starts. */
export const BEE_ANSWERS = BEE.solve('ODGHNTU', installed.everyday);
export const TWIST_ANSWERS = TWIST.solve('CHEAPLY', installed.everyday);

/** A site with a clock that the test moves. */
export async function openTable() {
  const site = await openSite();
  const clock = { nowMs: Date.parse('2026-12-25T12:00Z') };
  const sit = (run: string | undefined, { environment, ...options }: VisitOptions = {}) =>
    site.visit({ run, environment: { nowMs: () => clock.nowMs, ...environment }, ...options });
  return { site, clock, sit };
}

export async function sitAt(run: string, options?: VisitOptions) {
  return (await openTable()).sit(run, options);
}

/** The letters on the honeycomb or the tiles, as they are read from the top left. */
export function lettersOn(screen: string): { letter: string; row: number; col: number }[] {
  return screen.split('\n').flatMap((text, row) =>
    [...text.matchAll(/(?<=[◄▐│<][ []*)[A-Z](?=[ \]]*[►▌│>])/g)].map(({ 0: letter, index: col }) => ({
      letter,
      row,
      col,
    })),
  );
}

export function orderOn(screen: string): string {
  return lettersOn(screen)
    .map(({ letter }) => letter)
    .join('');
}
