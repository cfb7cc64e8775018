import { whyUnplayable } from '../../scrabble/design-check.ts';
import { nearestWordList } from '../../words/catalogue.ts';
import { refuse } from '../failure.ts';
import type { Analyst } from './analyst.ts';
import { MAX_REVIEW_EVENTS, type ReviewedGame, type ReviewQuestion } from './contract.ts';

/** For a game that `device` is known to be allowed to see. */
export async function reviewFor(analyst: Analyst, device: string, game: ReviewQuestion): Promise<ReviewedGame> {
  const { setup, events } = game;
  const tooLong = `A game of more than ${MAX_REVIEW_EVENTS} entries is too long to review.`;
  const obstacle = events.length > MAX_REVIEW_EVENTS ? tooLong : whyUnplayable(setup.design);
  if (obstacle) refuse(obstacle);
  const rules = { ...setup.rules, list: nearestWordList(setup.rules.list).id };
  return { setup, review: await analyst.review(device, { setup: { ...setup, rules }, events }) };
}
