/** The scorekeeper's commands about words: the tools, the house words and the language. */
import type { Game } from '../../scrabble/game.ts';
import { wordsOf } from '../../scrabble/wording.ts';
import { withChange, type HouseChange } from '../../words/house.ts';
import type { Judge } from '../../words/judge.ts';
import { houseCommands } from '../house/commands.ts';
import { visitorsJudge } from '../house/judging.ts';
import type { Context } from '../shell/environment.ts';
import type { Command } from '../shell/program.ts';
import { languageCommand } from '../words/list-choice.ts';
import { wordTools } from '../words/tools.ts';
import { unlisted } from './challenge.ts';
import { judgeOf, listOf } from './journal.ts';
import { withHouse, withList, withRules } from './setup.ts';
import { commit, commitHere, type GameState } from './state.ts';

function judgeNow(state: GameState, context: Context): Judge {
  const { wordData } = context;
  return 'journal' in state
    ? judgeOf(state.journal.game, wordData)
    : visitorsJudge(listOf(state.config, wordData), context);
}

/** Those of the play just entered, while it stands and its verdict is no secret. */
function refusedWords(state: GameState, { wordData, frame }: Context): string[] {
  if (!('journal' in state) || state.stage.type !== 'turn' || frame.draft !== '') return [];
  const { game, config } = state.journal;
  return game.open && !config.hideVerdicts ? unlisted(game, wordsOf(game.open.row, game), wordData) : [];
}

/** A house word that has been played stays one in this game, so that its sheet still says so. */
function appliesTo(game: Game, change: HouseChange): boolean {
  const wasAllowed = 'word' in change && game.setup.rules.house?.allowed?.includes(change.word);
  return !wasAllowed || !game.sheet.some((row) => wordsOf(row, game).includes(change.word));
}

function hasBegun(state: GameState): boolean {
  if (!('journal' in state)) return false;
  const { events, past, future } = state.journal;
  return events.length + past.length + future.length > 0;
}

export const WORD_COMMANDS: readonly Command<GameState>[] = [
  ...wordTools(judgeNow),
  ...houseCommands<GameState>({
    judge: judgeNow,
    refused: refusedWords,
    adopt(state, changes, context) {
      if (!('journal' in state)) return { state };
      const { config, game } = state.journal;
      const house = changes.filter((change) => appliesTo(game, change)).reduce(withChange, config.setup.rules.house);
      return commitHere(state, { type: 'config', config: withRules(config, { house }) }, context);
    },
  }),
  languageCommand({
    now: (state, context) => judgeNow(state, context).alphabet.language,
    whyFixed: (state) => (hasBegun(state) ? 'A game keeps its tiles. /new starts another.' : undefined),
    use(state, list, context) {
      if (!('journal' in state)) return { state: { ...state, config: withList(state.config, list) } };
      const config = withHouse(withList(state.journal.config, list), context);
      const { state: after, append } = commit(state, { type: 'config', config }, context);
      return { state: after, append };
    },
  }),
];
