/** A table before its game: the link, the seats, and the host's controls. */
import { MAX_PLAYERS } from '../../../scrabble/rules.ts';
import type { LobbyAction } from '../../../services/tables/contract.ts';
import type { SeatView, TableView } from '../../../services/tables/view-contract.ts';
import { command, type Action } from '../../../terminal/actions.ts';
import { beside, fit, flow, truncate, wrapAll } from '../../../terminal/layout.ts';
import type { View } from '../../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, menu, muted, type Line } from '../../../terminal/text.ts';
import { lineWidth } from '../../../terminal/width.ts';
import { PLAYER_COLOURS } from '../../board/palette.ts';
import { refuseChoice } from '../../menus.ts';
import type { Context } from '../../shell/environment.ts';
import { say, SAY } from './chat.ts';
import { NEW_GAME } from './commands.ts';
import { atTable, receive } from './sync.ts';
import { LEVEL_NOTES, LEVELS } from '../setup/form.ts';
import { invitationLines, inviteAction } from './invitation.ts';
import { BACK, menuScene } from '../menu-scene.ts';
import { optionActions, optionLines, runOption, type Option } from '../menu.ts';
import { chatLine } from './news.ts';
import { describeOptions } from '../../setup/settings.ts';
import { USUAL, type Mode, type Result, type Scene, type TableState } from '../state.ts';

/** Room for a seat's row and the menu, beside the QR code. */
const MIN_TEXT_WIDTH = 38;

const REMATCH_NOTE = 'Rematch offered. It starts once everyone accepts, or comes by this link:';

async function act(state: TableState, action: LobbyAction, context: Context): Promise<Result> {
  const table = await context.services.call('tables.lobby', { ...atTable(state), action });
  return receive({ ...state, mode: USUAL }, table, context);
}

function hostOptions(state: TableState, context: Context): Option[] {
  const leadsTo = (mode: Mode) => (): Result => ({ state: { ...state, mode } });
  if (!state.table.hosting) return [];
  return [
    { label: 'Start the game', button: 'Start', choose: () => act(state, { type: 'start' }, context) },
    { label: 'Add the computer', choose: leadsTo({ type: 'level' }) },
    { label: 'Add a seat', choose: () => act(state, { type: 'addSeat' }, context) },
    { label: 'Remove someone', choose: leadsTo({ type: 'remove' }) },
  ];
}

function seatLine({ kind, name, mine, host, present }: SeatView, seat: number): Line {
  if (kind === 'open') return muted('  ○ Open seat');
  const notes = [mine && 'you', host && 'host', !present && 'away'].filter(Boolean).join(', ');
  return [{ text: `  ● ${name}`, style: { fg: PLAYER_COLOURS[seat] ?? 'white' } }, ...muted(notes && ` (${notes})`)];
}

function guestNote(table: TableView): Line {
  const host = table.seats.find((seat) => seat.host)?.name ?? 'the host';
  if (table.mayJoin) return menu('Type your name to take a seat.');
  if (!table.seats.some(({ mine }) => mine)) return menu('Every seat is taken, so you are watching.');
  return menu(`You are in. Waiting for ${table.isRematch ? 'the others' : `${host} to start`}.`);
}

function lobbyActions({ table, qr }: TableState, options: readonly Option[], context: Context): Action[] {
  const seated = table.seats.some(({ mine }) => mine);
  return [
    ...optionActions(options),
    ...(table.mayJoin ? [] : [inviteAction(context)]),
    ...(qr
      ? [command('/qr', 'QR code', 'Show the link as a code to scan', { group: table.mayJoin ? 'more' : 'key' })]
      : []),
    ...(seated ? [SAY] : []),
    ...(seated && !table.hosting ? [command('/leave', 'Leave', 'Give up your seat')] : []),
    NEW_GAME,
  ];
}

function view(state: TableState, context: Context): View {
  const { table, form, qr = [] } = state;
  const { frame } = context;
  const options = hostOptions(state, context);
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
  const menuPart = table.hosting ? optionLines(options, { ...frame, cols: width }) : [guestNote(table)];
  const main = wrapAll([BLANK_LINE, ...packed, BLANK_LINE, ...menuPart], width);
  const rules = wrapAll([BLANK_LINE, muted(`${describeOptions(table.options)}.`)], width);
  const room = frame.rows - wrapAll(top, frame.cols).length - main.length;
  const chat = wrapAll(
    table.chat.map((line) => chatLine(line, table)),
    width,
  );
  // The rules give way to the chat on a small screen.
  const notes = room - rules.length > (chat.length > 0 ? 2 : -1) ? rules : [];
  const chatRoom = room - notes.length - 1;
  const text = [...main, ...notes, ...(chatRoom > 0 && chat.length > 0 ? [BLANK_LINE, ...chat.slice(-chatRoom)] : [])];
  const seated = table.seats.some(({ mine }) => mine);
  const qrBelow = table.hosting && !showsQr && qrWidth <= frame.cols && room > qr.length;
  const withQr = [...main, BLANK_LINE, ...qr, ...chat.slice(Math.max(0, chat.length - (room - qr.length - 1)))];
  return {
    layout: 'full',
    body: [
      ...top,
      ...(showsQr
        ? beside(
            text.map((line) => fit(truncate(line, width), width)),
            qr,
            2,
          )
        : qrBelow
          ? withQr
          : text),
    ],
    spoken: [...top, ...seats, ...menuPart],
    prompt: table.mayJoin
      ? form.name
        ? `Your name (${form.name}):`
        : 'Your name:'
      : table.hosting
        ? 'Number, or a message:'
        : seated
          ? 'Message:'
          : 'Watching:',
    actions: lobbyActions(state, options, context),
  };
}

async function join(state: TableState, name: string, context: Context): Promise<Result> {
  if (name === '') return { state, say: [error('Type the name that the others will see.')] };
  const table = await context.services.call('tables.join', { ...atTable(state), name });
  return receive({ ...state, form: { ...state.form, name } }, table, context);
}

export const lobbyScene: Scene = {
  view,
  update(state, event, context) {
    const { table } = state;
    if (event.type === 'command' && event.name === '/qr') return { state: { ...state, mode: { type: 'qr' } } };
    if (event.type === 'command' && event.name === '/leave')
      return act(state, { type: 'remove', seat: table.seats.findIndex(({ mine }) => mine) }, context);
    if (event.type !== 'line') return undefined;
    if (table.mayJoin) return join(state, event.text || state.form.name, context);
    const options = hostOptions(state, context);
    const chosen = runOption(state, event.text, options);
    if (chosen) return chosen;
    if (table.hosting && /^\d*$/.test(event.text)) return { state, say: [refuseChoice(event.text, options.length)] };
    return event.text === '' ? { state } : say(state, event.text, context);
  },
};

export const qrScene: Scene = {
  view: ({ qr = [], code }, context) => ({
    layout: 'full',
    body: [...qr, ...invitationLines(code, context).slice(1)].slice(0, Math.max(qr.length, context.frame.rows)),
    spoken: invitationLines(code, context),
    prompt: 'Enter to go back:',
    actions: [{ ...BACK, help: 'Go back to the table' }, inviteAction(context)],
  }),
  update: (state, event) =>
    event.type === 'line' || (event.type === 'command' && event.name === '/back')
      ? { state: { ...state, mode: USUAL } }
      : undefined,
};

export const levelScene: Scene = menuScene((state, context) => ({
  title: 'Add the computer',
  intro: [
    info(
      state.table.seats.some(({ kind }) => kind === 'open')
        ? 'It takes the first open seat.'
        : `A table has up to ${MAX_PLAYERS} seats.`,
    ),
  ],
  options: LEVELS.map((level) => ({
    label: `Computer (${level})`,
    note: LEVEL_NOTES[level],
    button: level,
    choose: () => act(state, { type: 'addComputer', level }, context),
  })),
}));

export const removeScene: Scene = menuScene((state, context) => ({
  title: 'Remove someone',
  options: state.table.seats.flatMap(({ kind, name, host }, seat) =>
    host
      ? []
      : [
          {
            label: kind === 'open' ? 'An open seat' : name,
            choose: () => act(state, { type: 'remove', seat }, context),
          },
        ],
  ),
}));
