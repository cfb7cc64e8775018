/** Setting up by finger: a name at a time, then one choice. The other settings wait behind a button. */
import type { Config } from '../../scrabble/journal.ts';
import { isNameTag, namesProblem, readName, readNames, sameName } from '../../scrabble/players.ts';
import { MAX_PLAYERS } from '../../scrabble/rules.ts';
import { command, type Action } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines, CARD_ROWS, type Button } from '../../terminal/figure.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, muted, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { isCommand, likeness, wholeNumber } from '../../text/typed.ts';
import { takeNames } from '../setup/names.ts';
import { hasWords } from '../../words/catalogue.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Option } from '../shell/program.ts';
import { listOf } from './journal.ts';
import { fingerButtons } from './layout.ts';
import { begin, openingSettings, settingsForm, UNNAMED, withSetup } from './setup.ts';
import type { GameQuestion, GameReply, GameState, Preparing } from './state.ts';

/** Two rows of buttons on a phone. */
const MAX_REGULARS = 6;
const NAME_WIDTH = 13;
const MAX_CHOICE_WIDTH = 60;
const ROWS_FOR_CARDS = 22;

const CHOOSING = { group: 'choice' } as const;
const ON_THE_BOARD = command('/onboard', 'On the board', 'Enter each word; it is scored for you', CHOOSING);
const JUST_POINTS = command('/points', 'Just the points', 'Enter what each turn scored', CHOOSING);
const SETTINGS = command('/settings', 'Game settings', 'Change the word list, the clock or the rules');

const NAMING_GUIDE = [BLANK_LINE, muted(`Type each name below, and then Enter. Up to ${MAX_PLAYERS} can play.`)];

function problemWith(names: readonly string[]): string | undefined {
  return names.length > MAX_PLAYERS ? `A game has up to ${MAX_PLAYERS} players.` : namesProblem(names);
}

/** Spaces part names only in a first answer. After that, one name is plainly what is being asked for. */
function namesIn(line: string, { names = [] }: Preparing): string[] {
  return isCommand(line) ? [] : readNames(line, (word) => names.length > 0 || isNameTag(word))[0];
}

/** The names given, and those still on the line: a button takes them as Enter would. */
function namesSoFar(state: Preparing, { draft }: Frame): string[] {
  return [...(state.names ?? []), ...namesIn(draft, state)];
}

function withNames(state: Preparing, names: readonly string[], isComplete = false): GameReply {
  const problem = problemWith(names);
  if (problem) return refuse(state, problem);
  const step = isComplete || names.length === MAX_PLAYERS ? 'scoring' : undefined;
  return { state: { ...state, names: [...names], step }, setLine: '' };
}

function addTyped(state: Preparing, line: string): GameReply {
  const { names = [] } = state;
  const typed = namesIn(line, state);
  const add = (added: readonly string[]): GameReply => withNames(state, [...names, ...added], added.length > 1);
  if (typed.length < 2) return add(typed);
  const whole = readName(line);
  if (typed.join(' ') !== whole) return takeNames<GameState>(state, line, add);
  const options = [
    { label: `One player: ${whole}`, button: 'One player', choose: () => add([whole]) },
    {
      label: `${typed.length} players: ${typed.join(', ')}`,
      button: `${typed.length} players`,
      choose: () => add(typed),
    },
  ];
  return { state, askFirst: { question: 'Who is playing?', options } };
}

/** Seats a player, or takes one back. What is on the line is a name too, unless it was the start of this one. */
function toggle(state: Preparing, name: string, { frame }: Context): GameReply {
  const { names = [] } = state;
  const others = names.filter((other) => !sameName(other, name));
  if (others.length < names.length) return { state: { ...state, names: others, step: undefined } };
  const isItsStart = likeness(name).startsWith(likeness(frame.draft));
  return withNames(state, [...(isItsStart ? names : namesSoFar(state, frame)), name]);
}

function seatTyped(state: Preparing, frame: Frame): GameReply {
  if (namesIn(frame.draft, state).length > 0) return withNames(state, namesSoFar(state, frame));
  return { state, say: [info('Type the name in the box below.')] };
}

function start(state: Preparing, board: boolean, context: Context): GameReply {
  const names = namesSoFar(state, context.frame);
  const problem = problemWith(names);
  if (problem) return refuse(state, problem);
  const config = withSetup({ ...state.config, board }, { players: names.length > 0 ? names : UNNAMED });
  return { ...begin(config, context), setLine: '' };
}

function moveOn(state: Preparing, step: Preparing['step'], { frame }: Context): GameReply {
  const names = namesSoFar(state, frame);
  const problem = problemWith(names);
  return problem ? refuse(state, problem) : { state: { ...state, names, step }, setLine: '' };
}

function describeSettings(config: Config, { wordData }: Context): string {
  const { clockMinutes } = config;
  const list = listOf(config, wordData);
  return `${list.name} ${hasWords(list) ? 'words' : 'tiles'} · ${clockMinutes > 0 ? `${counted(clockMinutes, 'minute')} each` : 'no clock'}`;
}

function toggling(name: string, label: string): Action {
  return command(`/seat ${name}`, label, 'Seat this player, or take them back');
}

function initialOf(name: string): string {
  return /\p{L}/u.exec(name.toUpperCase())?.[0] ?? '.';
}

function playerLines({ names = [], regulars = [], step }: Preparing, frame: Frame): Line[] {
  const seats = names.map((name, seat): Button => ({
    action: toggling(name, name),
    detail: `Player ${seat + 1}  ✕`,
    primary: true,
    emblem: initialOf(name),
  }));
  // A regular who is seated keeps their button, so that the others do not move from under a finger.
  const offered = regulars.slice(0, step ? 0 : MAX_REGULARS).map((name): Button => ({
    action: toggling(name, `${names.some((other) => sameName(other, name)) ? '✓' : '+'} ${name}`),
  }));
  const typed = isCommand(frame.draft) ? '' : readName(frame.draft);
  const open = (seat: number, name: string): Button => ({
    action: command('/seat', name || '…', 'Seat this player'),
    detail: `Player ${seat + 1}`,
    emblem: initialOf(name),
  });
  const shown = step ? seats : [...seats, open(names.length, typed), ...(names.length === 0 ? [open(1, '')] : [])];
  // With the keyboard up, or a second row of seats, the choices below need the room.
  const isRoomy =
    frame.rows >= ROWS_FOR_CARDS + (offered.length > 0 ? 2 * BUTTON_ROWS : 0) &&
    shown.length * NAME_WIDTH <= frame.cols;
  const height = isRoomy && frame.display.figures ? CARD_ROWS : BUTTON_ROWS;
  return [
    ...(isRoomy ? [BLANK_LINE] : []),
    heading('Who is playing?'),
    info(step ? 'In playing order.' : 'One name at a time, in playing order.'),
    ...(shown.length > 0
      ? fingerButtons(frame, 'seats', shown, shown.length > 2 ? NAME_WIDTH : undefined, height)
      : [info(UNNAMED.join(' and '))]),
    ...(offered.length > 0 ? [muted('Played before'), ...fingerButtons(frame, 'regulars', offered, NAME_WIDTH)] : []),
  ];
}

function choiceLines({ config, step }: Preparing, context: Context): Line[] {
  const { frame } = context;
  const width = Math.min(frame.cols, MAX_CHOICE_WIDTH);
  const ways = [ON_THE_BOARD, JUST_POINTS].map((action) => ({ action, detail: action.help, primary: true }));
  const settings = { action: { ...SETTINGS, label: 'Other settings' }, detail: describeSettings(config, context) };
  return [
    BLANK_LINE,
    heading(step ? 'How will you keep the score?' : 'Add another name, or choose how to score'),
    ...buttonLines(frame, 'scoring', [...ways, settings], { width }),
  ];
}

function settingsStep(state: Preparing, context: Context): GameQuestion {
  // How to score is the question that this goes back to.
  const options: Option<GameState>[] = openingSettings(state, context).slice(1);
  return {
    keypad: 'none',
    ownsBar: true,
    options,
    back: { label: 'Done', run: () => ({ state: { ...state, step: state.names?.length ? 'scoring' : undefined } }) },
    draw: settingsForm(options, context.frame),
  };
}

export function seatingQuestion(state: Preparing, context: Context): GameQuestion {
  const { names = [], step } = state;
  if (step === 'settings') return settingsStep(state, context);
  const { frame } = context;
  const count = namesSoFar(state, frame).length;
  const last = names.at(-1);
  const isReady = step === 'scoring' || count > 1;
  const shownIf = (isShown: boolean, action: Action): Action => (isShown ? action : { ...action, group: 'hidden' });
  const done = command('/done', names.length === 0 ? 'Skip names' : 'Play alone', 'Go on without another name', {
    group: 'key',
  });
  const commands: Command<GameState>[] = [
    { action: shownIf(isReady, ON_THE_BOARD), run: () => start(state, true, context) },
    { action: shownIf(isReady, JUST_POINTS), run: () => start(state, false, context) },
    { action: shownIf(!isReady && count === names.length, done), run: () => moveOn(state, 'scoring', context) },
    { action: SETTINGS, run: () => moveOn(state, 'settings', context) },
    {
      action: command('/seat', 'Seat', 'Seat a player, or take them back', { args: '[NAME]', group: 'hidden' }),
      verbatim: true,
      run: (_, name) => (readName(name) === '' ? seatTyped(state, frame) : toggle(state, readName(name), context)),
    },
    {
      action: command('/undo', 'Take back', 'Take back the last name', { group: isReady ? 'more' : 'key' }),
      unavailable: () => (last === undefined ? 'No name has been given yet.' : undefined),
      run: () => toggle(state, last ?? '', context),
    },
  ];
  const draw = (): { body: Line[] } => ({
    body: [...playerLines(state, frame), ...(isReady ? choiceLines(state, context) : NAMING_GUIDE)],
  });
  const common = { commands, ownsBar: true, verbatim: true, draw };
  if (step === 'scoring') {
    return {
      ...common,
      prompt: 'Board or points?',
      keypad: 'none',
      back: { run: () => ({ state: { ...state, step: undefined } }) },
      enter: () => start(state, state.config.board, context),
      line(text) {
        const way = [ON_THE_BOARD, JUST_POINTS].findIndex(
          ({ label }, at) => sameName(label, text) || wholeNumber(text) === at + 1,
        );
        return way < 0 ? refuse(state, 'Tap On the board, or Just the points.') : start(state, way === 0, context);
      },
    };
  }
  return {
    ...common,
    prompt: `Player ${names.length + 1}'s name:`,
    question: 'names',
    live: true,
    enter: () => moveOn(state, 'scoring', context),
    line: (text) => addTyped(state, text),
  };
}
