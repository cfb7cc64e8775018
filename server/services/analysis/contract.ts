import * as v from 'valibot';
import {
  ROUNDS,
  type BestPlaysAnswer,
  type Coaching,
  type CoachQuestion,
  type GameReview,
  type Weighing,
} from '../../engine/questions.ts';
import { COUNT, DESIGN, LAID, PLACEMENT, RULES, TILES } from '../../scrabble/events.ts';
import { MAX_PLAYERS, type Setup } from '../../scrabble/rules.ts';
import { replyOf, type MethodSpecs } from '../requests/method.ts';
import { BY_ID } from '../saves/contract.ts';

/** Several screens' worth. */
const MAX_BEST_PLAYS = 100;
/** A game of 400 tiles has some 150 turns. This many reviewed turns, each with its board, still fit in one reply. */
export const MAX_REVIEW_EVENTS = 800;

const POSITION = { design: DESIGN, rules: RULES, board: v.array(LAID), rack: TILES };

const BEST_PLAYS = v.pipe(
  v.object({
    ...POSITION,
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

const POINTS = v.pipe(v.number(), v.safeInteger());

export const CHOICE = v.variant('type', [
  v.object({ type: v.literal('play'), placement: PLACEMENT, score: POINTS }),
  v.object({ type: v.literal('exchange'), tiles: TILES }),
  v.object({ type: v.literal('pass') }),
]);

const WEIGH = v.object({
  situation: v.object({
    ...POSITION,
    unseen: TILES,
    bagCount: COUNT,
    scores: v.pipe(v.array(POINTS), v.minLength(1), v.maxLength(MAX_PLAYERS)),
    scoreless: COUNT,
    nextKept: v.optional(COUNT),
  }),
  played: CHOICE,
  attempt: v.optional(CHOICE),
  round: v.picklist(ROUNDS),
  everyday: v.boolean(),
});

/** Asks for `ReviewedGame.coaching`. Without `everyday`, the game decides which words its people are held to. */
export const COACH = { coach: v.optional(v.object({ everyday: v.optional(v.boolean()) })) };

export interface ReviewedGame {
  readonly setup: Setup;
  /** Covers the turns whose whole rack is known. */
  readonly review: GameReview;
  /** For the asker's own turns. `everyday` is absent where it is not known which words of the list are so. */
  readonly coaching?: Coaching & Pick<CoachQuestion, 'byComputer'> & { readonly everyday: boolean | undefined };
}

/** Any may be refused as `busy`. None changes anything, so none holds up a save. */
export const ANALYSIS_METHODS = {
  'analysis.bestPlays': { request: BEST_PLAYS, reply: replyOf<BestPlaysAnswer>(), concurrent: true },
  /** Of a game that this visitor has saved. */
  'analysis.review': {
    request: v.object({ ...BY_ID.entries, ...COACH }),
    reply: replyOf<ReviewedGame>(),
    concurrent: true,
  },
  /** Looks further into one turn of a review. If it had to give way to others, the reply is of an earlier round. */
  'analysis.weigh': { request: WEIGH, reply: replyOf<Weighing>(), concurrent: true },
} satisfies MethodSpecs;
