import { squarePart } from '../../server/protocol/figures.ts';
import { parseStart } from '../../server/scrabble/board.ts';
import type { Visitor } from './visitor.ts';

export const MY_TURN = /^Your word:$/m;
export const FINISHED = /1 - Rematch/;

/** The tiles on the rack, with the part of each. */
export async function rackOf(visitor: Visitor) {
  await visitor.part('rack 0').locator('.letter').waitFor({ state: 'attached' });
  const letters = await visitor.page.locator('[data-key=rack] .letter').allTextContents();
  return letters.map((letter, index) => ({ tile: letter || '?', part: `rack ${index}` }));
}

export async function rackLettersOf(visitor: Visitor) {
  return (await rackOf(visitor)).map(({ tile }) => tile).join('');
}

/** A square such as `H8` or `8H`, once the board is showing. */
export async function square(visitor: Visitor, name: string) {
  const { row, col } = parseStart(name)!;
  const part = squarePart(row, col);
  await visitor.part(part).waitFor();
  return { part };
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
