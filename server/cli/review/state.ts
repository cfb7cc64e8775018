/** Where a reader is in a review, and the turns as they now stand. */
import * as v from 'valibot';
import type { CoachedTurn, TurnReview, Weighing } from '../../engine/questions.ts';
import { CHOICE, type ReviewedGame } from '../../services/analysis/contract.ts';
import type { Judge } from '../../words/judge.ts';
import { ARRANGEMENT, type Arrangement } from '../composer/arrangement.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/program.ts';
import { verdictOn, type Judged } from './verdict.ts';

export const SUMMARY = -1;

/** Which of a turn's moves is on the board. */
export const PICKS = { played: 0, first: 1, second: 2, attempt: 3 } as const;

/** A stored format: add to it, and change nothing. */
export const PLACE = v.object({
  version: v.literal(1),
  /** `game` and a document's id, or `table` and a code. */
  source: v.picklist(['game', 'table']),
  id: v.string(),
  /** Among all the players' reviewed turns, or `SUMMARY`. */
  at: v.number(),
  /** One of `PICKS`. */
  pick: v.number(),
  /** Whose review it is. */
  player: v.optional(v.number()),
  /** The reader's own choice of which words they are held to. */
  everyday: v.optional(v.boolean()),
  /** The turns that the summary lists, each as `at`, in the order of their buttons. */
  listed: v.optional(v.array(v.number())),
  /** The tiles, while the turn is being tried again. */
  trying: v.optional(ARRANGEMENT),
  swapping: v.optional(v.boolean()),
  /** The last try at this turn. */
  attempt: v.optional(CHOICE),
});

export interface Place extends v.InferOutput<typeof PLACE> {
  readonly trying?: Arrangement | undefined;
}

export interface ReviewState extends Required<ReviewedGame> {
  readonly place: Place;
  /** This turn's figures with `place.attempt` among them. */
  readonly tried?: Weighing | undefined;
  /** Sharper figures that are not shown yet, by `at`. */
  readonly held: Readonly<Record<number, Weighing>>;
  /** How many more times the services may be asked to sharpen a turn. */
  readonly callsLeft: number;
  readonly isSharpening: boolean;
}

export type Result = Outcome<ReviewState>;

export type Turn = TurnReview & CoachedTurn & Judged;

export function moved(state: ReviewState, changes: Partial<Place>): ReviewState {
  return { ...state, place: { ...state.place, ...changes } };
}

export function isEveryday({ coaching }: ReviewState): boolean {
  return coaching.everyday === true;
}

function judged(state: ReviewState, coached: CoachedTurn): Turn {
  return { ...state.review.turns[coached.at]!, ...coached, verdict: verdictOn(coached.weighing) };
}

/** Those who have a turn to look at, in seating order. */
export function peopleOf({ review, coaching }: Required<ReviewedGame>): number[] {
  return [...new Set(coaching.turns.map(({ at }) => review.turns[at]!.player))].toSorted((a, b) => a - b);
}

/** The turns of the person whose review it is. */
export function turnsOf(state: ReviewState): Turn[] {
  const own = state.coaching.turns.filter(({ at }) => state.review.turns[at]?.player === state.place.player);
  return own.map((coached) => judged(state, coached));
}

/** The turn on screen. An attempt brings its own figures, so that all are from the same draws. */
export function turnShown(state: ReviewState): Turn | undefined {
  const coached = state.coaching.turns.find(({ at }) => at === state.place.at);
  return coached && judged(state, { ...coached, weighing: state.tried ?? coached.weighing });
}

export function judgeOf({ setup: { rules } }: ReviewState, { wordData }: Context): Judge {
  return wordData.judge(wordData.nearest(rules.list), rules.house);
}
