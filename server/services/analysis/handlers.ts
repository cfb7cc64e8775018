import * as v from 'valibot';
import { whyUnplayable } from '../../scrabble/design-check.ts';
import { DESIGN, RULES } from '../../scrabble/events.ts';
import { GAME_KIND, readPages } from '../../scrabble/journal.ts';
import { NAME, readDocument } from '../saves/handlers.ts';
import { analystOf } from './analyst.ts';
import { MAX_BEST_PLAYS, type AnalysisContract } from './contract.ts';
import { ServiceFailure } from '../failure.ts';
import type { Handlers, HostContext } from '../requests/handler.ts';
import { reviewFor } from './review.ts';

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

export function analysisHandlers(context: HostContext): Handlers<AnalysisContract> {
  const analyst = analystOf(context);
  return {
    'analysis.bestPlays': {
      schema: BEST_PLAYS,
      concurrent: true,
      async run(question, { device }) {
        // This also bounds the number of tiles, and so the memory that a search takes.
        const obstacle = whyUnplayable(question.design);
        if (obstacle) throw new ServiceFailure('refused', obstacle);
        return analyst.bestPlays(device, question);
      },
    },
    'analysis.review': {
      schema: v.object({ id: NAME }),
      concurrent: true,
      async run({ id }, { device }) {
        const document = await readDocument(context.store, device, id);
        const pages = document?.kind === GAME_KIND && readPages(document.events);
        if (!pages) throw new ServiceFailure('refused', 'That game is no longer saved.');
        return reviewFor(analyst, device, { setup: pages.config.setup, events: pages.events });
      },
    },
  };
}
