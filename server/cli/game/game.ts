import * as v from 'valibot';
import { endDue } from '../../scrabble/ending.ts';
import { error, info } from '../../terminal/text.ts';
import { spokenScores } from '../board/panels.ts';
import { chosenIndex, refuseChoice } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Program, ProgramEvent } from '../shell/legacy.ts';
import { runWordTool } from '../words/tools.ts';
import { challengers, judge, rule, RULINGS } from './challenge.ts';
import { browse, COMMANDS } from './commands.ts';
import { answerFinisher, answerLeftovers, beginFinish } from './finish.ts';
import { answerRemoval } from './fixing.ts';
import { readJournal } from './journal.ts';
import { GAME_HELP } from './pages.ts';
import { changeSettings, importGame, prepare } from './setup.ts';
import { listOf } from './tally.ts';
import { defaultConfig, withRules } from './settings.ts';
import { GAME_PLACE, placeOf, TURN, type GameState, type Keeping, type Result } from './state.ts';
import { steerByKey, steerByTap } from './steering.ts';
import { enterTurn } from './turns.ts';
import { gameView } from './view.ts';

const GAME_OVER = 'This game is over. /new starts another; /undo reopens it.';

async function restore({ place, documentId, first }: Opening, context: Context): Promise<GameState> {
  const parsed = v.safeParse(GAME_PLACE, place);
  const saved = parsed.success ? parsed.output : undefined;
  const here = saved && 'id' in saved ? saved : undefined;
  const id = documentId ?? here?.id;
  const document = id === undefined ? null : await context.services.call('saves.read', { id });
  if (!document) {
    const config = saved && 'config' in saved ? saved.config : defaultConfig();
    const { list } = context.options;
    return { config: first && list ? withRules(config, { list }) : config };
  }
  const journal = readJournal(document.id, document.events);
  return { journal, stage: here?.id === journal.id && here.entryCount === journal.entryCount ? here.stage : TURN };
}

async function open(opening: Opening, context: Context): Promise<Result> {
  const state = await restore(opening, context);
  if (opening.args === '') return { state };
  // `/game new`, or `/game` and the names, begins another.
  const config = 'journal' in state ? state.journal.config : state.config;
  const fresh = { config: { ...config, setup: { ...config.setup, first: 0 } } };
  return opening.args.toLowerCase() === 'new' ? { state: fresh } : prepare(fresh, opening.args, context);
}

function answer(state: Keeping, text: string, context: Context): Result | Promise<Result> {
  const { stage, journal } = state;
  switch (stage.type) {
    case 'turn':
      if (stage.fixing !== undefined) return enterTurn(state, text, context);
      if (journal.game.ended) return { state, say: [error(GAME_OVER)] };
      return text === '' && endDue(journal.game) ? beginFinish(state, context) : enterTurn(state, text, context);
    case 'offers':
      return enterTurn(state, text, context);
    case 'removing':
      return answerRemoval(state, stage, text, context);
    case 'challenger': {
      const options = challengers(journal);
      const chosen =
        options[
          chosenIndex(
            text,
            options.map(({ action }) => action),
          )
        ];
      return chosen ? judge(state, chosen.player, context) : { state, say: [refuseChoice(text, options.length)] };
    }
    case 'ruling': {
      const index = chosenIndex(text, RULINGS);
      return index < 0
        ? { state, say: [refuseChoice(text, RULINGS.length)] }
        : rule(state, stage.challenger, index === 0, [], context);
    }
    case 'finisher':
      return answerFinisher(state, text, context);
    case 'leftovers':
      return answerLeftovers(state, stage, text, context);
    case 'browse':
      if (/^\d*$/.test(text)) return browse(state, text === '' ? 1 : Number(text) - stage.rows);
      return { state, say: [error('Enter steps on, a number jumps, and /back returns to the game.')] };
    case 'settings':
      return changeSettings(state, text, context);
  }
}

function update(state: GameState, event: ProgramEvent, context: Context): Result | Promise<Result> {
  if (event.type === 'file') return importGame(state, event.bytes, context);
  if (event.type === 'command' && event.name === '/import') return { state, upload: { path: event.args } };
  if (!('journal' in state)) return event.type === 'line' ? prepare(state, event.text, context) : { state };
  switch (event.type) {
    case 'line':
      return answer(state, event.text, context);
    case 'command': {
      const tool = runWordTool(event.name, event.args, listOf(state.journal.game).id, context.frame);
      return tool ? { state, ...tool } : (COMMANDS[event.name]?.(state, event.args, context) ?? { state });
    }
    case 'key':
      return steerByKey(state, event.key, context);
    case 'pointer':
      return event.phase === 'tap' ? steerByTap(state, event, context) : { state };
    default:
      return { state };
  }
}

function explain(state: GameState, command: string): string | undefined {
  if (!Object.hasOwn(COMMANDS, command)) return undefined;
  if (!('journal' in state)) return `Type the names first: ${command} needs a game. Earlier ones are in /history.`;
  const { stage, journal } = state;
  if (stage.type === 'browse') return `Go /back to the game first, then ${command}.`;
  if (stage.type !== 'turn' || stage.fixing !== undefined) return `Finish this or /cancel first, then ${command}.`;
  if (command === '/cancel' || command === '/back')
    return 'There is nothing to cancel. /undo takes back the last entry.';
  if (command === '/remove') return 'Choose the turn with /fix first, then /remove it.';
  if (command === '/insert') return 'Choose the turn after the missed one with /fix first, then /insert.';
  if (journal.game.ended) return GAME_OVER;
  return command === '/best' ? '/best needs the board, which /settings turns on.' : undefined;
}

/** Keeps the score of a game played on a real board. */
export const game: Program<GameState> = {
  open,
  update,
  explain,
  view: (state, context) => gameView(state, context),
  place: placeOf,
  document: (state) => ('journal' in state ? state.journal.id : undefined),
  help: () => GAME_HELP,
  parting: (state) => ('journal' in state ? [spokenScores(state.journal.game), info('The game is saved.')] : []),
};
