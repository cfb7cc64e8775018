/** The commands of a game under way. Each is always there to type, and comes within reach when it is of use. */
import { laidTiles, placementName } from '../../../scrabble/placement.ts';
import { sortTiles } from '../../../scrabble/rack.ts';
import type { TableView } from '../../../services/tables/view-contract.ts';
import { command, type Action } from '../../../terminal/actions.ts';
import { error, info } from '../../../terminal/text.ts';
import type { Context } from '../../shell/environment.ts';
import { CHAT, SAY } from './chat.ts';
import { agreeToEnd, challenge } from './consent.ts';
import { arranged, cleared, laidOut, rackOf, shuffled, withTraded } from '../../composer/pieces.ts';
import { exchange, whyNoExchange } from '../turn/exchange.ts';
import { catchUp, send } from './sync.ts';
import { inviteAction } from './invitation.ts';
import { spokenTiles } from '../view/rack.ts';
import { reportActions } from './reports.ts';
import { handOf, ownSeats, seatName, seatsThatMay, sharesScreen, withDesk, type Hand } from './seats.ts';
import { readyKinds, startLaying } from '../turn/shop.ts';
import type { Result, TableState } from '../state.ts';

export const NEW_GAME = command('/new', 'New game', 'Start or resume another game; this one is kept');
export const LOOKUP_ACTIONS = [
  command('/lookup', 'Look up', "Show a word's validity and meaning", { args: 'WORD' }),
  command('/twos', 'Two-letter words', 'List the two-letter words'),
];

/** The seat that has held the game up for long enough to be given to the computer. */
export function overdueSeat({ game }: TableView, nowMs: number): number | undefined {
  return game?.mine.length ? game.handOver.find(({ fromMs }) => fromMs <= nowMs)?.seat : undefined;
}

/** While `busy` with a play or a question, the bar is left to that. */
export function gameActions(state: TableState, context: Context, busy: boolean): Action[] {
  const { table } = state;
  const { reader, touch } = context.frame.display;
  const hand = handOf(state);
  const may = hand?.own.may;
  const anyMay = (ability: Parameters<typeof seatsThatMay>[1]): boolean => seatsThatMay(table, ability).length > 0;
  const near = (useful: boolean | undefined, inReach = true): { group: Action['group'] } => ({
    group: !useful ? 'hidden' : inReach && !busy ? 'key' : 'more',
  });
  const crowded = touch && (table.online || table.options.specials);
  const seated = [
    command('/reclaim', 'Take my seat back', 'Take your seat back from the computer', near(anyMay('reclaim'))),
    command('/challenge', 'Challenge', 'Challenge the last play', near(anyMay('challenge'))),
    ...(table.online
      ? [
          command(
            '/replace',
            'Let the computer play',
            "Give an absent player's seat to the computer",
            near(overdueSeat(table, context.nowMs()) !== undefined),
          ),
        ]
      : []),
    ...(table.options.specials
      ? [
          command(
            '/lay',
            'Lay special',
            'Lay a special tile that you have bought',
            near(hand && may?.lay && readyKinds(hand).length > 0),
          ),
          command('/shop', 'Shop', 'Spend points on a special tile', near(may?.buy)),
        ]
      : []),
    command('/shuffle', 'Shuffle', 'Mix up your rack', { ...near(hand !== undefined), repeats: true }),
    command('/swap', 'Swap', 'Exchange tiles with the bag, as your turn', {
      args: '[TILES]',
      ...near((may?.exchange ?? 0) > 0),
    }),
    command('/exchange', 'Exchange', 'The same as /swap', { args: '[TILES]', group: 'hidden' }),
    command('/hint', 'Hint', 'Show a good move; the score sheet notes it', near(may?.move, !crowded)),
    // A slip of the thumb must not cost a turn.
    command('/pass', 'Pass', 'Give up this turn', near(may?.move, !touch)),
    command('/sort', 'Sort rack', 'Put your rack in order', near(hand !== undefined, false)),
    command('/rack', 'Read my rack', 'Read your rack, or put it in this order', { args: '[TILES]', ...near(reader) }),
    command('/end', 'End the game', 'End the game, if everyone agrees', near(anyMay('proposeEnd'), false)),
    command('/resign', 'Resign', 'Give up the game', near(anyMay('resign'), false)),
  ];
  return [
    ...(table.online ? [{ ...CHAT, ...near(true) }, SAY] : []),
    ...(ownSeats(table).length > 0 ? seated : []),
    ...reportActions(reader),
    // Under a challenge rule, knowing the words is the game.
    ...(table.options.rules.challenge === 'void' ? LOOKUP_ACTIONS : []),
    ...(table.online ? [{ ...inviteAction(context), group: 'more' as const }] : []),
    NEW_GAME,
  ];
}

async function hint(before: TableState, { own, desk, game }: Hand, context: Context): Promise<Result> {
  const advice = await context.services.call('tables.hint', {
    code: before.code,
    seat: own.seat,
    version: own.version,
  });
  const { state } = await catchUp(withDesk(before, cleared(desk)), context);
  if (advice.type === 'pass') return { state, say: [info('Hint: there is nothing to do but /pass.')] };
  if (advice.type === 'exchange') {
    const filled = withDesk({ ...state, mode: { type: 'exchange' } }, withTraded(cleared(desk), advice.tiles).desk);
    return { state: filled, setLine: '', say: [info(`Hint: exchange ${spokenTiles(advice.tiles)}.`)] };
  }
  const { placement, score } = advice;
  const say = [
    info(
      `Hint: ${placementName(game.board, placement)} for ${score}.${context.frame.display.touch ? '' : ' Enter plays it.'}`,
    ),
  ];
  return { state: withDesk(state, laidOut(desk, laidTiles(placement))), setLine: '', say };
}

function withRack(
  name: string,
  args: string,
  state: TableState,
  hand: Hand,
  context: Context,
): Result | Promise<Result> | undefined {
  const { desk, own } = hand;
  const showing = (next: Hand['desk'], aloud = context.frame.display.reader): Result => ({
    state: withDesk(state, next),
    say: aloud ? [info(`Rack: ${spokenTiles(rackOf(next))}.`)] : [],
  });
  const refuse = (reason: string): Result => ({ state, say: [error(reason)] });
  switch (name) {
    case '/shuffle':
      return showing(shuffled(desk, () => context.random()));
    case '/sort':
      return showing(arranged(desk, sortTiles(own.rack)));
    case '/rack':
      return args === '' ? showing(desk, true) : showing(arranged(desk, args.toUpperCase()));
    case '/pass':
      return send(state, own, { type: 'pass' }, context);
    case '/hint':
      return hint(state, hand, context);
    case '/swap':
    case '/exchange': {
      const obstacle = whyNoExchange(hand);
      if (obstacle) return refuse(obstacle);
      if (args !== '') return exchange(state, { ...hand, desk: cleared(desk) }, args, context);
      return { state: { ...withDesk(state, cleared(desk)), mode: { type: 'exchange' } }, setLine: '' };
    }
    case '/shop':
    case '/lay': {
      if (!own.may.buy && !own.may.lay) return refuse('The shop is open on your own turn.');
      const [kind, another] = readyKinds(hand);
      if (name === '/lay' && !kind) return refuse('Buy one in the /shop, a turn before.');
      return name === '/lay' && kind && !another
        ? startLaying(state, hand, kind)
        : { state: { ...state, mode: { type: 'shop' } }, setLine: '' };
    }
    default:
      return undefined;
  }
}

/** Round one screen it is the player whose turn it is who resigns. */
function resigning({ table }: TableState): ReturnType<typeof ownSeats>[number] | undefined {
  return seatsThatMay(table, 'resign').find(({ may }) => may.move || !sharesScreen(table));
}

export function runGameCommand(
  name: string,
  args: string,
  state: TableState,
  context: Context,
): Result | Promise<Result> {
  const { table } = state;
  const [first] = ownSeats(table);
  const ask = (question: string, yes: string): Result => ({
    state,
    confirm: { question, yes, no: 'No, play on', token: name },
  });
  const hand = handOf(state);
  if (name === '/challenge') return challenge(state, context);
  if (name === '/reclaim' && first)
    return send(state, seatsThatMay(table, 'reclaim')[0] ?? first, { type: 'reclaim' }, context);
  if (name === '/replace' && first) {
    const target = overdueSeat(table, context.nowMs()) ?? table.game?.handOver[0]?.seat;
    if (target === undefined) return { state, say: [error('Nobody is holding the game up.')] };
    return send(state, seatsThatMay(table, 'resign')[0] ?? first, { type: 'handOver', target }, context);
  }
  if (name === '/end') {
    if (seatsThatMay(table, 'proposeEnd').length === 0)
      return { state, say: [error('You cannot propose that just now.')] };
    const question = table.online
      ? 'Ask the others to end the game now?'
      : sharesScreen(table)
        ? 'Does everyone agree to end the game now?'
        : 'End the game now?';
    return ask(`${question} Tiles left on racks count against their players.`, 'Yes, end it');
  }
  const resigner = name === '/resign' ? resigning(state) : undefined;
  if (resigner)
    return ask(
      sharesScreen(table) ? `Does ${seatName(table, resigner.seat)} resign?` : 'Resign this game?',
      'Yes, resign',
    );
  return (
    (hand && withRack(name, args, state, hand, context)) ?? {
      state,
      say: [error('That is for your own turn, once your tiles are showing.')],
    }
  );
}

export function runConfirmed(token: string, state: TableState, context: Context): Result | Promise<Result> {
  if (token === '/end') return agreeToEnd(state, context);
  const own = resigning(state);
  return own ? send(state, own, { type: 'resign' }, context) : { state };
}
