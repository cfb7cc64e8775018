/**
 * Tiles as the searches hold them. Letters are 1 to 26, so a set of letters is bits 1 to 26 of one number. That leaves
 * 0 for an empty square, for a blank on a rack, and for the GADDAG's separator.
 */
import { BLANK, type TileSet } from '../scrabble/tiles.ts';

export const BLANK_CODE = 0;
/** The blank and the 26 letters. */
export const TILE_KINDS = 27;
export const ALL_LETTERS = (1 << TILE_KINDS) - 2;
/** Added to a letter on the board that is a blank, as in ASCII. */
export const PLAYED_BLANK = 32;
export const LETTER_BITS = 31;

const BEFORE_A = 64;

/** Of a capital, a small letter or `?`. */
export function codeOf(tile: string): number {
  return tile === BLANK ? BLANK_CODE : tile.charCodeAt(0) - BEFORE_A;
}

export function tileOf(code: number): string {
  return code === BLANK_CODE ? BLANK : String.fromCharCode(BEFORE_A + code);
}

/** Indexed by code, played blanks included. */
export function pointsByCode({ points }: TileSet): Int32Array {
  const table = new Int32Array(2 * PLAYED_BLANK);
  table.set(points, 1);
  return table;
}
