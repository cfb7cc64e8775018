/** The program that Spelling Bee and Text Twist both are. */
import { clockFace } from '../../scrabble/clock.ts';
import type { PointerEvent } from '../../terminal/screen.ts';
import { info, strong, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { isCommand } from '../../text/typed.ts';
import { needing } from '../shell/commands.ts';
import type { Outcome, Program, Question } from '../shell/program.ts';
import { clockNews, leftMs, nextTickMs } from './clock.ts';
import { sharedCommands, SHUFFLE_COMMAND } from './commands.ts';
import { DELETE, ENTER_TARGET, TILE_TARGET } from './controls.ts';
import { kindOf } from './deal.ts';
import { roundNumber, tallyOf } from './document.ts';
import { askWhatNext } from './interlude.ts';
import { guess, shuffle } from './moves.ts';
import { open, placeOf } from './opening.ts';
import { snapshotOf, type PuzzleCommand, type PuzzleGame, type PuzzleState, type Snapshot } from './state.ts';
import { briefMeaning, meaningPage, WORD_TARGET } from './word-list.ts';

/** Far longer than any answer; past it a tap adds nothing. */
const MAX_TAPPED_LETTERS = 30;
/** A phone's key bar holds three buttons and Help. A desktop's footer takes as many as fit. */
const BAR_KEYS = 3;
/** On a screen lower than this the drawn buttons shrink, and the key bar's are easier to hit. */
const LOW_ROWS = 12;

function tap(snapshot: Snapshot, { phase, target = '' }: PointerEvent): Outcome<PuzzleState> {
  const { state, frame } = snapshot;
  if (phase !== 'tap') return { state };
  if (target.startsWith(WORD_TARGET)) {
    const word = target.slice(WORD_TARGET.length);
    // A message would cover the buttons that a thumb is about to need.
    const isInTheWay = frame.display.touch && snapshot.phase === 'playing';
    const { wordData } = snapshot.context;
    return isInTheWay ? { state, page: meaningPage(word, wordData) } : { state, say: [briefMeaning(word, wordData)] };
  }
  if (snapshot.phase !== 'playing') return { state };
  const draft = isCommand(frame.draft) ? '' : frame.draft;
  if (target === ENTER_TARGET) return { ...guess(snapshot, draft), setLine: '' };
  if (!target.startsWith(TILE_TARGET) || draft.length >= MAX_TAPPED_LETTERS) return { state };
  const tile = Number(target.slice(TILE_TARGET.length));
  if (snapshot.game.tilesUsed?.(snapshot).includes(tile)) return { state };
  const tapped = [...Array.from(draft, (_, index) => state.tapped[index]), tile];
  return { state: { ...state, tapped, note: undefined }, setLine: draft + state.order.charAt(tile) };
}

/** A space in the middle of a word shuffles too, and leaves the word as it was. */
function edit(snapshot: Snapshot, text: string): Outcome<PuzzleState> {
  if (text === '' || isCommand(text)) return { state: snapshot.state };
  const state = { ...snapshot.state, note: undefined };
  if (!text.includes(' ')) return { state };
  return { state: shuffle(snapshot, state), setLine: text.replaceAll(' ', '') };
}

/** The most wanted commands go on the key bar. A thumb has a drawn Shuffle and Delete, unless they have shrunk. */
function playingKeys(snapshot: Snapshot): Pick<Question<PuzzleState>, 'buttons' | 'commands'> {
  const { touch, reader } = snapshot.frame.display;
  const needsBar = touch && (reader || snapshot.frame.rows < LOW_ROWS);
  const first = needsBar || !touch ? [SHUFFLE_COMMAND] : [];
  const all = [...first, ...snapshot.game.commands, ...sharedCommands(snapshot)];
  const room = touch ? BAR_KEYS - Number(needsBar) : all.length;
  // Against the clock, nothing that leaves the run is in reach.
  const inReach = all
    .filter((each) => each.action.group !== 'hidden' && each.unavailable?.(snapshot, snapshot.context) === undefined)
    .slice(0, snapshot.document.timed ? first.length + 1 : room);
  const onBar = (each: PuzzleCommand): PuzzleCommand => ({ ...each, action: { ...each.action, group: 'key' } });
  const commands = [...all.map((each) => (inReach.includes(each) ? onBar(each) : each)), SHUFFLE_COMMAND];
  return { buttons: [needsBar ? { ...DELETE, group: 'key' } : DELETE], commands: needing(() => snapshot, commands) };
}

function askWord(snapshot: Snapshot): Question<PuzzleState> {
  const { game, document, frame } = snapshot;
  return {
    ...playingKeys(snapshot),
    prompt: 'Word:',
    keypad: 'none',
    question: `word ${document.id} ${roundNumber(document)}`,
    draw: () => (frame.display.reader ? { body: [], spoken: game.spoken(snapshot) } : { body: game.body(snapshot) }),
    line: (text) => guess(snapshot, text),
    live: true,
    edit: (text) => edit(snapshot, text),
    tickMs: nextTickMs(snapshot),
    urgent: document.timed ? strong(`${clockFace(leftMs(snapshot))} left`) : undefined,
    keepAwake: document.timed,
  };
}

function parting(game: PuzzleGame, { document }: PuzzleState): Line[] {
  const tally = tallyOf(game.rules, document.round);
  const isOpen = !document.timed && !document.round.revealed && tally.missed.length > 0;
  const left = `${counted(tally.missed.length, 'word')} left. Come back to carry on, or to see them with /answers.`;
  return [info(`${game.title}: ${game.standing(tally)}. ${game.verdict(tally)}`), ...(isOpen ? [info(left)] : [])];
}

export function puzzleProgram(game: PuzzleGame): Program<PuzzleState> {
  return {
    open: (opening, context) => open(game, opening, context),
    ask(state, context) {
      const snapshot = snapshotOf(game, state, context);
      return {
        ...(snapshot.phase === 'playing' ? askWord : askWhatNext)(snapshot),
        title: game.title,
        point: (event) => tap(snapshot, event),
        tick: () => ({ state, ...clockNews(snapshot) }),
      };
    },
    help: game.help,
    place: placeOf,
    saves: kindOf(game),
    document: (state) => state.document.id,
    parting: (state) => parting(game, state),
    retriesConflicts: true,
  };
}
