/** The slow, obvious way to find every play, sharing nothing with the engine. The rules core judges and scores each. */
import {
  along,
  centreOf,
  isEmptyBoard,
  isOnBoard,
  sameSquare,
  tileAt,
  withTiles,
  type Start,
} from '../../scrabble/board.ts';
import { laidTiles, place, runThrough, type Placement } from '../../scrabble/placement.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { DEAD_END, type GraphNode, type WordGraph } from '../../words/graph.ts';
import type { Position } from '../questions.ts';

/** The same for one tile, whichever way its word is said to run. */
export function keyOf(placement: Placement): string {
  return laidTiles(placement)
    .map(({ row, col, tile }) => `${row},${col}${tile}`)
    .join(' ');
}

/** Each play's score, by its key. */
export function obviousPlays(words: WordGraph, { design, board, rack, rules }: Position): Map<string, number> {
  const plays = new Map<string, number>();

  function extend(start: Start, letters: string, node: GraphNode, held: string): void {
    if (node === DEAD_END) return;
    const square = along(start, letters.length);
    const there = tileAt(board, square);
    if (there) return extend(start, letters + there, words.follow(there.toUpperCase(), node), held);
    if (letters.length > 1 && words.isWord(node)) {
      const placement = place(board, start, letters);
      if (!('fault' in placement)) {
        plays.set(keyOf(placement), scorePlacement(design, board, placement, rules.rackSize).total);
      }
    }
    if (!isOnBoard(board, square) || held === '') return;
    const cross = runThrough(withTiles(board, [{ ...square, tile: '*' }]), square, !start.across).tiles.toUpperCase();
    for (const tile of new Set(held)) {
      for (const letter of tile === BLANK ? words.alphabet.letters : tile) {
        if (cross !== '*' && !words.has(cross.replace('*', letter))) continue;
        const laid = tile === BLANK ? letter.toLowerCase() : letter;
        extend(start, letters + laid, words.follow(letter, node), held.replace(tile, ''));
      }
    }
  }

  /** Whether the rack could stretch from a start to the centre or to a square beside a tile. */
  function isNearAnything(start: Start): boolean {
    return Array.from(rack, (_, distance) => along(start, distance)).some(
      ({ row, col }) =>
        sameSquare({ row, col }, centreOf(board)) ||
        [-1, 0, 1].some((step) => tileAt(board, { row: row + step, col }) ?? tileAt(board, { row, col: col + step })),
    );
  }

  const mirrored = design.premiums.every((line, row) =>
    [...line].every((mark, col) => design.premiums[col]?.[row] === mark),
  );
  for (const across of isEmptyBoard(board) && mirrored ? [true] : [true, false]) {
    for (let row = 0; row < board.length; row++) {
      for (let col = 0; col < board.length; col++) {
        const start = { row, col, across };
        if (!tileAt(board, along(start, -1)) && isNearAnything(start)) extend(start, '', words.root, rack);
      }
    }
  }
  return plays;
}
