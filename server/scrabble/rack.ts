/** A rack, a bag or any other heap of tiles is a string of capitals and `?`. */
import { ALPHABET, BLANK, pointsOf, type TileSet } from './tiles.ts';

/** The tiles that laid letters came from: `qUiZ` and `..a.B` give `?U?Z` and `?B`. */
export function asRackTiles(letters: string): string {
  return letters.replaceAll('.', '').replaceAll(/[a-z]/g, BLANK);
}

/** In alphabetical order, blanks last. */
export function sortTiles(tiles: string): string {
  const letters = [...tiles.replaceAll(BLANK, '')].toSorted().join('');
  return letters.padEnd(tiles.length, BLANK);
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

export function fullBag({ counts, blanks }: TileSet): string {
  return counts.map((count, letter) => ALPHABET.charAt(letter).repeat(count)).join('') + BLANK.repeat(blanks);
}
