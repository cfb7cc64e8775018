/** A rack, a bag or any other heap of tiles is a string of capitals and `?`. */
import { alphabetOf, CAPITALS, SMALLS } from '../words/alphabet.ts';
import { BLANK, pointsOf, type TileSet } from './tiles.ts';

const SMALL = new RegExp(`[${SMALLS}]`, 'g');
const ORDER = CAPITALS + BLANK;

/** The tiles that laid letters came from: `qUiZ` and `..a.B` give `?U?Z` and `?B`. */
export function asRackTiles(letters: string): string {
  return letters.replaceAll('.', '').replaceAll(SMALL, BLANK);
}

/** In alphabetical order, blanks last. */
export function sortTiles(tiles: string): string {
  const places = new Uint8Array(tiles.length).map((_, index) => ORDER.indexOf(tiles.charAt(index)));
  return places.sort().reduce((sorted, place) => sorted + ORDER.charAt(place), '');
}

/** What is left of a heap without some tiles, and those of them that it did not hold. */
export function takeTiles(heap: string, tiles: string): { rest: string; missing: string } {
  let rest = heap;
  let missing = '';
  for (const tile of tiles) {
    const index = rest.indexOf(tile);
    if (index < 0) missing += tile;
    else rest = rest.slice(0, index) + rest.slice(index + 1);
  }
  return { rest, missing };
}

export function rackValue(tiles: string, set: TileSet): number {
  return [...tiles].reduce((sum, tile) => sum + pointsOf(tile, set), 0);
}

export function fullBag(set: TileSet): string {
  const { letters } = alphabetOf(set);
  return set.counts.map((count, letter) => letters.charAt(letter).repeat(count)).join('') + BLANK.repeat(set.blanks);
}
