/** The screen on which a play is made, or prepared while it is someone else's turn. */
import { describeBadWords } from '../../../scrabble/wording.ts';
import { orNothing } from '../../../services/failure.ts';
import type { GameView, TableView } from '../../../services/tables/view-contract.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { error, heading, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { isCommand } from '../../../text/typed.ts';
import { hasWords } from '../../../words/catalogue.ts';
import type { Judge } from '../../../words/judge.ts';
import { tapering } from '../../board/panels.ts';
import { changed, cleared, rackOf } from '../../composer/arrangement.ts';
import { Composer, type Workbench } from '../../composer/composer.ts';
import type { Position } from '../../composer/places.ts';
import { marksOf } from '../../composer/preview.ts';
import { howToAllow } from '../../house/commands.ts';
import { ageNotes } from '../../house/judging.ts';
import type { Context } from '../../shell/environment.ts';
import { refuse } from '../../shell/program.ts';
import { noteRefusals } from '../../study/refusals.ts';
import {
  inMode,
  type PlayQuestion,
  type PlayReply,
  type PlayState,
  type TableOutcome,
  type TableState,
} from '../state.ts';
import { newsStatus } from '../table/news.ts';
import { deadlineClause, seatName, sharesScreen, waitingText, withArrangement, type Hand } from '../table/seats.ts';
import { send } from '../table/sync.ts';
import { boardBody, type TableLayout } from '../view/layout.ts';
import { slotsOf, spokenTiles } from '../view/rack.ts';
import { judgeOf } from '../words.ts';

const PASS_WARNING = 'If you pass, the game ends.';

function positionOf({ options }: TableView, { game, own }: Hand, judge: Judge, { wordData }: Context): Position {
  const position = { setup: game.setup, board: game.board, rack: own.rack };
  if (options.style !== 'casual' || !wordData.find(options.rules.list)) return { ...position, places: 'hidden' };
  // Every key tries hundreds of words, so the list is held in memory.
  const graph = hasWords(judge.list) ? wordData.graph(judge.list.id) : undefined;
  const words = { has: (word: string) => judge.has(word), begins: (letters: string) => !!graph?.follow(letters) };
  return { ...position, words, places: 'lit' };
}

/** Says what the referee would, and why a word may be fair all the same. Nothing if all are good, or may be tried. */
function refusal(
  state: TableState,
  { game, own }: Hand,
  formed: readonly string[],
  judge: Judge,
  context: Context,
): Promise<TableOutcome> | undefined {
  const { hosting, options } = state.table;
  const refused = [...new Set(formed)].filter((word) => !judge.has(word));
  if (refused.length === 0 || options.rules.challenge !== 'void' || !context.wordData.find(options.rules.list))
    return undefined;
  const say = [
    error(describeBadWords(refused, judge.house)),
    ...ageNotes(refused, judge, context.wordData).map(info),
    ...(hosting ? howToAllow(refused, context) : []),
  ];
  const attempt = { code: state.table.code, seat: own.seat, board: game.board, rack: own.rack, words: refused };
  return noteRefusals(attempt, context.services)
    .catch(orNothing)
    .then(() => ({ state: { ...state, refused }, say, keepLine: true }));
}

function guide({ options }: TableView, game: GameView, { display }: Frame): Line[] {
  if (game.sheet.length > game.scores.length) return [];
  const tap = display.touch ? 'tap' : 'click';
  const typing =
    options.style === 'casual'
      ? 'Type a word: every place where it fits lights up with its score.'
      : `Type a word, then ${tap} its first square.`;
  return [heading('To play'), info(typing), muted(`Or drag tiles to the board, or ${tap} a tile and then a square.`)];
}

/** What has just happened, or what is awaited, while nothing is being composed. */
function restingStatus(table: TableView, { game, own }: Hand, context: Context): Line[] {
  if (!own.may.move) {
    const waiting = muted(waitingText(table, game, context));
    const news = newsStatus(game, waiting, [waiting]);
    // Short of room, a player needs no reminder of their own move.
    return game.sheet.at(-1)?.player === own.seat
      ? [...news.slice(0, 1), waiting, muted(game.held ? 'Waiting for it to be accepted.' : 'Waiting…')]
      : news;
  }
  if (game.passEnds) {
    const warning = menu(PASS_WARNING);
    return [...newsStatus(game, warning, []).slice(0, 1), warning, menu('Pass ends it')];
  }
  const openings = [
    'You start. Type a word, or drag tiles onto the board.',
    'Type a word, or drag tiles up.',
    'You start.',
  ];
  return newsStatus(game, strong(`Your turn${deadlineClause(game, context)}.`), openings.map(info));
}

function spokenTurn(table: TableView, { game, own, arrangement }: Hand, name: string, context: Context): Line[] {
  if (!own.may.move) return [info(waitingText(table, game, context))];
  const ways =
    table.options.style === 'casual'
      ? 'Type a word to hear where it fits, or a play such as 8H QUIZ.'
      : 'Type a play such as 8H QUIZ.';
  return [
    info(`${name} turn${deadlineClause(game, context)}. Rack: ${spokenTiles(rackOf(arrangement))}.`),
    ...(game.passEnds ? [info(PASS_WARNING)] : []),
    ...(game.sheet.length < game.scores.length ? [info(`${ways} /board reads the board, and /help the rest.`)] : []),
  ];
}

function layoutOf({ table }: TableState, hand: Hand, composer: Composer<PlayState>, context: Context): TableLayout {
  const { frame } = context;
  const { game, own } = hand;
  const { drawn, shown } = composer;
  const isTyped = !drawn.drag && !isCommand(frame.draft) && /[a-zÀ-ž]/i.test(frame.draft);
  const byHand = !isTyped && !drawn.offers;
  const carrying = drawn.drag
    ? [muted('Drop it on a square.')]
    : tapering(info(`Now ${frame.display.touch ? 'tap' : 'click'} a square`), muted(', or a tile to move it there'));
  const isCarrying = drawn.lifted !== undefined && shown.tiles.length === 0;
  return {
    picture: {
      ...marksOf(shown, game.board),
      refused: !shown.play || shown.play.doubtful.length > 0,
      draggable: byHand ? 'pending' : undefined,
    },
    slots: slotsOf(drawn, byHand ? '' : shown.tiles.map(({ tile }) => tile).join('') || shown.word),
    tray: own.may.exchange > 0,
    status: isCarrying ? carrying : (composer.status ?? restingStatus(table, hand, context)),
    detail: (width, height) => (shown.play ? composer.detail(width, height) : guide(table, game, frame)),
  };
}

export function turnQuestion(state: TableState, hand: Hand, context: Context): PlayQuestion {
  const { table } = state;
  const { game, own, arrangement } = hand;
  const toTray = (piece = -1): PlayReply => {
    const traded = changed(cleared(arrangement), piece, ({ tile }) => ({ tile, traded: true }));
    return inMode(withArrangement(state, own, traded), { type: 'exchange' });
  };
  const judge = judgeOf(state, context);
  const bench: Workbench<PlayState> = {
    position: positionOf(table, hand, judge, context),
    arrangement,
    arrange: (next) => ({ ...withArrangement(state, own, next), refused: undefined }),
    play: ({ placement, score }) =>
      refusal(
        state,
        hand,
        score.words.map(({ word }) => word),
        judge,
        context,
      ) ?? send(state, own, { type: 'play', placement }, context),
    refuseWord: (word) => refusal(state, hand, [word], judge, context),
    notYet: own.may.move ? undefined : `Not your turn yet. ${waitingText(table, game, context)}`,
    idle: () => refuse(state, 'Type a word, or put tiles on the board.'),
    toTray: own.may.exchange > 0 ? toTray : undefined,
  };
  const composer = new Composer(bench, context.frame);
  const name = sharesScreen(table) ? `${seatName(table, own.seat)}, your` : 'Your';
  return {
    prompt: own.may.move ? `${name} word:` : 'Try a word while you wait:',
    keypad: 'none',
    question: 'word',
    ...composer.question,
    draw: () => ({
      body: boardBody(state, game, layoutOf(state, hand, composer, context), context),
      spoken: composer.spoken ?? spokenTurn(table, hand, name, context),
    }),
  };
}
