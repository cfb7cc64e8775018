import type { BestPlaysAnswer, BestPlaysQuestion, GameReview } from '../../engine/questions.ts';
import type { GameEvent } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/rules.ts';

/** Several screens' worth. */
export const MAX_BEST_PLAYS = 100;
/** A game of 400 tiles has some 150 turns. This many reviewed turns, each with its board, still fit in one reply. */
export const MAX_REVIEW_EVENTS = 800;

export interface ReviewQuestion {
  readonly setup: Setup;
  readonly events: readonly GameEvent[];
}

export interface ReviewedGame {
  readonly setup: Setup;
  /** Covers the turns whose whole rack is known. */
  readonly review: GameReview;
}

/** Either may be refused as `busy`. Neither changes anything, so neither holds up a save. */
export interface AnalysisContract {
  'analysis.bestPlays': { request: BestPlaysQuestion; reply: BestPlaysAnswer };
  /** Of a game that this visitor has saved. */
  'analysis.review': { request: { id: string }; reply: ReviewedGame };
}
