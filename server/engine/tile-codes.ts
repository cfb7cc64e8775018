/**
 * Tiles as the searches hold them. Letters are numbered from 1 in their alphabet's order, so a set of letters is bits of
 * one number. That leaves 0 for an empty square, for a blank on a rack, and for the GADDAG's separator.
 */
import { MAX_COMPUTER_LETTERS } from '../scrabble/computer-levels.ts';
import { BLANK, ENGLISH_TILES, pointsOf, type TileSet } from '../scrabble/tiles.ts';
import { alphabetOf, ENGLISH, VOWELS } from '../words/alphabet.ts';

export const BLANK_CODE = 0;
/** The blank and the letters of the longest alphabet. */
export const TILE_KINDS = 1 + MAX_COMPUTER_LETTERS;
export const ALL_LETTERS = (1 << TILE_KINDS) - 2;
/** Added to a letter on the board that is a blank, as in ASCII. */
export const PLAYED_BLANK = 32;
export const LETTER_BITS = 31;

/** A letter whose points are within this of its English ones is about as easy to play. */
const ALIKE_POINTS = 2;

/** Of a capital, in the alphabet that has these letters. */
export function letterCode(letter: string, letters: string): number {
  return letters.indexOf(letter) + 1;
}

/** The English tile that is most like this one to keep on a rack. */
function englishLike(letter: string, points: number): string {
  const isAlike =
    ENGLISH.letters.includes(letter) && Math.abs(points - pointsOf(letter, ENGLISH_TILES)) <= ALIKE_POINTS;
  if (isAlike) return letter;
  if (VOWELS.includes(letter)) return 'U';
  return points <= 2 ? 'N' : points <= 5 ? 'F' : 'V';
}

/** The codes of one set's tiles. */
export class TileCodes {
  /** By code, played blanks included. */
  readonly points = new Int32Array(2 * PLAYED_BLANK);
  /** By code, that of the English tile whose worth on a rack it borrows. */
  readonly asEnglish: readonly number[];
  /** By code. */
  readonly #tiles: string;

  constructor(set: TileSet) {
    const { letters } = alphabetOf(set);
    this.points.set(set.points, 1);
    this.#tiles = (BLANK + letters).padEnd(PLAYED_BLANK + 1) + letters.toLowerCase();
    const likes = Array.from(letters, (letter) => (set.language ? englishLike(letter, pointsOf(letter, set)) : letter));
    this.asEnglish = [BLANK_CODE, ...likes.map((letter) => letterCode(letter, ENGLISH.letters))];
  }

  /** Of a capital, a small letter or `?`. Anything else counts as a blank on a rack, and as no tile on a board. */
  codeOf(tile: string): number {
    return Math.max(BLANK_CODE, this.#tiles.indexOf(tile));
  }

  tileOf(code: number): string {
    return this.#tiles.charAt(code);
  }
}

const known = new WeakMap<TileSet, TileCodes>();

export function codesOf(set: TileSet): TileCodes {
  const codes = known.get(set) ?? new TileCodes(set);
  known.set(set, codes);
  return codes;
}
