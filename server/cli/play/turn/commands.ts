/** The commands of a player whose rack is showing. */
import { sortTiles } from '../../../scrabble/rack.ts';
import { ONLY_ALONE } from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { info } from '../../../terminal/text.ts';
import { cleared, inOrder, rackOf, shuffled, type Arrangement } from '../../composer/arrangement.ts';
import { confirmation } from '../../shell/overlay.ts';
import type { Command } from '../../shell/program.ts';
import { inMode, type PlayReply, type PlayState, type TableState } from '../state.ts';
import { backToTurn, sharesScreen, withArrangement, type Hand } from '../table/seats.ts';
import { send } from '../table/sync.ts';
import { spokenTiles } from '../view/rack.ts';
import { hint, showBest } from './advice.ts';
import { exchange, typedTiles, whyNoExchange } from './exchange.ts';
import { readyKinds } from './shop.ts';

export interface WithHand {
  readonly state: TableState;
  readonly hand: Hand;
}

const TURN = { section: 'turn' } as const;
const KEY = { ...TURN, group: 'key' } as const;

function reordered({ state, hand }: WithHand, arrangement: Arrangement, aloud: boolean): PlayReply {
  const say = aloud ? [info(`Rack: ${spokenTiles(rackOf(arrangement))}.`)] : [];
  return { state: withArrangement(state, hand.own, arrangement), say };
}

function onOwnTurn({ hand }: WithHand): string | undefined {
  return hand.own.may.move ? undefined : 'That is for your own turn.';
}

function whyNoShop({ state, hand }: WithHand): string | undefined {
  if (!state.table.options.specials) return 'This game has no special tiles.';
  return hand.own.may.buy || hand.own.may.lay ? undefined : 'The shop is open on your own turn.';
}

export const HAND_COMMANDS: readonly Command<WithHand, PlayState>[] = [
  {
    action: command('/lay', 'Lay special', 'Lay a special tile that you have bought', KEY),
    unavailable: (at) =>
      whyNoShop(at) ?? (readyKinds(at.hand).length > 0 ? undefined : 'Buy one in the /shop, a turn before.'),
    run({ state, hand }) {
      const [kind, another] = readyKinds(hand);
      return backToTurn(state, hand, kind && !another ? { type: 'lay', kind } : { type: 'specials' });
    },
  },
  {
    action: command('/shop', 'Shop', 'Spend points on a special tile', KEY),
    unavailable: whyNoShop,
    run: ({ state }) => inMode(state, { type: 'shop' }),
  },
  {
    action: command('/shuffle', 'Shuffle', 'Mix up your rack', { ...KEY, repeats: true }),
    run: (at, _, { random, frame }) => reordered(at, shuffled(at.hand.arrangement, random), frame.display.reader),
  },
  {
    action: command('/swap', 'Swap', 'Exchange tiles with the bag, as your turn', { ...KEY, args: '[TILES]' }),
    aliases: ['/exchange'],
    unavailable: ({ hand }) => whyNoExchange(hand),
    run: ({ state, hand }, tiles, context) =>
      tiles === ''
        ? backToTurn(state, hand, { type: 'exchange' })
        : exchange(state, { ...hand, arrangement: cleared(hand.arrangement) }, tiles, context),
  },
  {
    action: command('/hint', 'Hint', 'Show a good move; the score sheet notes it', TURN),
    button: ({ state: { table } }, { frame }) =>
      frame.display.touch && (table.online || table.options.specials) ? {} : KEY,
    unavailable: onOwnTurn,
    run: ({ state, hand }, _, context) => hint(state, hand, context),
  },
  {
    action: command('/best', 'Best plays', 'List the best few plays; the score sheet notes it', TURN),
    button: (_, { frame }) => (frame.display.touch ? {} : KEY),
    unavailable: (at) => onOwnTurn(at) ?? (at.hand.own.may.seeBest ? undefined : ONLY_ALONE),
    run: ({ state, hand }, _, context) => showBest(state, hand, context),
  },
  {
    action: command('/hide', 'Hide tiles', 'Turn your tiles face down again', KEY),
    unavailable: ({ state }) => (sharesScreen(state.table) ? undefined : 'Only your screen shows your tiles.'),
    run: ({ state }) => ({ state: { ...state, shown: undefined } }),
  },
  {
    action: command('/pass', 'Pass', 'Give up this turn', TURN),
    button: (_, { frame }) => (frame.display.touch ? {} : KEY),
    unavailable: onOwnTurn,
    run({ state, hand: { game, own } }, _, context) {
      const question = game.passEnds ? 'Pass, and so end the game?' : 'Pass, and give up this turn?';
      const query = confirmation(question, 'Yes, pass', 'No, play on', () =>
        send(state, own, { type: 'pass' }, context),
      );
      return { state, askFirst: { ...query, onlyIfTapped: true } };
    },
  },
  {
    action: command('/sort', 'Sort rack', 'Put your rack in order', TURN),
    run: (at, _, { frame }) =>
      reordered(at, inOrder(at.hand.arrangement, sortTiles(at.hand.own.rack)), frame.display.reader),
  },
  {
    action: command('/rack', 'Read my rack', 'Read your rack, or put it in this order', { ...TURN, args: '[TILES]' }),
    button: (_, { frame }) => ({ group: frame.display.reader ? 'key' : 'hidden' }),
    run: (at, order, { frame }) =>
      reordered(at, inOrder(at.hand.arrangement, typedTiles(order, at.hand)), order === '' || frame.display.reader),
  },
];
