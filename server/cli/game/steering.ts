/** Taps and keys that choose a place. They take over from a typed one, which would otherwise still be the one played. */
import { isOnBoard } from '../../scrabble/board.ts';
import type { PointerEvent } from '../../terminal/screen.ts';
import { squareOfTarget } from '../board/picture.ts';
import { parseTypedPlay, withoutStart } from '../composer/typed-play.ts';
import type { Context } from '../shell/environment.ts';
import { moveTo, type Keeping, type Result } from './state.ts';
import { enterTurn, pickedOffer, pressKey, tapSquare } from './turns.ts';

function steered({ stage }: Keeping, result: Result, draft: string): Result {
  if (draft === '' || draft.trimStart().startsWith('/')) return result;
  if (stage.type === 'offers') return { ...result, setLine: '' };
  const word = stage.type === 'turn' ? withoutStart(draft) : draft;
  return word === draft ? result : { ...result, setLine: word };
}

export function steerByTap(state: Keeping, { target }: PointerEvent, context: Context): Result {
  const { draft } = context.frame;
  const { stage } = state;
  const square = squareOfTarget(target);
  if (square) return steered(state, tapSquare(state, square), draft);
  if (stage.type !== 'offers' || !target?.startsWith('offer ')) return { state };
  // The first tap previews a place, and a second plays it.
  const pick = Number(target.slice('offer '.length));
  const chosen: Keeping = { ...state, stage: { ...stage, pick } };
  const previewed = /^\s*\d*\s*$/.test(draft) && pick === pickedOffer(stage, draft);
  return steered(state, previewed ? enterTurn(chosen, '', context) : { state: chosen }, draft);
}

/** Tab after a typed square chooses it, and after a typed square and word turns the word. */
export function steerByKey(state: Keeping, key: string, { frame: { draft } }: Context): Result {
  const { stage } = state;
  const typed = parseTypedPlay(draft);
  if (stage.type !== 'turn' || 'problem' in typed || !typed.start) return steered(state, pressKey(state, key), draft);
  const { start, letters } = typed;
  const cursor = { ...start, across: letters === '' ? start.across : !start.across };
  return isOnBoard(state.journal.game.board, start)
    ? steered(state, moveTo(state, { ...stage, cursor }), draft)
    : { state };
}
