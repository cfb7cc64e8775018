/** Making a play: by typing, by pointing, or both. */
import { centreOf, sameSquare } from '../../../scrabble/board.ts';
import type { PointerEvent } from '../../../terminal/screen.ts';
import { error, info } from '../../../terminal/text.ts';
import { squareOfTarget } from '../../board/picture.ts';
import { parseTypedPlay } from '../../composer/typed-play.ts';
import type { Context } from '../../shell/environment.ts';
import { changed, cleared, type Desk } from '../../composer/pieces.ts';
import type { ProgramEvent } from '../../shell/legacy.ts';
import { send } from '../table/sync.ts';
import {
  draggedPiece,
  dropped,
  picking,
  pressed,
  tappedForWord,
  tappedPiece,
  tappedSquare,
} from '../../composer/gestures.ts';
import { pieceOfTarget, TRAY_TARGET } from '../view/rack.ts';
import { positionOf, withDesk, type Hand } from '../table/seats.ts';
import type { Result, Scene, TableState } from '../state.ts';
import { waitingText } from '../view/status.ts';
import { lineOf, trialOf, type Trial } from '../../composer/composition.ts';
import { placeTarget, turnView } from '../turn-view.ts';

/** Commands that a newcomer types without their slash. They are words too, so they are only ever suggested. */
const BARE_COMMAND = /^(pass|swap|exchange|hint|shuffle|challenge|resign|help|quit)$/i;

function refuse(state: TableState, problem: string): Result {
  return { state, say: [error(problem)], keepLine: true };
}

function commit(state: TableState, hand: Hand, { play, problem }: Trial, context: Context): Result | Promise<Result> {
  if (!hand.own.may.move) return refuse(state, `Not your turn yet. ${waitingText(state.table, hand.game)}`);
  if (play) return send(state, hand.own, { type: 'play', placement: play.placement }, context);
  return refuse(state, problem ?? 'Type a word, or put tiles on the board.');
}

function enter(state: TableState, hand: Hand, text: string, context: Context): Result | Promise<Result> {
  const { desk, game } = hand;
  const position = positionOf(state.table, hand);
  const trial = trialOf(position, desk, text, state.hover);
  const typed = parseTypedPlay(text);
  // A bare number is a second press on the answer to a question that has gone.
  if (/^\d+$/.test(text)) return { state, say: [error('Type a word, or a play such as 8H QUIZ.')] };
  if ('problem' in typed) return refuse(state, typed.problem);
  if (typed.start && typed.letters === '' && trial.cursor) {
    const say = context.frame.display.reader ? [info(`Now type the word that starts there.`)] : [];
    return { state: withDesk(state, { ...cleared(desk), cursor: trial.cursor }), say };
  }
  // In Classic a word with no square yet may still be meant as a play.
  if (trial.problem && (position.words || desk.cursor) && BARE_COMMAND.test(text))
    return refuse(state, `${trial.problem} Did you mean /${text.toLowerCase()}?`);
  const unplaced = trial.word !== '' && !desk.cursor;
  if (unplaced && context.frame.display.reader) {
    if (trial.places.length > 0 && hand.own.may.move)
      return { state: { ...state, mode: { type: 'places', word: trial.word } } };
    if (!position.words)
      return refuse(state, `Add its first square, as in 8H ${trial.word} for across or H8 for down.`);
  } else if (unplaced && !position.words && !trial.play) {
    return {
      state: withDesk(state, { ...desk, cursor: { ...centreOf(game.board), across: true } }),
      setLine: text,
      say: [info(context.frame.display.touch ? 'Tap its first square.' : 'Click its first square, or use the arrows.')],
    };
  }
  return commit(state, hand, trial, context);
}

/** Tiles moved by hand take over from a typed word. */
function byHand(state: TableState, desk: Desk): Result {
  return { state: { ...withDesk(state, { ...desk, picked: undefined }), drag: undefined }, setLine: '' };
}

function drop(state: TableState, { desk, game, own }: Hand, { from, target }: PointerEvent): Result {
  const piece = draggedPiece(desk, from);
  const ended = { ...state, drag: undefined };
  if (piece === undefined) return { state: ended };
  if (target === TRAY_TARGET && own.may.exchange > 0) {
    const traded = changed(cleared(desk), piece, ({ tile }) => ({ tile, traded: true }));
    return byHand({ ...state, mode: { type: 'exchange' } }, traded);
  }
  const after = dropped(desk, game.board, piece, target);
  return squareOfTarget(target) ? byHand(state, after) : { state: withDesk(ended, after) };
}

function tap(
  state: TableState,
  hand: Hand,
  trial: Trial,
  target: string | undefined,
  context: Context,
): Result | Promise<Result> {
  const { desk, game } = hand;
  const square = squareOfTarget(target);
  const piece = pieceOfTarget(target);
  const place = trial.places.find((_, index) => placeTarget(index) === target);
  if (place) return { state: withDesk(state, picking(desk, place)) };
  if (piece !== undefined)
    return byHand(state, tappedPiece(trial.word === '' ? desk : cleared(desk), game.board, piece));
  if (target === TRAY_TARGET && hand.own.may.exchange > 0) {
    const { lifted = -1 } = desk;
    return byHand(
      { ...state, mode: { type: 'exchange' } },
      changed(cleared(desk), lifted, ({ tile }) => ({ tile, traded: true })),
    );
  }
  if (!square) return { state };
  if (trial.word === '') {
    const typed = parseTypedPlay(context.frame.draft);
    // A square that was typed gives way to the one tapped, and the word stays.
    if ('problem' in typed || !typed.start) return { state: withDesk(state, tappedSquare(desk, game.board, square)) };
    const across = sameSquare(typed.start, square) ? !typed.start.across : typed.start.across;
    return { state: withDesk(state, { ...desk, cursor: { ...square, across } }), setLine: lineOf(typed.letters) };
  }
  const after = tappedForWord(desk, positionOf(state.table, hand), trial, square);
  return after === 'play' ? commit(state, hand, trial, context) : { state: withDesk(state, after) };
}

function update(
  state: TableState,
  hand: Hand,
  event: ProgramEvent,
  context: Context,
): Result | Promise<Result> | undefined {
  const { desk, game } = hand;
  const trial = (): Trial => trialOf(positionOf(state.table, hand), desk, context.frame.draft, state.hover);
  switch (event.type) {
    case 'line':
      return enter(state, hand, event.text, context);
    case 'edit':
      return {
        state: {
          ...withDesk(state, { ...desk, picked: undefined, lifted: undefined }),
          hover: undefined,
          drag: undefined,
        },
      };
    case 'key':
      return { state: { ...withDesk(state, pressed(desk, game.board, trial(), event.key)), hover: undefined } };
    case 'pointer':
      if (event.phase === 'hover') return { state: { ...state, hover: squareOfTarget(event.target) } };
      if (event.phase === 'drag') return { state: { ...state, drag: { from: event.from ?? '', over: event.target } } };
      return event.phase === 'drop' ? drop(state, hand, event) : tap(state, hand, trial(), event.target, context);
    case 'command':
      if (event.name === '/ok') return commit(state, hand, trial(), context);
      return event.name === '/clear' ? byHand(state, cleared(desk)) : undefined;
    default:
      return undefined;
  }
}

export function turnScene(hand: Hand): Scene {
  return {
    view: (state, context) => turnView(state, hand, context),
    update: (state, event, context) => update(state, hand, event, context),
  };
}
