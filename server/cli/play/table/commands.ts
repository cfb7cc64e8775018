/** Play's commands, in the order of their buttons. */
import type { TableCommand } from '../../../services/tables/contract.ts';
import {
  describeWait,
  type Abilities,
  type GameView,
  type OwnSeat,
  type TableView,
} from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { error } from '../../../terminal/text.ts';
import { CHALLENGES } from '../../setup/settings.ts';
import { PORTABLE_EXPORT } from '../../board/exports.ts';
import { needing } from '../../shell/commands.ts';
import type { Context } from '../../shell/environment.ts';
import { confirmation } from '../../shell/overlay.ts';
import type { Command } from '../../shell/program.ts';
import { openSetup } from '../arriving.ts';
import type { PlayReply, PlayState, TableState } from '../state.ts';
import { HAND_COMMANDS, type WithHand } from '../turn/commands.ts';
import { WORD_COMMANDS } from '../words.ts';
import { openChat, say } from './chat.ts';
import { agreeToEnd, challenge } from './consent.ts';
import { COPY_LINK, copyLink, offerLink, SEND_LINK } from './invitation.ts';
import { unreadChat } from './news.ts';
import { REPORTS } from './reports.ts';
import { download, rematch, review, whyNoReview } from './result.ts';
import { SEAT_COMMAND } from './seat-link.ts';
import { backToTurn, handOf, isSeated, seatName, seatsThatMay, sharesScreen } from './seats.ts';
import { send } from './sync.ts';
import { TAKE_BACK } from './take-back.ts';

type AtTable = Command<TableState, PlayState>;

const KEY = { group: 'key' } as const;

/** Of the seats that hold the game up, the first that may be given to the computer. */
function slowestSeat({ game }: TableView): GameView['handOver'][number] | undefined {
  return game?.handOver.toSorted((a, b) => a.fromMs - b.fromMs)[0];
}

/** Round one screen it is the player whose turn it is who resigns. */
function resigning({ table }: TableState): OwnSeat | undefined {
  return seatsThatMay(table, 'resign').find(({ may }) => may.move || !sharesScreen(table));
}

function unless(ability: keyof Abilities, reason: string): (state: TableState) => string | undefined {
  return ({ table }) => (seatsThatMay(table, ability).length > 0 ? undefined : reason);
}

function asking(
  state: TableState,
  question: string,
  yes: string,
  act: () => PlayReply,
  onlyIfTapped = false,
): PlayReply {
  return { state, askFirst: { ...confirmation(question, yes, 'No, play on', act), onlyIfTapped } };
}

/** Sends a move from the first of this screen's seats that has the ability. */
function sendAs(state: TableState, ability: keyof Abilities, move: TableCommand, context: Context): PlayReply {
  const [own] = seatsThatMay(state.table, ability);
  return own ? send(state, own, move, context) : { state };
}

const URGENT: readonly AtTable[] = [
  {
    action: command('/reclaim', 'Take my seat back', 'Take your seat back from the computer', KEY),
    unavailable: unless('reclaim', 'You have your seat.'),
    run: (state, _, context) => sendAs(state, 'reclaim', { type: 'reclaim' }, context),
  },
  {
    action: command('/challenge', 'Challenge', 'Challenge the last play', KEY),
    unavailable: (state) =>
      state.table.options.rules.challenge === 'void'
        ? 'Here every word is checked for you.'
        : unless('challenge', 'There is no play to challenge.')(state),
    run(state, _, context) {
      const { game, options } = state.table;
      const play = game?.sheet.findLast(({ type }) => type === 'play')?.label;
      const question = `Challenge ${play}? ${CHALLENGES.note(options.rules.challenge)}.`;
      return asking(state, question, 'Yes, challenge it', () => challenge(state, context), true);
    },
  },
  {
    action: command('/replace', 'Let the computer play', "Give an absent player's seat to the computer"),
    button({ table }, { nowMs }) {
      const slowest = slowestSeat(table);
      const isOverdue = slowest && slowest.fromMs <= nowMs();
      return isOverdue ? { group: 'key', label: `Replace ${seatName(table, slowest.seat)}` } : { group: 'hidden' };
    },
    unavailable: ({ table }) => (slowestSeat(table) ? undefined : 'Nobody is holding the game up.'),
    run(state, _, context) {
      const { seat: target = 0, fromMs = 0 } = slowestSeat(state.table) ?? {};
      const name = seatName(state.table, target);
      if (fromMs > context.nowMs()) return { state, say: [error(describeWait(name, fromMs - context.nowMs()))] };
      const question = `Let the computer play for ${name}, starting with this turn? ${name} can take the seat back.`;
      const act = (): PlayReply => sendAs(state, 'resign', { type: 'handOver', target }, context);
      return asking(state, question, `Yes, replace ${name}`, act);
    },
  },
];

const ENDINGS: readonly AtTable[] = [
  {
    action: command('/end', 'End the game', 'End the game, if everyone agrees'),
    unavailable: unless('proposeEnd', 'You cannot propose that just now.'),
    run(state, _, context) {
      const { table } = state;
      const here = sharesScreen(table) ? 'Does everyone agree to end the game now?' : 'End the game now?';
      const question = `${table.online ? 'Ask the others to end the game now?' : here} Tiles left on racks count against their players.`;
      return asking(state, question, 'Yes, end it', () => agreeToEnd(state, context));
    },
  },
  {
    action: command('/resign', 'Resign', 'Give up the game'),
    unavailable: (state) => (resigning(state) ? undefined : 'That is for your own turn.'),
    run(state, _, context) {
      const own = resigning(state);
      if (!own) return { state };
      const question = sharesScreen(state.table)
        ? `Does ${seatName(state.table, own.seat)} resign?`
        : 'Resign this game?';
      return asking(state, question, 'Yes, resign', () => send(state, own, { type: 'resign' }, context));
    },
  },
];

const AFTERWARDS: readonly AtTable[] = [
  {
    action: command('/rematch', 'Rematch', 'Play the same people again', { group: 'hidden' }),
    run: (state, _, context) => rematch(state, context),
  },
  {
    action: command('/review', 'Review', 'Go through the game, with better plays', { group: 'hidden' }),
    unavailable: whyNoReview,
    run: review,
  },
  {
    action: command('/export', 'Export', 'Save the game as a GCG or CSV file', { args: '[gcg|csv]', section: 'files' }),
    verbatim: true,
    run: download,
  },
  { action: PORTABLE_EXPORT, verbatim: true, run: download },
];

function whyNoChat({ table }: TableState): string | undefined {
  return table.online ? undefined : 'Chat is for friends on their own devices.';
}

const CHAT: readonly AtTable[] = [
  {
    action: command('/chat', 'Chat', 'Read and write messages', KEY),
    verbatim: true,
    button({ table, mode }) {
      const unread = unreadChat(table).length;
      if (!table.game || mode.type === 'chat') return { group: 'hidden' };
      return unread > 0 ? { label: `Chat (${unread})` } : {};
    },
    unavailable: whyNoChat,
    run: (state, text, context) => (text === '' ? openChat(state, context) : say(state, text, context)),
  },
  {
    action: command('/say', 'Say', 'Send a message to the table', { args: 'MESSAGE', group: 'hidden' }),
    verbatim: true,
    unavailable: whyNoChat,
    run: say,
  },
];

function whyNoLink({ table }: TableState): string | undefined {
  return table.online ? undefined : 'Only a table for friends on their own devices has a link.';
}

/** Before the start, one way to hand on the link is a key: the share sheet on a phone, and copying elsewhere. */
function linkButton(isForPhones: boolean): NonNullable<AtTable['button']> {
  return ({ table }, { origin, frame }) => {
    const suits = isForPhones === frame.display.touch;
    if (origin === undefined || (isForPhones && !suits)) return { group: 'hidden' };
    return suits && !table.game && !table.mayJoin ? KEY : {};
  };
}

const LEAVING: readonly AtTable[] = [
  {
    action: SEND_LINK,
    button: linkButton(true),
    unavailable: whyNoLink,
    run: (state, args, context) =>
      context.origin === undefined ? copyLink(state, args, context) : { state, toPage: offerLink(state.code, context) },
  },
  { action: COPY_LINK, button: linkButton(false), unavailable: whyNoLink, run: copyLink },
  SEAT_COMMAND,
  {
    action: command('/new', 'New game', 'Start or resume another game; this one is kept'),
    run: async (state, _, context) => ({ state: await openSetup(state.form, context) }),
  },
];

/** Any of these commands first backs out of an exchange, the best plays, the shop or the laying of a special tile. */
function inGame(state: PlayState, name: string): TableState | string {
  if (state.screen !== 'table') return `${name} is for a game under way.`;
  const hand = ['exchange', 'shop', 'specials', 'lay', 'best'].includes(state.mode.type) ? handOf(state) : undefined;
  return hand ? backToTurn(state, hand).state : state;
}

function seated(whole: PlayState, name: string): TableState | string {
  if (whole.screen !== 'table' || whole.table.phase !== 'playing') return `${name} is for a game under way.`;
  return isSeated(whole.table) ? inGame(whole, name) : 'You are only watching this game.';
}

function withHand(whole: PlayState, name: string): WithHand | string {
  const state = seated(whole, name);
  if (typeof state === 'string') return state;
  const hand = handOf(state);
  return hand ? { state, hand } : 'That is for your own turn, once your tiles are showing.';
}

function finished(state: PlayState, name: string): TableState | string {
  return state.screen === 'table' && state.record ? state : `${name} is for when a game is over.`;
}

export const PLAY_COMMANDS: readonly Command<PlayState>[] = [
  ...needing(inGame, CHAT),
  ...needing(seated, URGENT),
  ...needing(withHand, HAND_COMMANDS),
  ...needing(seated, [TAKE_BACK, ...ENDINGS]),
  ...needing(finished, AFTERWARDS),
  ...needing(inGame, REPORTS),
  ...WORD_COMMANDS,
  ...needing(inGame, LEAVING),
];
