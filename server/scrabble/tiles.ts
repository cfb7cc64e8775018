/** How a blank is written on a rack and in a bag. */
export const BLANK = '?';

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** What a bag holds. Both lists run from A to Z. A blank is always worth nothing. */
export interface TileSet {
  readonly points: readonly number[];
  readonly counts: readonly number[];
  readonly blanks: number;
}

export const ENGLISH_TILES: TileSet = {
  points: [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
  counts: [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1],
  blanks: 2,
};

export const BINGO_POINTS = 50;

/** A tile is a capital letter, `?` for a blank, or a small letter for a blank that stands for that letter. */
export function pointsOf(tile: string, set: TileSet): number {
  return set.points[tile.charCodeAt(0) - 65] ?? 0;
}

export function tileTotal({ counts, blanks }: TileSet): number {
  return counts.reduce((sum, count) => sum + count, blanks);
}

/** More of one tile than the set holds. */
export interface Excess {
  /** A capital letter, or `?`. */
  readonly tile: string;
  readonly used: number;
  readonly available: number;
}

export function excessTiles(tiles: Iterable<string>, set: TileSet): Excess[] {
  const counts = new Map<string, number>();
  for (const tile of tiles) {
    const kind = ALPHABET.includes(tile) ? tile : BLANK;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts]
    .map(([tile, used]) => ({ tile, used, available: set.counts[tile.charCodeAt(0) - 65] ?? set.blanks }))
    .filter(({ used, available }) => used > available);
}
