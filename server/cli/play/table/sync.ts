/** Keeps the screen's state in step with the referee's, and sends it the visitor's moves. */
import { TURN_TYPES } from '../../../scrabble/score-sheet.ts';
import { orNothing, ServiceFailure } from '../../../services/failure.ts';
import type { TableCommand } from '../../../services/tables/contract.ts';
import { knownOf, viewFrom, type Known, type TableUpdate } from '../../../services/tables/updates.ts';
import type { OwnSeat, TableView } from '../../../services/tables/view-contract.ts';
import { error } from '../../../terminal/text.ts';
import { cleared, reconciled } from '../../composer/arrangement.ts';
import type { Context } from '../../shell/environment.ts';
import { USUAL, type Mode, type TableOutcome, type TableState } from '../state.ts';
import { hasPanel } from '../view/room.ts';
import { qrOf } from './invitation.ts';
import { tell, unreadChat } from './news.ts';
import { handOf, ownSeats, seatsThatMay } from './seats.ts';

function modeStillFits(state: TableState): boolean {
  const { mode, table } = state;
  const { may, version } = handOf(state)?.own ?? {};
  const fits: Record<Mode['type'], boolean> = {
    usual: true,
    chat: true,
    exchange: (may?.exchange ?? 0) > 0,
    shop: may?.buy === true || may?.lay === true,
    specials: may?.lay === true,
    lay: may?.lay === true,
    best: mode.type === 'best' && mode.version === version && may?.seeBest === true,
    places: false,
    challenger: seatsThatMay(table, 'challenge').length > 1,
    board: table.phase === 'over',
    qr: table.phase === 'lobby',
    level: table.phase === 'lobby',
    remove: table.phase === 'lobby',
    autoStart: table.phase === 'lobby',
  };
  return fits[mode.type];
}

/** Marks the chat as read, if it is on the screen. */
async function withChatRead(table: TableView, mode: Mode, { services, frame }: Context): Promise<TableView> {
  const { code, game } = table;
  const last = unreadChat(table).at(-1);
  const isOnShow = mode.type === 'chat' || frame.display.reader || !game || (!game.result && hasPanel(game, frame));
  if (!last || !isOnShow) return table;
  const isRead = await services.call('tables.read', { code, chat: last.id }).catch(orNothing);
  return isRead ? { ...table, readChat: last.id } : table;
}

async function historyFor(
  { mode, history }: TableState,
  table: TableView,
  context: Context,
): Promise<TableState['history']> {
  const goesFurther = table.isRematch || (table.chat[0]?.id ?? 1) > 1;
  if (mode.type !== 'chat' || !goesFurther) return undefined;
  const meetsView = history && (history.at(-1)?.id ?? 0) + 1 >= (table.chat[0]?.id ?? 0);
  return meetsView ? history : context.services.call('tables.history', { code: table.code }).catch(orNothing);
}

/** Takes a new view of the table, keeping whatever of a half-made play still makes sense. */
export async function adopt(before: TableState, table: TableView, context: Context): Promise<TableState> {
  const { services } = context;
  const desks = ownSeats(table).map(({ seat, rack }) => {
    const held = before.desks.find((each) => each.seat === seat);
    return { ...reconciled(held, rack, table.game?.board ?? []), seat };
  });
  const shown = seatsThatMay(table, 'move').find(({ seat }) => seat === before.shown)?.seat;
  const wantsRecord = table.phase === 'over' && desks.length > 0 && !before.record;
  // Without the record the result is still shown, on the board.
  const record = wantsRecord
    ? await services.call('tables.record', { code: table.code }).catch(orNothing)
    : before.record;
  const qr = table.phase === 'lobby' ? (before.qr ?? (await qrOf(table.code, context))) : undefined;
  const state: TableState = {
    ...before,
    table: await withChatRead(table, before.mode, context),
    history: await historyFor(before, table, context),
    desks,
    shown,
    record,
    qr,
    refused: undefined,
    stale: wantsRecord && !record,
  };
  return modeStillFits(state) ? state : { ...state, mode: USUAL };
}

/** Names the table in a request, whose reply is then for `receive`. */
export function atTable({ code, table }: TableState): { code: string; known: Known } {
  return { code, known: knownOf(table) };
}

async function receive(state: TableState, update: TableUpdate, context: Context): Promise<TableOutcome> {
  return tell(await adopt(state, viewFrom(update, state.table), context), context.frame);
}

/** For the reply to a request that changed the table. */
export async function written(state: TableState, reply: Promise<TableUpdate>, context: Context): Promise<TableOutcome> {
  return { ...(await receive(state, await reply, context)), stored: true };
}

/** Reads the table again. While that fails the state is `stale`, and is tried again on each tick. */
export async function catchUp(state: TableState, context: Context): Promise<TableOutcome> {
  const table = await context.services.call('tables.view', atTable(state)).catch(orNothing);
  if (table === null)
    return { state: { ...state, stale: false }, say: [error('This table has closed. /new starts another game.')] };
  if (!table) return { state: { ...state, stale: true } };
  const outcome = await receive(state, table, context);
  // A move that was handed back as unsaved has turned out to be saved, and must not be made again.
  const rows = outcome.state.table.game?.sheet.slice(state.table.game?.sheet.length) ?? [];
  const hasMoved = rows.some(({ type, player }) => TURN_TYPES.has(type) && table.seats[player]?.mine);
  return hasMoved && context.frame.draftRefused ? { ...outcome, setLine: '', stored: true } : outcome;
}

/** A move that came too late changes nothing: the visitor sees why, and has their line back. */
export async function send(
  state: TableState,
  own: OwnSeat,
  command: TableCommand,
  context: Context,
): Promise<TableOutcome> {
  const request = { ...atTable(state), seat: own.seat, version: own.version, command, attempt: context.attempt };
  try {
    const reply = context.services.call('tables.command', request);
    if (command.type !== 'play' && command.type !== 'exchange' && command.type !== 'pass')
      return await written(state, reply, context);
    const desks = state.desks.map((each) => (each.seat === own.seat ? { ...cleared(each), seat: own.seat } : each));
    return { ...(await written({ ...state, desks, mode: USUAL, shown: undefined }, reply, context)), setLine: '' };
  } catch (failure) {
    if (!(failure instanceof ServiceFailure) || failure.code !== 'conflict') throw failure;
    return { ...(await catchUp(state, context)), say: [error(failure.message)], keepLine: true };
  }
}
