import type { Choice, Position, WeighQuestion } from '../../engine/questions.ts';
import { whyUnplayable } from '../../scrabble/design-check.ts';
import { GAME_KIND, readJournal } from '../../scrabble/journal.ts';
import { place } from '../../scrabble/placement.ts';
import { asRackTiles, takeTiles } from '../../scrabble/rack.ts';
import { tileTotal } from '../../scrabble/tiles.ts';
import { refuse } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers } from '../requests/handler.ts';
import { readSaved } from '../saves/documents.ts';
import type { Analyst } from './analyst.ts';
import type { ANALYSIS_METHODS } from './contract.ts';

function canBeMade(choice: Choice, { board, rack }: Position): boolean {
  if (choice.type !== 'play') return choice.type === 'pass' || takeTiles(rack, choice.tiles).missing === '';
  const { placement } = choice;
  const fits = !('fault' in place(board, placement, placement.tiles));
  return fits && takeTiles(rack, asRackTiles(placement.tiles)).missing === '';
}

function whyImpossible({ situation, played, attempt = played }: WeighQuestion): string | undefined {
  const { design, rules, board, rack, unseen, bagCount } = situation;
  const isSound =
    [board, ...board].every(({ length }) => length === design.premiums.length) &&
    rack.length <= rules.rackSize &&
    bagCount <= unseen.length &&
    unseen.length <= tileTotal(design.tiles);
  if (!isSound) return 'That position is not possible.';
  return canBeMade(played, situation) && canBeMade(attempt, situation) ? undefined : 'That move is not possible.';
}

export function analysisHandlers({ store }: HostContext, analyst: Analyst): Handlers<typeof ANALYSIS_METHODS> {
  return {
    async 'analysis.bestPlays'(question, { device }) {
      // This also bounds the number of tiles, and so the memory that a search takes.
      const obstacle = whyUnplayable(question.design);
      return obstacle ? refuse(obstacle) : analyst.bestPlays(device, question);
    },

    async 'analysis.weigh'(question, { device }) {
      const obstacle = whyUnplayable(question.situation.design) ?? whyImpossible(question);
      return obstacle ? refuse(obstacle) : analyst.weigh(device, question);
    },

    async 'analysis.review'({ id, coach }, { device }) {
      const document = await readSaved(store, { device, id });
      const journal = document?.kind === GAME_KIND && readJournal(document.events);
      if (!journal) refuse('That game is no longer saved.');
      const record = { setup: journal.config.setup, events: journal.events };
      if (!coach) return analyst.review(device, record);
      const people = [...record.setup.players.keys()];
      return analyst.coach(device, record, { people, byComputer: [], everyday: coach.everyday });
    },
  };
}
