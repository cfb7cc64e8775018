/** Whether a game can be played on a design. */
import { alphabetOf, VOWELS } from '../words/alphabet.ts';
import type { WordList } from '../words/catalogue.ts';
import { MAX_BOARD_SIZE, type Design } from './design.ts';
import { tileTotal, type TileSet } from './tiles.ts';

/** On a smaller board two or three words leave no room for another. */
export const MIN_BOARD_SIZE = 5;
/** Two racks of nine: the fewest players, in a Quick game. */
const MIN_TILES = 18;
/** Twice the largest set sold, and about as many as the largest board has squares. */
const MAX_TILES = 400;
/** The largest set sold has four. Each blank on a rack multiplies the plays that the computer must weigh. */
const MAX_BLANKS = 6;
/** Two digits fit on a tile. */
const MAX_LETTER_POINTS = 99;
const MAX_LETTER_COUNT = 99;
/** Fits a menu row on a phone. */
export const MAX_DESIGN_NAME_LENGTH = 30;

export function sizeFault(size: number): string | undefined {
  if (size >= MIN_BOARD_SIZE && size <= MAX_BOARD_SIZE) return undefined;
  return `A board has ${MIN_BOARD_SIZE} to ${MAX_BOARD_SIZE} squares a side, not ${size}.`;
}

/** A single figure that is out of range. */
export function figureFault(tiles: TileSet): string | undefined {
  const { points, counts, blanks } = tiles;
  const { letters } = alphabetOf(tiles);
  const dear = points.findIndex((value) => value > MAX_LETTER_POINTS);
  if (dear >= 0) return `${letters[dear]} can be worth ${MAX_LETTER_POINTS} points at most, not ${points[dear]}.`;
  const many = counts.findIndex((count) => count > MAX_LETTER_COUNT);
  if (many >= 0) return `${letters[many]} can have ${MAX_LETTER_COUNT} tiles at most, not ${counts[many]}.`;
  return blanks > MAX_BLANKS ? `A set can have ${MAX_BLANKS} blanks at most, not ${blanks}.` : undefined;
}

function bagFault(tiles: TileSet): string | undefined {
  const total = tileTotal(tiles);
  if (total < MIN_TILES) return `The bag needs ${MIN_TILES} tiles to fill two racks, and has ${total}.`;
  if (total > MAX_TILES) return `The bag holds ${MAX_TILES} tiles at most, and has ${total}.`;
  const letters = [...alphabetOf(tiles).letters].filter((_, index) => (tiles.counts[index] ?? 0) > 0);
  const vowels = letters.filter((letter) => VOWELS.includes(letter) || letter === 'Y');
  if (vowels.length === 0) return 'The bag has no vowels to make words with.';
  if (vowels.length === letters.length) return 'The bag has no consonants to make words with.';
  const scores = tiles.counts.some((count, index) => count > 0 && (tiles.points[index] ?? 0) > 0);
  return scores ? undefined : 'Every tile is worth 0, so no word would score.';
}

/** Why a list cannot judge these tiles. English, French and Dutch have the same letters, so any of them can. */
export function whyUnsuited(list: WordList, tiles: Pick<TileSet, 'language'>): string | undefined {
  const { name, letters } = alphabetOf(tiles);
  return alphabetOf(list).letters === letters ? undefined : `${list.name} is not written in the ${name} set's letters.`;
}

/** Why no game can be played on a design, as a sentence; nothing if one can. */
export function whyUnplayable({ premiums, tiles }: Design): string | undefined {
  return sizeFault(premiums.length) ?? figureFault(tiles) ?? bagFault(tiles);
}
