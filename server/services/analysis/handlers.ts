import * as v from 'valibot';
import { whyUnplayable } from '../../scrabble/design-check.ts';
import { COUNT, DESIGN, RULES } from '../../scrabble/events.ts';
import { GAME_KIND, readJournal } from '../../scrabble/journal.ts';
import { refuse } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers } from '../requests/handler.ts';
import { BY_ID, loadDocument } from '../saves/documents.ts';
import { reviewFor, type Analyst } from './analyst.ts';
import { MAX_BEST_PLAYS, type AnalysisContract } from './contract.ts';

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

export function analysisHandlers({ store }: HostContext, analyst: Analyst): Handlers<AnalysisContract> {
  return {
    'analysis.bestPlays': {
      schema: BEST_PLAYS,
      concurrent: true,
      async run(question, { device }) {
        // This also bounds the number of tiles, and so the memory that a search takes.
        const obstacle = whyUnplayable(question.design);
        if (obstacle) refuse(obstacle);
        return analyst.bestPlays(device, question);
      },
    },
    'analysis.review': {
      schema: BY_ID,
      concurrent: true,
      async run({ id }, { device }) {
        const document = await loadDocument(store, { device, id });
        const journal = document?.kind === GAME_KIND && readJournal(document.events);
        if (!journal) refuse('That game is no longer saved.');
        return reviewFor(analyst, device, { setup: journal.config.setup, events: journal.events });
      },
    },
  };
}
