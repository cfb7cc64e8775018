/** The program that Spelling Bee and Text Twist both are. */
import type { PointerEvent } from '../../terminal/screen.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { counted, quoted } from '../../text/prose.ts';
import { chosenIndex, refuseChoice } from '../menus.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome, Program, ProgramEvent } from '../shell/legacy.ts';
import { ENTER_TARGET, optionsOf, TILE_TARGET } from './actions.ts';
import { clockNews } from './clock.ts';
import { runCommand, type Result } from './commands.ts';
import { sceneOf, type Game, type PuzzleState, type Scene } from './game.ts';
import { guess, reveal, shuffle } from './moves.ts';
import { open, placeOf } from './opening.ts';
import { tallyOf } from './tally.ts';
import { viewOf } from './view.ts';
import { briefMeaning, WORD_TARGET } from './word-list.ts';

/** Far longer than any answer; past it a tap adds nothing. */
const MAX_TAPPED_LETTERS = 30;

function choose(state: PuzzleState, text: string, scene: Scene, context: Context): Result {
  const options = optionsOf(scene);
  const choices = options.map(({ action }) => action);
  // Under a result, Enter alone does nothing: it may be the last of a flurry against the clock.
  const option = options[text === '' && scene.phase === 'ready' ? 0 : chosenIndex(text, choices)];
  if (option) return runCommand(state, option.name, '', scene, context);
  if (scene.phase === 'ready' || !/^[a-z]+$/i.test(text)) return { state, say: [refuseChoice(text, options.length)] };
  const what = state.sitting.timed ? 'round' : 'puzzle';
  return { state, say: [error(`Too late for ${quoted(text)}: this ${what} is over.`)] };
}

function tap(state: PuzzleState, { target = '' }: PointerEvent, scene: Scene, context: Context): Outcome<PuzzleState> {
  if (target.startsWith(WORD_TARGET)) return { state, say: [briefMeaning(target.slice(WORD_TARGET.length))] };
  if (scene.phase !== 'playing') return { state };
  const draft = context.frame.draft.trimStart().startsWith('/') ? '' : context.frame.draft;
  if (target === ENTER_TARGET) return { ...guess(scene.game, state, draft, context), setLine: '' };
  if (!target.startsWith(TILE_TARGET) || draft.length >= MAX_TAPPED_LETTERS) return { state };
  const tile = Number(target.slice(TILE_TARGET.length));
  const tapped = [...Array.from(draft, (_, index) => state.tapped[index]), tile];
  return { state: { ...state, tapped, note: undefined }, setLine: draft + state.order.charAt(tile) };
}

/** A space in the middle of a word shuffles too, and leaves the word as it was. */
function edit(before: PuzzleState, text: string, scene: Scene, context: Context): Outcome<PuzzleState> {
  if (text === '' || text.trimStart().startsWith('/')) return { state: before };
  const state = { ...before, note: undefined };
  if (!text.includes(' ')) return { state };
  return { state: shuffle(scene.game, state, context), setLine: text.replaceAll(' ', '') };
}

/** A button can be pressed in the middle of a word, which would then stand as the answer to the next question. */
async function clearingForOverlay(result: Result): Promise<Outcome<PuzzleState>> {
  const outcome = await result;
  return outcome.page || outcome.confirm ? { ...outcome, setLine: '' } : outcome;
}

function update(game: Game, state: PuzzleState, event: ProgramEvent, context: Context): Result {
  const scene = sceneOf(game, state, context);
  const isPlaying = scene.phase === 'playing';
  switch (event.type) {
    case 'line':
      return isPlaying ? guess(game, state, event.text, context) : choose(state, event.text, scene, context);
    case 'command':
      return clearingForOverlay(runCommand(state, event.name, event.args, scene, context));
    case 'confirmed':
      return isPlaying && event.token === state.sitting.id ? reveal(game, state, context) : { state };
    case 'pointer':
      return event.phase === 'tap' ? tap(state, event, scene, context) : { state };
    case 'edit':
      return isPlaying ? edit(state, event.text, scene, context) : { state };
    case 'tick':
      return { state, ...clockNews(scene) };
    default:
      return { state };
  }
}

function parting(game: Game, { sitting }: PuzzleState): Line[] {
  const tally = tallyOf(game.rules, sitting.round);
  const isOpen = !sitting.timed && !sitting.round.revealed && tally.missed.length > 0;
  const left = `${counted(tally.missed.length, 'word')} left. Come back to carry on, or to see them with /answers.`;
  return [info(`${game.title}: ${game.standing(tally)}. ${game.verdict(tally)}`), ...(isOpen ? [info(left)] : [])];
}

export function puzzleProgram(game: Game): Program<PuzzleState> {
  return {
    open: (opening, context) => open(game, opening, context),
    update: (state, event, context) => update(game, state, event, context),
    view: (state, context) => viewOf(sceneOf(game, state, context)),
    place: placeOf,
    document: (state) => state.sitting.id,
    help: () => game.help,
    parting: (state) => parting(game, state),
    retriesConflicts: true,
  };
}
