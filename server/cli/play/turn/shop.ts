/** Buying special tiles, and laying them. */
import { isOnBoard, sameSquare, squareName, type Square, type Start } from '../../../scrabble/board.ts';
import { SPECIAL_KINDS } from '../../../scrabble/events.ts';
import { SPECIALS, type SpecialKind } from '../../../scrabble/specials.ts';
import type { TableCommand } from '../../../services/tables/contract.ts';
import { command, press } from '../../../terminal/actions.ts';
import { heading, info, muted, strong, type Line } from '../../../terminal/text.ts';
import { counted, listed } from '../../../text/prose.ts';
import { wholeNumber } from '../../../text/typed.ts';
import { tapering } from '../../board/panels.ts';
import { squareOfTarget } from '../../board/picture.ts';
import { ARROWS, movedCursor } from '../../composer/gestures.ts';
import { parseTypedPlay } from '../../composer/typed-play.ts';
import type { Context } from '../../shell/environment.ts';
import { confirmation } from '../../shell/overlay.ts';
import { refuse, type Option } from '../../shell/program.ts';
import { menuQuestion } from '../../shell/question.ts';
import {
  inMode,
  type PlayQuestion,
  type PlayReply,
  type PlayState,
  type TableOutcome,
  type TableState,
} from '../state.ts';
import { backToTurn, withArrangement, type Hand } from '../table/seats.ts';
import { send } from '../table/sync.ts';
import { boardBody } from '../view/layout.ts';
import { slotsOf } from '../view/rack.ts';

/** Neither uses up the turn, so the player returns to it. */
async function sendAside(
  state: TableState,
  hand: Hand,
  move: TableCommand,
  news: string,
  context: Context,
): Promise<TableOutcome> {
  const outcome = await send(state, hand.own, move, context);
  return outcome.keepLine
    ? outcome
    : { ...outcome, ...backToTurn(outcome.state, hand), say: [info(news)], setLine: '' };
}

export function readyKinds({ own }: Hand): SpecialKind[] {
  return SPECIAL_KINDS.filter((kind) => own.specialsInHand.some((tile) => tile.kind === kind && tile.ready));
}

/** What a seat holds and has laid, as a sentence or two; empty if nothing. */
export function describeSpecials({ own }: Hand): string {
  const held = own.specialsInHand.map(({ kind, ready }) => SPECIALS[kind].name + (ready ? '' : ' (next turn)'));
  const laid = own.specialsLaid.map((tile) => `${SPECIALS[tile.kind].name} on ${squareName(tile)}`);
  return [held.length > 0 ? `To lay: ${listed(held)}.` : '', laid.length > 0 ? `Laid: ${listed(laid)}.` : '']
    .join(' ')
    .trim();
}

function layOptions(state: TableState, hand: Hand): Option<PlayState>[] {
  return readyKinds(hand).map((kind) => ({
    label: `Lay your ${SPECIALS[kind].name}`,
    button: `Lay ${SPECIALS[kind].name}`,
    choose: () => backToTurn(state, hand, { type: 'lay', kind }),
  }));
}

export function specialsQuestion(state: TableState, hand: Hand): PlayQuestion {
  const options = layOptions(state, hand);
  return {
    ...menuQuestion({ title: 'Which do you lay?', options, back: () => inMode(state) }),
    // Scripts know these options by their numbers in the shop.
    line: (text) => options[(wholeNumber(text) ?? 0) - SPECIAL_KINDS.length - 1]?.choose(),
  };
}

export function shopQuestion(state: TableState, hand: Hand, context: Context): PlayQuestion {
  const goods = SPECIAL_KINDS.map((kind): Option<PlayState> => {
    const { name, price, effect } = SPECIALS[kind];
    const buy = (): PlayReply =>
      sendAside(state, hand, { type: 'buy', kind }, `${name} bought. Lay it next turn.`, context);
    const query = confirmation(`Buy a ${name} for ${price} points?`, 'Yes, buy it', 'No, keep the points', buy);
    return {
      label: `${name}, ${price} points`,
      button: `${name} ${price}`,
      also: [name],
      note: effect,
      choose: () => ({ state, askFirst: { ...query, onlyIfTapped: true } }),
    };
  });
  return menuQuestion({
    title: `Shop: you have ${counted(hand.game.scores[hand.own.seat] ?? 0, 'point')}`,
    notes: [muted('Only you see where you lay one. It fires when any letter covers it.')],
    options: [...goods, ...layOptions(state, hand)],
    back: () => inMode(state),
  });
}

export function layQuestion(state: TableState, hand: Hand, kind: SpecialKind, context: Context): PlayQuestion {
  const { game, own, arrangement } = hand;
  const { draft, display } = context.frame;
  const { name, effect } = SPECIALS[kind];
  const aimed = (text: string): Square | undefined => {
    const typed = parseTypedPlay(text);
    if ('problem' in typed || typed.letters !== '') return undefined;
    const square = typed.start ?? (typed.claimed === undefined ? arrangement.cursor : undefined);
    return square && isOnBoard(game.board, square) ? { row: square.row, col: square.col } : undefined;
  };
  const lay = (square: Square | undefined): PlayReply =>
    square
      ? sendAside(
          state,
          hand,
          { type: 'lay', kind, square },
          `${name} laid on ${squareName(square)}. Now your word.`,
          context,
        )
      : refuse(state, 'Type a square on the board, such as H8.');
  const aim = (cursor: Start): PlayReply => ({
    state: withArrangement(state, own, { ...arrangement, cursor }),
    setLine: '',
  });
  const back = (): PlayReply => ({ ...backToTurn(state, hand), setLine: '' });
  const shown = aimed(draft);
  return {
    prompt: `Square for ${name}:`,
    keypad: 'none',
    live: true,
    ownsBar: true,
    commands: [
      {
        action: command('/ok', 'Lay it', 'Lay it on the square shown', {
          group: shown ? 'key' : 'hidden',
          shortcut: 'enter',
        }),
        run: () => lay(shown),
      },
      ...Object.keys(ARROWS).map((key) => ({
        action: press(key, key, 'Move the tile', 'hidden'),
        run: () => aim(movedCursor(shown && { ...shown, across: true }, game.board, key)),
      })),
    ],
    back: { label: 'Cancel', run: back },
    enter: () => (shown ? lay(shown) : back()),
    line: (text) => lay(aimed(text)),
    point({ phase, target }) {
      const square = phase === 'tap' ? squareOfTarget(target) : undefined;
      if (!square) return { state };
      return shown && sameSquare(shown, square) ? lay(square) : aim({ ...square, across: true });
    },
    draw() {
      const status = shown
        ? tapering(
            strong(`${name} on ${squareName(shown)}`),
            muted(display.touch ? ' · tap it again' : ' · Enter lays it'),
          )
        : tapering(info('Choose an empty square'), info(` for ${name}`));
      const picture = { pending: shown && [{ ...shown, tile: '!' }] };
      const detail = (): Line[] => [heading(name), info(effect)];
      return {
        body: boardBody(state, game, { picture, slots: slotsOf(arrangement, ''), status, detail }, context),
        spoken: [info(`Type an empty square for ${name}, such as H8, or Enter alone to go back.`)],
      };
    },
  };
}
