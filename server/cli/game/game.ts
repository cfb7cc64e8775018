import * as v from 'valibot';
import { usesFingers } from '../../terminal/screen.ts';
import { error, info, muted } from '../../terminal/text.ts';
import { likeness } from '../../text/typed.ts';
import { clockTickMs, spokenScores } from '../board/panels.ts';
import { drawResult } from '../board/result.ts';
import { loadDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program, Upload } from '../shell/program.ts';
import { adjustQuestion, exchangeQuestion } from './arguments.ts';
import { browseQuestion } from './browse.ts';
import { challengerQuestion, rulingQuestion } from './challenge.ts';
import { faceQuestion, hasFace, minutesQuestion } from './clock.ts';
import { GAME_COMMANDS, GAME_OVER } from './commands.ts';
import { removalQuestion } from './correction.ts';
import { finisherQuestion, leftoversQuestion } from './ending.ts';
import { JOURNAL, listOf } from './journal.ts';
import { noteQuestion } from './notes.ts';
import { GAME_HELP } from './pages.ts';
import { rackQuestion, whoseRacksQuestion } from './rack-questions.ts';
import { NEEDS_RACKS, whyNoReview } from './reviewing.ts';
import { seatingQuestion } from './seating.ts';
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
  const unbegun = saved && 'config' in saved ? saved : { config: defaultConfig() };
  if (!journal) return { ...unbegun, ...(await preparing(unbegun.config, context)) };
  if (here?.id !== journal.id) return { journal, stage: TURN };
  // One device may be the clock while another takes the turns.
  const holds = here.stage.type === 'face' ? hasFace(journal) : here.entryCount === journal.storedEvents;
  return { journal, stage: holds ? here.stage : TURN };
}

/** `/game new`, or `/game` and the names, begins another. */
async function open(opening: Opening, context: Context): Promise<Outcome<GameState>> {
  const state = await restore(opening, context);
  if (opening.args === '') return { state };
  const fresh = await preparing(configOf(state), context);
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
        keypad: 'none',
        line: () => ({ state, say: [error(GAME_OVER)] }),
        draw: () => ({
          body: drawResult(
            journal.game,
            context.frame,
            whyNoReview(state, context) === NEEDS_RACKS ? [muted(NEEDS_RACKS)] : [],
          ),
        }),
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
    case 'rack':
      return rackQuestion(state, stage, context);
    case 'whoseRacks':
      return whoseRacksQuestion(state);
    case 'note':
      return noteQuestion(state, stage, context);
    case 'settings':
      return settingsQuestion(state, context);
    case 'renaming':
      return renamingQuestion(state, context);
    case 'face':
      return faceQuestion(state, stage, context);
    case 'minutes':
      return minutesQuestion(state, context);
    case 'exchanging':
      return exchangeQuestion(state, stage, context);
    case 'adjusting':
      return adjustQuestion(state, stage, context);
  }
}

function ask(state: GameState, context: Context): GameQuestion {
  const common = { accepts: ['.gcg'], file: ({ bytes }: Upload) => importGame(state, bytes, context) };
  if (!('journal' in state))
    return { ...common, ...(usesFingers(context.frame) ? seatingQuestion : setupQuestion)(state, context) };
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
  saves: JOURNAL,
  document: (state) => ('journal' in state ? state.journal.id : undefined),
  list: (state, { wordData }) => listOf(configOf(state), wordData).id,
  parting: (state) => ('journal' in state ? [spokenScores(state.journal.game), info('The game is saved.')] : []),
};
