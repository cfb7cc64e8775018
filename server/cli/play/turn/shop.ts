/** Buying special tiles, and laying them. */
import { isOnBoard, parseStart, sameSquare, squareName, type Square } from '../../../scrabble/board.ts';
import { SPECIAL_KINDS } from '../../../scrabble/events.ts';
import { SPECIALS, type SpecialKind } from '../../../scrabble/specials.ts';
import { command, press } from '../../../terminal/actions.ts';
import { error, heading, info, muted, strong, type Line } from '../../../terminal/text.ts';
import { counted, listed } from '../../../text/prose.ts';
import { squareOfTarget } from '../../board/picture.ts';
import type { Context } from '../../shell/environment.ts';
import { boardBody } from '../view/layout.ts';
import { cleared } from '../../composer/pieces.ts';
import { send } from '../table/sync.ts';
import { ARROWS, movedCursor } from '../../composer/gestures.ts';
import { BACK, menuScene } from '../menu-scene.ts';
import type { Option } from '../menu.ts';
import { slotsOf } from '../view/rack.ts';
import { withDesk, type Hand } from '../table/seats.ts';
import { USUAL, type Result, type Scene, type TableState } from '../state.ts';
import { tapering } from '../view/status.ts';

async function buy(state: TableState, { own }: Hand, kind: SpecialKind, context: Context): Promise<Result> {
  const result = await send(state, own, { type: 'buy', kind }, context);
  if (result.keepLine) return result;
  const say = [info(`${SPECIALS[kind].name} bought. Lay it next turn.`)];
  return { ...result, state: { ...result.state, mode: USUAL }, say };
}

export function startLaying(state: TableState, { desk }: Hand, kind: SpecialKind): Result {
  return { state: { ...withDesk(state, cleared(desk)), mode: { type: 'lay', kind } }, setLine: '' };
}

export function readyKinds({ own }: Hand): SpecialKind[] {
  return SPECIAL_KINDS.filter((kind) => own.specialsInHand.some((tile) => tile.kind === kind && tile.ready));
}

/** What a seat holds and has laid, as a sentence or two; empty if nothing. */
export function describeSpecials({ own }: Hand): string {
  const held = own.specialsInHand.map(({ kind, ready }) => SPECIALS[kind].name + (ready ? '' : ' (next turn)'));
  const laid = own.specialsLaid.map((tile) => `${SPECIALS[tile.kind].name} on ${squareName(tile)}`);
  return [
    held.length > 0 ? `To lay: ${listed(held, 'and')}.` : '',
    laid.length > 0 ? `Laid: ${listed(laid, 'and')}.` : '',
  ]
    .join(' ')
    .trim();
}

export function shopScene(hand: Hand): Scene {
  return menuScene((state, context) => {
    const goods = SPECIAL_KINDS.map((kind): Option => {
      const { name, price, effect } = SPECIALS[kind];
      return {
        label: `${name}, ${price} points`,
        button: `${name} ${price}`,
        note: effect,
        choose: () => buy(state, hand, kind, context),
      };
    });
    const owned = readyKinds(hand).map((kind): Option => ({
      label: `Lay your ${SPECIALS[kind].name}`,
      button: `Lay ${SPECIALS[kind].name}`,
      choose: () => startLaying(state, hand, kind),
    }));
    const points = counted(hand.game.scores[hand.own.seat] ?? 0, 'point');
    return {
      title: `Shop: you have ${points}`,
      intro: [muted('Only you see where you lay one. It fires when any letter covers it.')],
      options: [...goods, ...owned],
    };
  });
}

async function lay(
  state: TableState,
  { own, desk }: Hand,
  kind: SpecialKind,
  square: Square,
  context: Context,
): Promise<Result> {
  const { row, col } = square;
  const result = await send(withDesk(state, cleared(desk)), own, { type: 'lay', kind, square: { row, col } }, context);
  if (result.keepLine) return result;
  const say = [info(`${SPECIALS[kind].name} laid on ${squareName(square)}. Now your word.`)];
  return { ...result, state: { ...result.state, mode: USUAL }, say, setLine: '' };
}

export function layScene(hand: Hand, kind: SpecialKind): Scene {
  const { game, desk } = hand;
  const { name, effect } = SPECIALS[kind];
  const aimed = (text: string): Square | undefined => {
    const square = text.trim() === '' ? desk.cursor : parseStart(text.replaceAll(' ', ''));
    return square && isOnBoard(game.board, square) ? square : undefined;
  };
  return {
    view(state, context) {
      const square = aimed(context.frame.draft);
      const status = square
        ? tapering(
            strong(`${name} on ${squareName(square)}`),
            muted(context.frame.display.touch ? ' · tap it again' : ' · Enter lays it'),
          )
        : tapering(info('Choose an empty square'), info(` for ${name}`));
      const picture = { pending: square && [{ ...square, tile: '!' }] };
      const detail = (): Line[] => [heading(name), info(effect)];
      return {
        layout: 'full',
        body: boardBody(state, game, { picture, slots: slotsOf(desk, ''), status, detail }, context),
        spoken: [info(`Type an empty square for ${name}, such as H8, or Enter alone to go back.`)],
        prompt: `Square for ${name}:`,
        actions: [
          command('/ok', 'Lay it', 'Lay it on the square shown', {
            group: square ? 'key' : 'hidden',
            shortcut: 'enter',
          }),
          { ...BACK, label: 'Cancel' },
          ...Object.keys(ARROWS).map((key) => press(key, key, 'Move the tile', 'hidden')),
        ],
        live: true,
      };
    },
    update(state, event, context) {
      const back = { state: { ...withDesk(state, cleared(desk)), mode: USUAL }, setLine: '' };
      if (event.type === 'key')
        return { state: withDesk(state, { ...desk, cursor: movedCursor(desk.cursor, game.board, event.key) }) };
      if (event.type === 'pointer') {
        const square = event.phase === 'tap' ? squareOfTarget(event.target) : undefined;
        if (!square) return { state };
        if (desk.cursor && sameSquare(desk.cursor, square)) return lay(state, hand, kind, square, context);
        return { state: withDesk(state, { ...desk, cursor: { ...square, across: true } }), setLine: '' };
      }
      if (event.type === 'command' && event.name !== '/ok') return back;
      if (event.type !== 'line' && event.type !== 'command') return undefined;
      const text = event.type === 'line' ? event.text : context.frame.draft;
      const square = aimed(text);
      if (square) return lay(state, hand, kind, square, context);
      return text === '' ? back : { state, say: [error('Type a square on the board, such as H8.')], keepLine: true };
    },
  };
}
