import * as v from 'valibot';
import type { ValuedChoice, TurnReview } from '../../engine/questions.ts';
import type { ReviewedGame } from '../../services/analysis/contract.ts';

export const REVIEW_PLACE = v.object({
  version: v.literal(1),
  /** `game` and a document's id, or `table` and a code. */
  source: v.picklist(['game', 'table']),
  id: v.string(),
  /** Among the reviewed turns. -1 is the summary. */
  at: v.number(),
  /** Among `optionsOf` that turn. */
  pick: v.number(),
});

export type ReviewPlace = v.InferOutput<typeof REVIEW_PLACE>;

export interface ReviewState {
  readonly place: ReviewPlace;
  /** Absent while the engine works. */
  readonly reviewed: ReviewedGame | undefined;
}

export const SUMMARY = -1;

/** What was played, then the alternatives: the best by value, and the top score and any bingo if not among them. */
export function optionsOf({ played, best, topScoring, missedBingo }: TurnReview): ValuedChoice[] {
  const all = [played, ...best, ...(topScoring ? [topScoring] : []), ...(missedBingo ? [missedBingo] : [])];
  return all.filter((option, index) => all.findIndex(({ name }) => name === option.name) === index);
}
