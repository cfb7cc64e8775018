import {
  along,
  centreOf,
  isOnBoard,
  sameSquare,
  tileAt,
  type Board,
  type Square,
  type Start,
} from '../../scrabble/board.ts';
import { place } from '../../scrabble/placement.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { ALPHABET, BLANK } from '../../scrabble/tiles.ts';
import { loadGraph } from '../../words/catalogue.ts';
import type { Hint } from '../tables-contract.ts';
import type { Situation } from './advice.ts';

const MAX_TILES = 4;

function anchors(board: Board, { row, col }: Square): boolean {
  const touches = [-1, 1].some(
    (step) => tileAt(board, { row: row + step, col }) ?? tileAt(board, { row, col: col + step }),
  );
  return touches || sameSquare({ row, col }, centreOf(board));
}

/** The top-scoring play of a few tiles, found by trying every square. */
export function plainSearch({ design, rules, board, rack }: Situation): Hint {
  const graph = loadGraph(rules.list);
  let best: Hint = { type: 'pass' };

  function extend(start: Start, node: number, letters: string, left: string): void {
    const square = along(start, letters.length);
    const there = tileAt(board, square);
    if (node === 0) return;
    if (there) return extend(start, graph.follow(there.toUpperCase(), node), `${letters}.`, left);
    const placement = graph.isWord(node) ? place(board, start, letters) : undefined;
    if (placement && !('fault' in placement)) {
      const { words, total } = scorePlacement(design, board, placement, rules.rackSize);
      const isBetter = best.type !== 'play' || total > best.score;
      if (isBetter && words.every(({ word }) => graph.has(word))) best = { type: 'play', placement, score: total };
    }
    if (!isOnBoard(board, square) || rack.length - left.length >= MAX_TILES) return;
    for (const tile of new Set(left)) {
      for (const letter of tile === BLANK ? 'aes' : tile) {
        extend(
          start,
          graph.child(node, ALPHABET.indexOf(letter.toUpperCase())),
          letters + letter,
          left.replace(tile, ''),
        );
      }
    }
  }

  for (let index = 0; index < 2 * board.length ** 2; index++) {
    const start = {
      row: index % board.length,
      col: Math.floor(index / board.length) % board.length,
      across: index < board.length ** 2,
    };
    const isNear = [0, 1, 2].some((distance) => anchors(board, along(start, distance)));
    if (isNear && !tileAt(board, along(start, -1))) extend(start, graph.root, '', rack);
  }
  return best;
}
