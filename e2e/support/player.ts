import { parseStart } from '../../server/scrabble/board.ts';
import { ALPHABET } from '../../server/scrabble/tiles.ts';
import type { Visitor } from './visitor.ts';

const COLUMN_LETTERS = /A +B +C +D/;
/** Rows are drawn from the top, so by the prompt the board is whole. */
const BOARD_AND_PROMPT = new RegExp(`${COLUMN_LETTERS.source}[^]*:`);

export const MY_TURN = /^Your word:$/m;
export const FINISHED = /1 - Rematch/;

/** The cell of a square such as `H8`: under its column's letter, on the row that has its number. */
function squareOn(screen: string, name: string) {
  const { row, col } = parseStart(name)!;
  const rows = screen.split('\n');
  const header = rows.findIndex((text) => COLUMN_LETTERS.test(text));
  const left = rows[header]!.search(COLUMN_LETTERS);
  const numbered = (text: string) => Number(/\d+/.exec(text.slice(Math.max(0, left - 4), left))?.[0]) === row + 1;
  return {
    row: rows.findIndex((text, index) => index > header && numbered(text)),
    col: rows[header]!.indexOf(ALPHABET.charAt(col), left),
  };
}

/** The tiles on the rack, with the cell of each. */
export function rackOn(screen: string) {
  const rows = screen.split('\n');
  const last = rows.findIndex((text) => text.startsWith('15 '));
  // A large board's last squares have a second row, with the side panel beside it.
  const { col: middle } = squareOn(screen, 'H8');
  const row = rows.findIndex((text, index) => index > last && /[A-Z?]/.test(text.slice(0, middle)));
  return [...rows[row]!.matchAll(/(?<= )[A-Z?](?![a-zA-Z])/g)].map(({ 0: tile, index: col }) => ({ tile, row, col }));
}

export function rackLettersOn(screen: string) {
  return rackOn(screen)
    .map(({ tile }) => tile)
    .join('');
}

export async function square(visitor: Visitor, name: string) {
  return squareOn(await visitor.sees(BOARD_AND_PROMPT), name);
}

/** Changes a rule of the new game. Its number depends on who is playing, so it is read from the menu. */
export async function chooseRule(visitor: Visitor, rule: string, choice: string) {
  for (const label of [rule, choice]) {
    const option = new RegExp(`(\\d+) - ${label}`);
    await visitor.enter(option.exec(await visitor.sees(option))![1]!);
  }
  await visitor.sees(new RegExp(`- ${rule} +${choice}`));
}

/** Asks for a hint and follows it, whether it is a play, an exchange or a pass. True for a play. */
export async function takeTurn(visitor: Visitor) {
  const hinted = /^Hint: /m;
  await visitor.enter('/hint');
  const screen = await visitor.sees(hinted);
  await visitor.enter(screen.includes('nothing to do') ? '/pass' : '');
  await visitor.stopsSeeing(hinted);
  return /^Hint: \w+ \w+ for/m.test(screen);
}

/** The final scores by name, from the result. */
export async function finalScores(visitor: Visitor) {
  const rows = [...(await visitor.sees(FINISHED)).matchAll(/^([A-Z]\w+) \(line \d\) +(-?\d+)/gm)];
  return Object.fromEntries(rows.map(([, name, score]) => [name!, Number(score)]));
}
