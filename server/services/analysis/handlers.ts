import * as v from 'valibot';
import { whyUnplayable } from '../../scrabble/design-check.ts';
import { DESIGN, GAME_EVENT, RULES, SETUP } from '../../scrabble/events.ts';
import { analystOf } from './analyst.ts';
import { MAX_BEST_PLAYS, MAX_REVIEW_EVENTS, type AnalysisContract } from './contract.ts';
import { ServiceFailure } from '../failure.ts';
import type { Design } from '../../scrabble/design.ts';
import type { Handlers, HostContext } from '../requests/handler.ts';

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const BEST_PLAYS = v.pipe(
  v.object({
    design: DESIGN,
    rules: RULES,
    board: v.array(v.pipe(v.string(), v.regex(/^[A-Za-z.]*$/))),
    rack: v.pipe(v.string(), v.regex(/^[A-Z?]*$/)),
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

const REVIEW = v.object({ setup: SETUP, events: v.array(GAME_EVENT) });

/** This also bounds the number of tiles, and so the memory that a search takes. */
function refuseUnplayable(design: Design): void {
  const reason = whyUnplayable(design);
  if (reason) throw new ServiceFailure('refused', reason);
}

export function analysisHandlers(context: HostContext): Handlers<AnalysisContract> {
  const analyst = analystOf(context);
  return {
    'analysis.bestPlays': {
      schema: BEST_PLAYS,
      concurrent: true,
      async run(question, { device }) {
        refuseUnplayable(question.design);
        return analyst.bestPlays(device, question);
      },
    },
    'analysis.review': {
      schema: REVIEW,
      concurrent: true,
      async run(question, { device }) {
        refuseUnplayable(question.setup.design);
        if (question.events.length > MAX_REVIEW_EVENTS) {
          throw new ServiceFailure(
            'refused',
            `A game of more than ${MAX_REVIEW_EVENTS} entries is too long to review.`,
          );
        }
        return analyst.review(device, question);
      },
    },
  };
}
