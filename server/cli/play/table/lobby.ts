/** A table before its game: the link, the seats, and the host's controls. */
import { readName } from '../../../scrabble/players.ts';
import { MAX_PLAYERS } from '../../../scrabble/rules.ts';
import type { LobbyAction } from '../../../services/tables/contract.ts';
import type { SeatView, TableView } from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { BUTTON_ROWS } from '../../../terminal/figure.ts';
import { beside, fit, flow, wrapAll } from '../../../terminal/layout.ts';
import type { View } from '../../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, menu, muted, type Line } from '../../../terminal/text.ts';
import { lineWidth } from '../../../terminal/width.ts';
import { describeSpan } from '../../../text/prose.ts';
import { PLAYER_COLOURS } from '../../board/palette.ts';
import type { Context } from '../../shell/environment.ts';
import { menuButtons, type MenuEntry } from '../../shell/menu.ts';
import { confirmation } from '../../shell/overlay.ts';
import type { Option, Outcome } from '../../shell/program.ts';
import { menuQuestion } from '../../shell/question.ts';
import { openSetup } from '../arriving.ts';
import { describeOptions, describeSeat, LEVEL } from '../setup/form.ts';
import { inMode, type PlayQuestion, type PlayReply, type PlayState, type TableState } from '../state.ts';
import { say } from './chat.ts';
import { invitationLines } from './invitation.ts';
import { chatLine } from './news.ts';
import { isSeated } from './seats.ts';
import { atTable, written } from './sync.ts';

/** Room for a seat's row and the menu, beside the QR code. */
const MIN_TEXT_WIDTH = 38;

const REMATCH_NOTE = 'Rematch offered. It starts once everyone accepts, or comes by this link:';

function act(state: TableState, action: LobbyAction, context: Context): PlayReply {
  const reply = context.services.call('tables.lobby', { ...atTable(state), action, attempt: context.attempt });
  return written(inMode(state).state, reply, context);
}

function hostOptions(state: TableState, context: Context): Option<PlayState>[] {
  return [
    { label: 'Start the game', button: 'Start', choose: () => act(state, { type: 'start' }, context) },
    { label: 'Add the computer', group: 'more', choose: () => inMode(state, { type: 'level' }) },
    { label: 'Add a seat', group: 'more', choose: () => act(state, { type: 'addSeat' }, context) },
    { label: 'Remove someone', group: 'more', choose: () => inMode(state, { type: 'remove' }) },
    {
      label: 'Start by itself',
      value: state.table.startsItself ? `With ${state.table.seats.length}` : 'No',
      group: 'more',
      choose: () => inMode(state, { type: 'autoStart' }),
    },
    { label: 'Cancel the game', group: 'more', choose: () => cancel(state, context) },
  ];
}

function cancel(state: TableState, context: Context): PlayReply {
  const close = async (): Promise<Outcome<PlayState>> => {
    await context.services.call('tables.cancel', { code: state.code });
    return { state: await openSetup(state.form, context), say: [info('The game is cancelled.')] };
  };
  const question = 'Cancel this game? Its link stops working, and anyone who has joined loses their seat.';
  return { state, askFirst: confirmation(question, 'Yes, cancel it', 'No, keep it', close) };
}

function mayStandIn({ startFromMs }: TableView, { nowMs }: Context): boolean {
  return startFromMs !== null && startFromMs <= nowMs();
}

function seatLine({ kind, name, mine, host, present }: SeatView, seat: number): Line {
  if (kind === 'open') return muted('  ○ Open seat');
  const notes = [mine && 'you', host && 'host', !present && 'away'].filter(Boolean).join(', ');
  return [{ text: `  ● ${name}`, style: { fg: PLAYER_COLOURS[seat] ?? 'white' } }, ...muted(notes && ` (${notes})`)];
}

function guestNote(table: TableView, context: Context): Line {
  const host = table.seats.find((seat) => seat.host)?.name ?? 'the host';
  if (table.mayJoin) return menu('Type your name to take a seat.');
  if (!isSeated(table)) return menu('Every seat is taken, so you are watching.');
  if (mayStandIn(table, context)) return menu(`${host} has not come back. /start begins the game all the same.`);
  if (table.startsItself) return menu('You are in. The game starts when the others are.');
  const waitMs = table.startFromMs === null ? undefined : table.startFromMs - context.nowMs();
  const fallback = waitMs === undefined ? '' : ` If they stay away, you can start it in ${describeSpan(waitMs)}.`;
  return menu(`You are in. Waiting for ${host} to start.${fallback}`);
}

function draw(state: TableState, options: readonly MenuEntry[], context: Context): Pick<View, 'body' | 'spoken'> {
  const { table, qr = [] } = state;
  const { frame } = context;
  const qrWidth = lineWidth(qr[0] ?? []);
  const showsQr =
    table.hosting && qr.length > 0 && frame.cols >= MIN_TEXT_WIDTH + 2 + qrWidth && frame.rows >= qr.length + 2;
  const width = showsQr ? Math.min(56, frame.cols - qrWidth - 2) : frame.cols;
  const host = table.seats.find((seat) => seat.host)?.name;
  const top = table.mayJoin
    ? [heading(host ? `${host} invites you to play Scrabble` : 'A game of Scrabble')]
    : invitationLines(state.code, context, table.isRematch ? REMATCH_NOTE : undefined);
  const seats = table.seats.map(seatLine);
  const packed =
    seats.length > 4 && !frame.display.reader
      ? flow(
          seats.map((line) => fit(line, Math.floor(width / 2))),
          width,
          0,
        )
      : seats;
  const menuPart = table.hosting
    ? menuButtons(options, { ...frame, cols: width }, 3 * BUTTON_ROWS)
    : [guestNote(table, context)];
  const main = wrapAll([BLANK_LINE, ...packed, BLANK_LINE, ...menuPart], width);
  const rules = wrapAll([BLANK_LINE, muted(`${describeOptions(table.options, context.wordData)}.`)], width);
  const room = frame.rows - wrapAll(top, frame.cols).length - main.length;
  const chat = wrapAll(
    table.chat.map((line) => chatLine(line, table)),
    width,
  );
  // The rules give way to the chat on a small screen.
  const notes = room - rules.length > (chat.length > 0 ? 2 : -1) ? rules : [];
  const chatRoom = room - notes.length - 1;
  const text = [...main, ...notes, ...(chatRoom > 0 && chat.length > 0 ? [BLANK_LINE, ...chat.slice(-chatRoom)] : [])];
  const qrBelow = table.hosting && !showsQr && qrWidth <= frame.cols && room > qr.length;
  const withQr = [...main, BLANK_LINE, ...qr, ...chat.slice(Math.max(0, chat.length - (room - qr.length - 1)))];
  const fitted = text.map((line) => fit(line, width));
  const below = showsQr ? beside(fitted, qr, 2) : qrBelow ? withQr : text;
  return { body: [...top, ...below], spoken: [...top, ...seats, ...menuPart] };
}

function join(state: TableState, name: string, context: Context): PlayReply {
  if (name === '') return { state, say: [error('Type the name that the others will see.')] };
  const reply = context.services.call('tables.join', { ...atTable(state), name });
  return written({ ...state, form: { ...state.form, name } }, reply, context);
}

function promptOf({ table, form }: TableState): string {
  if (table.mayJoin) return form.name ? `Your name (${form.name}):` : 'Your name:';
  if (table.hosting) return 'Number, or a message:';
  return isSeated(table) ? 'Message:' : 'Watching:';
}

export function lobbyQuestion(state: TableState, context: Context): PlayQuestion {
  const { table, form, qr } = state;
  const seat = table.seats.findIndex(({ mine }) => mine);
  const options = table.hosting ? hostOptions(state, context) : [];
  return {
    prompt: promptOf(state),
    verbatim: true,
    options,
    commands: [
      {
        action: command('/qr', 'QR code', 'Show the link as a code to scan', { group: table.mayJoin ? 'more' : 'key' }),
        unavailable: () => (qr ? undefined : 'There is no QR code here. /copy gives the link.'),
        run: () => inMode(state, { type: 'qr' }),
      },
      {
        action: command('/start', 'Start', 'Start the game', { group: table.hosting ? 'hidden' : 'key' }),
        unavailable: () => (table.hosting || mayStandIn(table, context) ? undefined : 'The host starts the game.'),
        run: () => act(state, { type: 'start' }, context),
      },
      {
        action: command('/leave', 'Leave', 'Give up your seat'),
        unavailable: () => (seat >= 0 && !table.hosting ? undefined : 'Only a seated guest can /leave.'),
        run: () => act(state, { type: 'remove', seat }, context),
      },
    ],
    line(text) {
      if (table.mayJoin) return join(state, readName(text) || form.name, context);
      if (table.hosting && /^\d*$/.test(text)) return undefined;
      return text === '' ? { state } : say(state, text, context);
    },
    draw: () => draw(state, options, context),
  };
}

export function qrQuestion(state: TableState, context: Context): PlayQuestion {
  const { qr = [], code } = state;
  const spoken = invitationLines(code, context);
  return {
    prompt: 'Enter to go back:',
    keypad: 'none',
    back: { run: () => inMode(state) },
    line: () => inMode(state),
    draw: () => ({ body: [...qr, ...spoken.slice(1)].slice(0, Math.max(qr.length, context.frame.rows)), spoken }),
  };
}

export function levelQuestion(state: TableState, context: Context): PlayQuestion {
  const hasOpenSeat = state.table.seats.some(({ kind }) => kind === 'open');
  return menuQuestion({
    title: 'Add the computer',
    notes: [info(hasOpenSeat ? 'It takes the first open seat.' : `A table has up to ${MAX_PLAYERS} seats.`)],
    options: LEVEL.values.map((level) => ({
      label: describeSeat({ kind: 'computer', level }),
      note: LEVEL.note(level),
      button: level,
      choose: () => act(state, { type: 'addComputer', level }, context),
    })),
    back: () => inMode(state),
  });
}

export function autoStartQuestion(state: TableState, context: Context): PlayQuestion {
  const { seats, startsItself } = state.table;
  const seated = seats.filter(({ kind }) => kind !== 'open').length;
  const counts = Array.from({ length: MAX_PLAYERS - seated }, (_, index) => seated + 1 + index);
  return menuQuestion({
    title: 'Start by itself',
    notes: [info('You can then put your phone away.')],
    options: [...counts, 0].map((players) => ({
      label: players === 0 ? 'No, wait for me' : `With ${players} players`,
      current: players === (startsItself ? seats.length : 0),
      group: 'more',
      choose: () => act(state, { type: 'autoStart', players }, context),
    })),
    back: () => inMode(state),
  });
}

export function removeQuestion(state: TableState, context: Context): PlayQuestion {
  const options = state.table.seats.flatMap(({ kind, name, host }, seat): Option<PlayState>[] => {
    const label = kind === 'open' ? 'An open seat' : name;
    return host ? [] : [{ label, choose: () => act(state, { type: 'remove', seat }, context) }];
  });
  return menuQuestion({ title: 'Remove someone', options, back: () => inMode(state) });
}
