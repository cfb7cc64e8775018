import * as v from 'valibot';
import { error, info } from '../../terminal/text.ts';
import { likeness } from '../../text/typed.ts';
import { clockTickMs, spokenScores } from '../board/panels.ts';
import { resultLines } from '../board/result.ts';
import { loadDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program, Upload } from '../shell/program.ts';
import { browseQuestion } from './browse.ts';
import { challengerQuestion, rulingQuestion } from './challenge.ts';
import { GAME_COMMANDS, GAME_OVER } from './commands.ts';
import { removalQuestion } from './correction.ts';
import { finisherQuestion, leftoversQuestion } from './ending.ts';
import { JOURNAL, listOf } from './journal.ts';
import { GAME_HELP } from './pages.ts';
import {
  beginWith,
  defaultConfig,
  importGame,
  preparing,
  renamingQuestion,
  settingsQuestion,
  setupQuestion,
} from './setup.ts';
import { configOf, GAME_PLACE, placeOf, TURN, type GameQuestion, type GameState, type Keeping } from './state.ts';
import { turnQuestion } from './turn.ts';

async function restore({ place, documentId }: Opening, context: Context): Promise<GameState> {
  const parsed = v.safeParse(GAME_PLACE, place);
  const saved = parsed.success ? parsed.output : undefined;
  const here = saved && 'id' in saved ? saved : undefined;
  const id = documentId ?? here?.id;
  const journal = id === undefined ? undefined : await loadDocument(JOURNAL, id, context.services);
  if (!journal) return preparing(saved && 'config' in saved ? saved.config : defaultConfig(), context);
  return { journal, stage: here?.id === journal.id && here.entryCount === journal.storedEvents ? here.stage : TURN };
}

/** `/game new`, or `/game` and the names, begins another. */
async function open(opening: Opening, context: Context): Promise<Outcome<GameState>> {
  const state = await restore(opening, context);
  if (opening.args === '') return { state };
  const fresh = preparing(configOf(state), context);
  if (likeness(opening.args) === 'new') return { state: fresh };
  const outcome = await beginWith(fresh, opening.args, context);
  // Names that need a question wait on the line.
  return outcome.askFirst ? { state: fresh, setLine: opening.args } : outcome;
}

function stageQuestion(state: Keeping, context: Context): GameQuestion {
  const { stage, journal } = state;
  switch (stage.type) {
    case 'turn':
      if (!journal.game.ended || stage.fixing) return turnQuestion(state, stage, context);
      return {
        prompt: 'Game over:',
        line: () => ({ state, say: [error(GAME_OVER)] }),
        draw: () => ({ body: resultLines(journal.game, context.frame) }),
      };
    case 'removing':
      return removalQuestion(state, stage, context);
    case 'challenger':
      return challengerQuestion(state, context);
    case 'ruling':
      return rulingQuestion(state, stage, context);
    case 'finisher':
      return finisherQuestion(state, stage, context);
    case 'leftovers':
      return leftoversQuestion(state, stage, context);
    case 'browse':
      return browseQuestion(state, stage, context);
    case 'settings':
      return settingsQuestion(state, context);
    case 'renaming':
      return renamingQuestion(state, context);
  }
}

function ask(state: GameState, context: Context): GameQuestion {
  const common = { accepts: ['.gcg'], file: ({ bytes }: Upload) => importGame(state, bytes, context) };
  if (!('journal' in state)) return { ...common, ...setupQuestion(state, context) };
  const { game, clock } = state.journal;
  return { ...common, ...stageQuestion(state, context), keepAwake: !game.ended, tickMs: clockTickMs(clock, context) };
}

/** Keeps the score of a game played on a real board. */
export const game: Program<GameState> = {
  open,
  ask,
  commands: GAME_COMMANDS,
  help: GAME_HELP,
  place: placeOf,
  document: (state) => ('journal' in state ? state.journal.id : undefined),
  list: (state) => listOf(configOf(state)).id,
  parting: (state) => ('journal' in state ? [spokenScores(state.journal.game), info('The game is saved.')] : []),
};
