/**
 * Turns the scores, the tiles kept and the size of the bag into a chance of winning. What the rest of a game adds to a
 * lead has a mean and a spread, which scripts/learn/chances.ts measures in self-play.
 */
import learnt from './chance-weights.json' with { type: 'json' };

export interface ChanceWeights {
  /** The points that a point of leave goes on to gain. */
  readonly perLeavePoint: number;
  /** What a leave is worth on average, and so what an unseen one is taken to be. */
  readonly usualLeave: number;
  /** By tiles in the bag, what the rest of the game adds to the lead of whoever has just drawn. The last stands for more. */
  readonly drifts: readonly number[];
  /** The variance of that: with the bag empty; otherwise so much, and more for each tile in it. */
  readonly variance: { readonly empty: number; readonly base: number; readonly perTile: number };
}

const { perLeavePoint, usualLeave, drifts, variance }: ChanceWeights = learnt;

export const USUAL_LEAVE = usualLeave;

/** A logistic curve is closest to the normal one when its scale is the standard deviation over this. */
const LOGISTIC_FIT = 1.7;

/** A score and the leave that goes with it, as one number. */
export function standingOf(score: number, leaveWorth: number): number {
  return score + perLeavePoint * leaveWorth;
}

/** The chance that the first standing ends highest, once `bonus` is added and all have moved by about `scale`. */
export function chanceOfLeading(standings: ArrayLike<number>, scale: number, bonus = 0): number {
  let odds = 0;
  for (let rival = 1; rival < standings.length; rival++) {
    odds += Math.exp((standings[rival]! - standings[0]! - bonus) / scale);
  }
  return 1 / (1 + odds);
}

function driftAt(bagCount: number): number {
  return drifts[Math.min(bagCount, drifts.length - 1)]!;
}

function scaleAt(bagCount: number): number {
  return Math.sqrt(bagCount === 0 ? variance.empty : variance.base + variance.perTile * bagCount) / LOGISTIC_FIT;
}

/** For the first of these players, who has just had a turn and drawn. */
export function chanceAfterTurn(standings: ArrayLike<number>, bagCount: number): number {
  return chanceOfLeading(standings, scaleAt(bagCount), driftAt(bagCount));
}

/** For the first of these players, who is about to move, when no rack is known. */
export function winChance({ scores, bagCount }: { scores: readonly number[]; bagCount: number }): number {
  return chanceOfLeading(scores, scaleAt(bagCount), -driftAt(bagCount));
}
