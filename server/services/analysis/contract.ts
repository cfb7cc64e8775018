import * as v from 'valibot';
import type { BestPlaysAnswer, GameReview } from '../../engine/questions.ts';
import { COUNT, DESIGN, LAID, RULES, TILES } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/rules.ts';
import { replyOf, type MethodSpecs } from '../requests/method.ts';
import { BY_ID } from '../saves/contract.ts';

/** Several screens' worth. */
const MAX_BEST_PLAYS = 100;
/** A game of 400 tiles has some 150 turns. This many reviewed turns, each with its board, still fit in one reply. */
export const MAX_REVIEW_EVENTS = 800;

const BEST_PLAYS = v.pipe(
  v.object({
    design: DESIGN,
    rules: RULES,
    board: v.array(LAID),
    rack: TILES,
    count: v.pipe(COUNT, v.minValue(1), v.maxValue(MAX_BEST_PLAYS)),
    by: v.picklist(['score', 'equity']),
    bagCount: v.optional(COUNT),
  }),
  v.forward(
    v.check(({ board, design }) => [board, ...board].every(({ length }) => length === design.premiums.length)),
    ['board'],
  ),
  v.forward(
    v.check(({ rack, rules }) => rack.length <= rules.rackSize),
    ['rack'],
  ),
);

export interface ReviewedGame {
  readonly setup: Setup;
  /** Covers the turns whose whole rack is known. */
  readonly review: GameReview;
}

/** Either may be refused as `busy`. Neither changes anything, so neither holds up a save. */
export const ANALYSIS_METHODS = {
  'analysis.bestPlays': { request: BEST_PLAYS, reply: replyOf<BestPlaysAnswer>(), concurrent: true },
  /** Of a game that this visitor has saved. */
  'analysis.review': { request: BY_ID, reply: replyOf<ReviewedGame>(), concurrent: true },
} satisfies MethodSpecs;
