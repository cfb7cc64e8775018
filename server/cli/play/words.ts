/** Play's words: which list and house rules hold, and the commands that look them up or change them. */
import { whyHouseIsFixed } from '../../services/tables/view-contract.ts';
import type { WordList } from '../../words/catalogue.ts';
import type { Judge } from '../../words/judge.ts';
import type { WordData } from '../../words/word-data.ts';
import { houseCommands } from '../house/commands.ts';
import { visitorsJudge } from '../house/judging.ts';
import { needing } from '../shell/commands.ts';
import type { Context } from '../shell/environment.ts';
import type { Command } from '../shell/program.ts';
import { languageCommand } from '../words/list-choice.ts';
import { wordTools } from '../words/tools.ts';
import { withList } from './setup/form.ts';
import type { PlayState } from './state.ts';
import { atTable, written } from './table/sync.ts';

export function listOf(state: PlayState, wordData: WordData): WordList {
  if (state.screen === 'setup') return wordData.nearest(state.form.list);
  const { rules, design } = state.table.options;
  return wordData.nearest(rules.list, design.tiles.language ?? 'english');
}

export function judgeOf(state: PlayState, context: Context): Judge {
  const list = listOf(state, context.wordData);
  if (state.screen === 'setup') return visitorsJudge(list, context);
  return context.wordData.judge(list, state.table.options.rules.house);
}

function mayLookUp(whole: PlayState, name: string): PlayState | string {
  const table = whole.screen === 'table' ? whole.table : undefined;
  const isTest = table?.phase === 'playing' && table.options.rules.challenge !== 'void';
  return isTest ? `Under a challenge rule, knowing the words is the game. ${name} is for afterwards.` : whole;
}

export const WORD_COMMANDS: readonly Command<PlayState>[] = [
  ...needing(mayLookUp, wordTools(judgeOf, ['lookup', 'twos'])),
  ...houseCommands<PlayState>({
    judge: judgeOf,
    refused: (state) => (state.screen === 'table' && state.refused) || [],
    whyFixed: (state) => (state.screen === 'table' ? whyHouseIsFixed(state.table) : undefined),
    adopt(state, changes, context) {
      if (state.screen === 'setup') return { state };
      const request = { ...atTable(state), changes, attempt: context.attempt };
      return written(state, context.services.call('tables.house', request), context);
    },
  }),
  languageCommand({
    now: (state, context) => judgeOf(state, context).alphabet.language,
    whyFixed: ({ screen }) => (screen === 'table' ? 'A game keeps its tiles. /new starts another.' : undefined),
    use: (state, list) => ({
      state: state.screen === 'setup' ? { ...state, form: withList(state.form, list, state.designs) } : state,
    }),
  }),
];
