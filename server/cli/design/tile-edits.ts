/** Changes to the tiles, by typing, keys and pointer. */
import { figureFault } from '../../scrabble/design-check.ts';
import { ALPHABET, type TileSet } from '../../scrabble/tiles.ts';
import { error, info } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { ARROWS } from '../composer/gestures.ts';
import { BLANK_INDEX, record, withTools, type DesignOutcome, type DesignState } from './state.ts';
import type { TileChange } from './typed.ts';

/** What each key adds to the chosen tile's points and count. */
const NUDGES: ReadonlyMap<string, { points: number; count: number }> = new Map([
  ['+', { points: 0, count: 1 }],
  ['-', { points: 0, count: -1 }],
  ['>', { points: 1, count: 0 }],
  ['<', { points: -1, count: 0 }],
]);

export function figuresOf(tiles: TileSet, letter: number): { points: number; count: number } {
  return { points: tiles.points[letter] ?? 0, count: tiles.counts[letter] ?? tiles.blanks };
}

/** "Q: 10 points, 1 tile". */
export function describeTile(tiles: TileSet, letter: number): string {
  const { points, count } = figuresOf(tiles, letter);
  return `${ALPHABET[letter] ?? 'Blank'}: ${counted(points, 'point')}, ${counted(count, 'tile')}`;
}

function change(before: DesignState, { letter, ...wanted }: TileChange): DesignOutcome {
  const state = withTools(before, { screen: 'tiles', letter });
  const old = state.draft.design.tiles;
  const was = figuresOf(old, letter);
  const { points = was.points, count = was.count } = wanted;
  if (points === was.points && count === was.count) return { state };
  if (letter === BLANK_INDEX && points > 0) return { state, say: [error('A blank is always worth 0.')] };
  const tiles =
    letter === BLANK_INDEX
      ? { ...old, blanks: count }
      : { ...old, points: old.points.with(letter, points), counts: old.counts.with(letter, count) };
  const fault = figureFault(tiles);
  return fault ? { state, say: [error(fault)] } : record(state, { type: 'tiles', tiles });
}

export function setTyped(state: DesignState, typed: TileChange): DesignOutcome {
  const outcome = change(state, typed);
  if (outcome.say?.length) return outcome;
  return { ...outcome, say: [info(`${describeTile(outcome.state.draft.design.tiles, typed.letter)}.`)] };
}

/** The change that `+`, `-`, `<` or `>` asks for. */
export function nudged({ draft, tools: { letter } }: DesignState, key: string): TileChange | undefined {
  const nudge = NUDGES.get(key);
  const { points, count } = figuresOf(draft.design.tiles, letter);
  return nudge && { letter, points: Math.max(0, points + nudge.points), count: Math.max(0, count + nudge.count) };
}

/** `columns` is how many tiles the screen shows to a row. */
export function pressOnTiles(state: DesignState, key: string, columns: number): DesignOutcome {
  const { letter } = state.tools;
  const wanted = nudged(state, key);
  if (wanted) return change(state, wanted);
  const step = ARROWS[key];
  const next = step ? letter + step.row * columns + step.col : letter;
  return { state: next < 0 || next > BLANK_INDEX ? state : withTools(state, { letter: next }) };
}

export function tileTarget(letter: number): string {
  return `tile ${letter}`;
}

export function tapOnTiles(state: DesignState, target: string | undefined): DesignOutcome {
  const letter = /^tile (\d+)$/.exec(target ?? '')?.[1];
  return { state: letter === undefined ? state : withTools(state, { letter: Number(letter) }) };
}
