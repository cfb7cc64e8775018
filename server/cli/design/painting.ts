/** The geometry of painting a board. */
import { isOnBoard, squareName, withTiles, type Square } from '../../scrabble/board.ts';
import type { Design, Premium } from '../../scrabble/design.ts';

type Premiums = Design['premiums'];

/** In the order that the brushes are shown. */
export const BRUSHES = ['d', 't', 'D', 'T', '.'] as const satisfies readonly Premium[];

export const BRUSH_NAMES: Readonly<Record<Premium, { readonly short: string; readonly long: string }>> = {
  d: { short: 'DL', long: 'double letter' },
  t: { short: 'TL', long: 'triple letter' },
  D: { short: 'DW', long: 'double word' },
  T: { short: 'TW', long: 'triple word' },
  '.': { short: 'Plain', long: 'plain' },
};

/** How many squares one touch paints: itself, then mirrored left to right, top to bottom, and in the diagonals. */
export const SYMMETRIES = [1, 2, 4, 8] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export function symmetryName(symmetry: Symmetry): string {
  return symmetry === 1 ? 'off' : `${symmetry} ways`;
}

export function nextOf<Item>(items: readonly Item[], item: Item): Item {
  return items[(items.indexOf(item) + 1) % items.length] ?? item;
}

export function distinct(squares: readonly Square[]): Square[] {
  return [...new Map(squares.map((square) => [squareName(square), square])).values()];
}

/** The squares with their mirror images, each once. */
export function mirrored(squares: readonly Square[], symmetry: Symmetry, size: number): Square[] {
  const far = size - 1;
  const images = squares.flatMap(({ row, col }) => {
    const four = [
      { row, col },
      { row, col: far - col },
      { row: far - row, col },
      { row: far - row, col: far - col },
    ];
    return [...four, ...four.map((image) => ({ row: image.col, col: image.row }))].slice(0, symmetry);
  });
  return distinct(images);
}

/** The squares on a straight line, ends included: a quick drag reports only some of those that it crosses. */
export function between(from: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}

export function painted(premiums: Premiums, squares: readonly Square[], premium: Premium): Premiums {
  const onBoard = squares.filter((square) => isOnBoard(premiums, square));
  return withTiles(
    premiums,
    onBoard.map((square) => ({ ...square, tile: premium })),
  );
}

/** Trims the edges or adds plain ones, so that the centre stays the centre. */
export function resized(premiums: Premiums, size: number): Premiums {
  const shift = Math.floor(premiums.length / 2) - Math.floor(size / 2);
  const lines = Array.from({ length: size }, (_, line) => line + shift);
  return lines.map((row) => lines.map((col) => premiums[row]?.[col] ?? '.').join(''));
}

export function squaresWith(premiums: Premiums, premium: Premium): Square[] {
  return premiums.flatMap((marks, row) => [...marks].flatMap((mark, col) => (mark === premium ? [{ row, col }] : [])));
}
