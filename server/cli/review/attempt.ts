/** Trying a turn again: its board and rack, to be played as at a table, with nothing said of what was best. */
import type { Choice } from '../../engine/questions.ts';
import { maxExchange } from '../../scrabble/rules.ts';
import { command } from '../../terminal/actions.ts';
import { BUTTON_ROWS } from '../../terminal/figure.ts';
import { truncate } from '../../terminal/layout.ts';
import type { View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, KEPT_CLEAR, muted, type Line } from '../../terminal/text.ts';
import { counted, listed } from '../../text/prose.ts';
import { isCommand } from '../../text/typed.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { arrange, hasSide, hasStrip, spareRows } from '../board/arrange.ts';
import { fittingStatus } from '../board/panels.ts';
import type { Picture } from '../board/picture.ts';
import {
  changed,
  cleared,
  rackOf,
  shuffled,
  triedTiles,
  unnamedBlank,
  withTraded,
  type Arrangement,
} from '../composer/arrangement.ts';
import { askForLetter, letterKeys } from '../composer/blank.ts';
import { Composer, type Workbench } from '../composer/composer.ts';
import { pieceOfTarget } from '../composer/gestures.ts';
import { marksOf } from '../composer/preview.ts';
import { tilesOfRack } from '../composer/typed-play.ts';
import { rackFigure, rackLines, slotsOf, spokenTiles, type Slot } from '../play/view/rack.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Question, type Reply } from '../shell/program.ts';
import { padded } from './layout.ts';
import { askToWeigh, sharpening } from './sharpening.ts';
import { judgeOf, moved, PICKS, type Result, type ReviewState, type Turn } from './state.ts';
import { describeMoment } from './turn.ts';

interface Trial {
  readonly state: ReviewState;
  readonly turn: Turn;
  readonly arrangement: Arrangement;
  readonly context: Context;
}

interface Layout {
  readonly picture?: Partial<Picture>;
  /** The rack, or what takes its place. */
  readonly hand: readonly Slot[] | ((width: number) => Line[]);
  readonly tray?: boolean;
  /** At several lengths, longest first. */
  readonly status: readonly Line[];
  readonly detail?: (width: number, height: number) => Line[];
}

function titleOf(turn: Turn): string {
  return `${describeMoment(turn)}, ${turn.standing.bagCount} in the bag`;
}

function bodyOf({ state, turn, context: { frame } }: Trial, layout: Layout): Line[] {
  const { design, rules } = state.setup;
  const { hand, tray = false } = layout;
  const size = turn.board.length;
  const isWide = hasSide(size, frame);
  const isSlim = hasStrip(size, frame) && typeof hand !== 'function';
  const isRoomy = isWide || spareRows(size, frame) > 5;
  const title = heading(titleOf(turn));
  const tiles = (width: number, height = isRoomy ? BUTTON_ROWS : 2): Line[] => {
    if (typeof hand === 'function') return hand(width);
    const room = { width, height, count: rules.rackSize };
    const lines = frame.display.figures
      ? rackFigure(hand, design, { ...room, tray, isStacked: isSlim }, frame)
      : rackLines(hand, design, { ...room, height: isRoomy ? 2 : 1 }, frame);
    return lines.map((line) => [...KEPT_CLEAR, ...line]);
  };
  const status = (width: number, rows: number): Line[] => padded(fittingStatus(layout.status, width, rows), rows);
  return arrange(
    { design, board: turn.board, ...layout.picture },
    {
      side(width, height) {
        const top = [truncate(title, width), BLANK_LINE, ...tiles(width), BLANK_LINE];
        return [...top, ...(layout.detail?.(width, height - top.length) ?? [])];
      },
      strip: isSlim
        ? (width, height) => tiles(width, Math.min(height, BUTTON_ROWS * Math.ceil((rules.rackSize + 1) / 2)))
        : undefined,
      above: (width) => [truncate(title, width)],
      below: (width, height) => layout.detail?.(width, height) ?? [],
      under: (width) => (isWide || isSlim ? status(width, 1) : [...tiles(width), ...status(width, isRoomy ? 2 : 1)]),
    },
    frame,
  );
}

function holding(state: ReviewState, trying: Arrangement, swapping?: boolean): ReviewState {
  return moved(state, { trying, swapping });
}

async function graded({ state, turn, context }: Trial, attempt: Choice): Promise<Result> {
  const tried = await askToWeigh(state, turn, 1, attempt, context);
  const shown = moved(state, { trying: undefined, swapping: undefined, attempt, pick: PICKS.attempt });
  // An attempt has a call of its own to sharpen it.
  return { ...sharpening({ ...shown, tried, callsLeft: state.callsLeft + 1 }, context), setLine: '' };
}

function mostToExchange({ state, turn }: Trial): number {
  return maxExchange(state.setup.rules, turn.standing.bagCount);
}

function withTyped({ state, turn, arrangement }: Trial, text: string): ReturnType<typeof withTraded> {
  const typed = isCommand(text) ? '' : tilesOfRack(text, turn.rack, alphabetOf(state.setup.design.tiles));
  return withTraded(arrangement, typed);
}

function tradedOf({ pieces }: Arrangement): string {
  return rackOf({ pieces: pieces.filter(({ traded }) => traded) });
}

function exchange(trial: Trial, text: string): Reply<ReviewState> {
  const { arrangement, ignored } = withTyped(trial, text);
  const tiles = tradedOf(arrangement);
  const most = mostToExchange(trial);
  if (ignored !== '') return refuse(trial.state, `Your rack is ${trial.turn.rack}. Choose tiles from that.`);
  if (tiles === '') return refuse(trial.state, 'Choose at least one tile.');
  if (tiles.length > most) return refuse(trial.state, `The bag can replace only ${counted(most, 'tile')}.`);
  return graded(trial, { type: 'exchange', tiles });
}

function swapQuestion(trial: Trial): Question<ReviewState> {
  const { state, turn, context } = trial;
  const { draft, display } = context.frame;
  const { arrangement } = withTyped(trial, draft);
  const count = tradedOf(arrangement).length;
  const back = (): Result => ({ state: holding(state, cleared(arrangement)), setLine: '' });
  const ok = command('/ok', `Exchange ${count}`, 'Try exchanging these tiles', { group: count > 0 ? 'key' : 'hidden' });
  const hand = slotsOf(arrangement, '').map((slot): Slot =>
    slot.look === 'away' ? { ...slot, look: 'lifted' } : slot,
  );
  return {
    prompt: 'Tiles to exchange:',
    live: true,
    ownsBar: true,
    keypad: 'none',
    commands: [{ action: ok, run: () => exchange(trial, draft) }],
    back: { label: 'Cancel', run: back },
    enter: () => (count === 0 ? back() : exchange(trial, '')),
    line: (text) => exchange(trial, text),
    point({ phase, target }) {
      const piece = phase === 'tap' ? pieceOfTarget(target) : undefined;
      if (piece === undefined) return { state };
      const marked = changed(arrangement, piece, ({ tile, traded }) => ({ tile, traded: !traded }));
      return { state: holding(state, marked, true), setLine: '' };
    },
    draw: () => ({
      body: bodyOf(trial, {
        hand,
        status: [info(`${display.touch ? 'Tap' : 'Type or click'} the tiles to exchange.`)],
      }),
      spoken: [info(`Rack: ${spokenTiles(turn.rack)}. Type ? for a blank, or Enter alone to go back.`)],
    }),
  };
}

function blankQuestion(trial: Trial, piece: number): Question<ReviewState> {
  const { state, arrangement, context } = trial;
  const alphabet = alphabetOf(state.setup.design.tiles);
  const layout: Layout = {
    picture: { pending: triedTiles(arrangement), keptRow: arrangement.pieces[piece]?.at?.row },
    hand: (width) => letterKeys(alphabet, width, context.frame),
    status: [info('Which letter does the blank stand for?')],
  };
  return {
    ...askForLetter(arrangement, piece, alphabet, (next) => holding(state, next)),
    draw: () => ({ body: bodyOf(trial, layout), spoken: layout.status }),
  };
}

function benchOf(trial: Trial): Workbench<ReviewState> {
  const { state, turn, arrangement, context } = trial;
  const judge = judgeOf(state, context);
  // Every key tries hundreds of words, so the list is held in memory.
  const graph = context.wordData.graph(judge.list.id);
  const words = { has: (word: string) => judge.has(word), begins: (letters: string) => !!graph.follow(letters) };
  const unknown = (bad: readonly string[]): Result | undefined =>
    bad.length > 0 ? refuse(state, `${judge.list.name} does not have ${listed(bad, 'or')}.`) : undefined;
  const toTray = (piece = -1): Result => ({
    state: holding(
      state,
      changed(cleared(arrangement), piece, ({ tile }) => ({ tile, traded: true })),
      true,
    ),
    setLine: '',
  });
  return {
    position: { setup: state.setup, board: turn.board, rack: turn.rack, words, places: 'lit' },
    arrangement,
    arrange: (next) => holding(state, next),
    play: ({ placement, score, doubtful }) =>
      unknown(doubtful) ?? graded(trial, { type: 'play', placement, score: score.total }),
    refuseWord: (word) => unknown(judge.has(word) ? [] : [word]),
    idle: () => refuse(state, 'Type a word, or put tiles on the board.'),
    toTray: mostToExchange(trial) > 0 ? toTray : undefined,
  };
}

function handCommands(trial: Trial, isBusy: boolean): Command<ReviewState>[] {
  const { state, arrangement, context } = trial;
  const group = isBusy ? 'more' : 'key';
  return [
    {
      action: command('/shuffle', 'Shuffle', 'Mix up the rack', { group, repeats: true }),
      run: () => ({ state: holding(state, shuffled(arrangement, context.random)) }),
    },
    {
      action: command('/swap', 'Swap', 'Try an exchange', { group, args: '[TILES]' }),
      aliases: ['/exchange'],
      unavailable: () => (mostToExchange(trial) > 0 ? undefined : 'The bag had too few tiles for an exchange.'),
      run: (_, tiles) =>
        tiles === ''
          ? { state: holding(state, cleared(arrangement), true), setLine: '' }
          : exchange({ ...trial, arrangement: cleared(arrangement) }, tiles),
    },
    { action: command('/pass', 'Pass', 'Try passing'), run: () => graded(trial, { type: 'pass' }) },
  ];
}

function drawingOf(trial: Trial, composer: Composer<ReviewState>): Pick<View, 'body' | 'spoken'> {
  const { turn, arrangement, context } = trial;
  const { draft, display } = context.frame;
  const { drawn, shown } = composer;
  const byHand = !drawn.offers && (drawn.drag !== undefined || isCommand(draft) || !/\p{L}/u.test(draft));
  const isCarrying = drawn.lifted !== undefined && shown.tiles.length === 0;
  const resting = isCarrying
    ? [info(drawn.drag ? 'Drop it on a square.' : `Now ${display.touch ? 'tap' : 'click'} a square.`)]
    : [info('Find your best move. Type a word, or drag tiles onto the board.'), info('Find your best move.')];
  const body = bodyOf(trial, {
    picture: {
      ...marksOf(shown, turn.board),
      refused: !shown.play || shown.play.doubtful.length > 0,
      draggable: byHand ? 'pending' : undefined,
    },
    hand: slotsOf(drawn, byHand ? '' : shown.tiles.map(({ tile }) => tile).join('') || shown.word),
    tray: mostToExchange(trial) > 0,
    status: (!isCarrying && composer.status) || resting,
    detail: (width, height) =>
      shown.play || drawn.offers ? composer.detail(width, height) : [muted('This changes nothing in the game.')],
  });
  const ways = 'Type a word to hear where it fits, or a play such as 8H QUIZ. /board reads the board.';
  return {
    body,
    spoken: composer.spoken ?? [info(`${titleOf(turn)}. Rack: ${spokenTiles(rackOf(arrangement))}. ${ways}`)],
  };
}

export function attemptQuestion(
  state: ReviewState,
  turn: Turn,
  arrangement: Arrangement,
  context: Context,
): Question<ReviewState> {
  const trial = { state, turn, arrangement, context };
  if (state.place.swapping) return swapQuestion(trial);
  const blank = unnamedBlank(arrangement);
  if (blank !== undefined) return blankQuestion(trial, blank);
  const composer = new Composer(benchOf(trial), context.frame);
  const { commands, ...composing } = composer.question;
  // Escape and Back clear a play in the making, and then leave.
  const own = composer.isBusy ? commands : commands.filter(({ action }) => action.text !== '/clear');
  return {
    prompt: 'Your word:',
    keypad: 'none',
    question: 'attempt',
    ...composing,
    ownsBar: true,
    commands: [...own, ...handCommands(trial, composer.isBusy)],
    back: composer.isBusy ? undefined : { run: () => ({ state: moved(state, { trying: undefined }), setLine: '' }) },
    draw: () => drawingOf(trial, composer),
  };
}
