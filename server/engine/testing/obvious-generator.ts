/** The slow, obvious way to find every play, sharing nothing with the engine. The rules core judges and scores each. */
import { along, isEmptyBoard, isOnBoard, tileAt, withTiles, type Start } from '../../scrabble/board.ts';
import { laidTiles, place, runThrough, type Placement } from '../../scrabble/placement.ts';
import { takeTiles } from '../../scrabble/rack.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { ALPHABET, BLANK } from '../../scrabble/tiles.ts';
import { DEAD_END, type WordGraph } from '../../words/graph.ts';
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

  function extend(start: Start, letters: string, held: string): void {
    const node = words.follow(letters.toUpperCase());
    if (node === DEAD_END) return;
    const square = along(start, letters.length);
    const there = tileAt(board, square);
    if (there) return extend(start, letters + there, held);
    if (letters.length > 1 && words.isWord(node)) {
      const placement = place(board, start, letters);
      if (!('fault' in placement))
        plays.set(keyOf(placement), scorePlacement(design, board, placement, rules.rackSize).total);
    }
    if (!isOnBoard(board, square)) return;
    for (const tile of new Set(held)) {
      for (const letter of tile === BLANK ? ALPHABET.toLowerCase() : tile) {
        if (words.follow(letter.toUpperCase(), node) === DEAD_END) continue;
        const cross = runThrough(withTiles(board, [{ ...square, tile: letter }]), square, !start.across).tiles;
        if (cross.length === 1 || words.has(cross.toUpperCase()))
          extend(start, letters + letter, takeTiles(held, tile).rest);
      }
    }
  }

  const mirrored = design.premiums.every((line, row) =>
    [...line].every((mark, col) => design.premiums[col]?.[row] === mark),
  );
  for (const across of isEmptyBoard(board) && mirrored ? [true] : [true, false]) {
    for (let row = 0; row < board.length; row++) {
      for (let col = 0; col < board.length; col++) {
        const start = { row, col, across };
        if (!tileAt(board, along(start, -1))) extend(start, '', rack);
      }
    }
  }
  return plays;
}
