import { along, sameSquare, withTiles, type Board, type LaidTile, type Start } from './board.ts';
import { LETTER_TIMES, premiumAt, WORD_TIMES, type Design } from './design.ts';
import { laidTiles, runThrough, type Placement } from './placement.ts';
import { BINGO_POINTS, pointsOf } from './tiles.ts';

export interface ScoredLetter extends LaidTile {
  readonly points: number;
  /** 2 or 3 for a new tile on a letter premium. */
  readonly times: number;
}

export interface FormedWord extends Start {
  /** In capitals. */
  readonly word: string;
  readonly letters: readonly ScoredLetter[];
  /** The product of the word premiums under new tiles. */
  readonly times: number;
  readonly score: number;
}

export interface PlayScore {
  /** The main word, then the cross-words in the order that they are met. */
  readonly words: readonly FormedWord[];
  readonly bingo: boolean;
  readonly total: number;
}

function scoreRun(design: Design, run: Start & { tiles: string }, laid: readonly LaidTile[]): FormedWord {
  let times = 1;
  const letters = [...run.tiles].map((tile, index): ScoredLetter => {
    const square = along(run, index);
    const premium = laid.some((each) => sameSquare(each, square)) ? premiumAt(design, square.row, square.col) : '.';
    times *= WORD_TIMES[premium];
    return { ...square, tile, points: pointsOf(tile, design.tiles), times: LETTER_TIMES[premium] };
  });
  const score = times * letters.reduce((sum, letter) => sum + letter.points * letter.times, 0);
  return { row: run.row, col: run.col, across: run.across, word: run.tiles.toUpperCase(), letters, times, score };
}

/** Scores a placement from `place` on the board as it was before. A bingo is a whole rack of `rackSize` tiles. */
export function scorePlacement(design: Design, board: Board, placement: Placement, rackSize: number): PlayScore {
  const laid = laidTiles(placement);
  const after = withTiles(board, laid);
  const runs = [
    runThrough(after, placement, placement.across),
    ...laid.map((tile) => runThrough(after, tile, !placement.across)),
  ];
  const words = runs.filter(({ tiles }) => tiles.length > 1).map((run) => scoreRun(design, run, laid));
  const bingo = laid.length === rackSize;
  return { words, bingo, total: words.reduce((sum, word) => sum + word.score, bingo ? BINGO_POINTS : 0) };
}
