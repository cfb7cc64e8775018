import { whyUnplayable } from '../../scrabble/design-check.ts';
import { GAME_KIND, readJournal } from '../../scrabble/journal.ts';
import { refuse } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers } from '../requests/handler.ts';
import { readSaved } from '../saves/documents.ts';
import type { Analyst } from './analyst.ts';
import type { ANALYSIS_METHODS } from './contract.ts';

export function analysisHandlers({ store }: HostContext, analyst: Analyst): Handlers<typeof ANALYSIS_METHODS> {
  return {
    async 'analysis.bestPlays'(question, { device }) {
      // This also bounds the number of tiles, and so the memory that a search takes.
      const obstacle = whyUnplayable(question.design);
      return obstacle ? refuse(obstacle) : analyst.bestPlays(device, question);
    },

    async 'analysis.review'({ id }, { device }) {
      const document = await readSaved(store, { device, id });
      const journal = document?.kind === GAME_KIND && readJournal(document.events);
      if (!journal) refuse('That game is no longer saved.');
      return analyst.review(device, { setup: journal.config.setup, events: journal.events });
    },
  };
}
