import { expect } from '@playwright/test';
import { parseStart } from '../../server/scrabble/board.ts';
import type { Visitor } from './visitor.ts';

export const MY_TURN = /^Your word:$/m;
export const FINISHED = /1 - Rematch/;

/** The cell of a square such as `H8`, on a board of one row to a square. */
export async function square(visitor: Visitor, name: string) {
  const { row, col } = parseStart(name)!;
  const rows = await visitor.rows();
  const header = rows.findIndex((text) => /^ +A +B +C /.test(text));
  return { row: header + 1 + row, col: rows[header]!.indexOf(String.fromCharCode(65 + col)) };
}

/** The tiles on the rack, with the cell of each. */
export async function rack(visitor: Visitor) {
  const rows = await visitor.rows();
  const last = rows.findIndex((text) => text.startsWith('15 '));
  const row = rows.findIndex((text, index) => index > last && text !== '');
  return [...rows[row]!.matchAll(/(?<= )[A-Z?](?![a-zA-Z])/g)].map(({ 0: tile, index: col }) => ({ tile, row, col }));
}

export async function rackLetters(visitor: Visitor) {
  return (await rack(visitor)).map(({ tile }) => tile).join('');
}

/** Asks for a hint and follows it, whether it is a play, an exchange or a pass. True for a play. */
export async function takeTurn(visitor: Visitor) {
  const hinted = /^Hint: /m;
  await visitor.enter('/hint');
  await visitor.sees(hinted);
  const screen = await visitor.text();
  await visitor.enter(screen.includes('nothing to do') ? '/pass' : '');
  await expect.poll(() => visitor.text(), { intervals: [20, 50, 100] }).not.toMatch(hinted);
  return /^Hint: \w+ \w+ for/m.test(screen);
}

/** The final scores by name, from the result. */
export async function finalScores(visitor: Visitor) {
  await visitor.sees(FINISHED);
  const rows = [...(await visitor.text()).matchAll(/^([A-Z]\w+) \(line \d\) +(-?\d+)/gm)];
  return Object.fromEntries(rows.map(([, name, score]) => [name!, Number(score)]));
}
