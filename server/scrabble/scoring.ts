import { sameSquare, withTiles, type Board, type LaidTile, type Square, type Start } from './board.ts';
import { LETTER_TIMES, premiumAt, WORD_TIMES, type Design } from './design.ts';
import { laidTiles, runThrough, type Placement } from './placement.ts';
import { BINGO_POINTS, pointsOf } from './tiles.ts';

interface ScoredLetter extends LaidTile {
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

/** One word's letters. Only those on the squares just `covered` get their premiums. */
export function scoreLetters(
  design: Design,
  tiles: readonly LaidTile[],
  covered: readonly Square[],
): Pick<FormedWord, 'letters' | 'times' | 'score'> {
  let times = 1;
  const letters = tiles.map((laid): ScoredLetter => {
    const premium = covered.some((square) => sameSquare(square, laid)) ? premiumAt(design, laid.row, laid.col) : '.';
    times *= WORD_TIMES[premium];
    return { ...laid, points: pointsOf(laid.tile, design.tiles), times: LETTER_TIMES[premium] };
  });
  return { letters, times, score: times * letters.reduce((sum, letter) => sum + letter.points * letter.times, 0) };
}

function scoreRun(design: Design, run: Placement, laid: readonly LaidTile[]): FormedWord {
  const { row, col, across, tiles } = run;
  return { row, col, across, word: tiles.toUpperCase(), ...scoreLetters(design, laidTiles(run), laid) };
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
