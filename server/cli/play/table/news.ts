/** What has happened at a table, and how much of it the visitor has yet to be told. */
import { sinceTurnOf, TURN_TYPES } from '../../../scrabble/score-sheet.ts';
import { signed, type WrittenRow } from '../../../scrabble/wording.ts';
import type { ChatLine, GameView, TableView } from '../../../services/tables/view-contract.ts';
import { flow, truncate } from '../../../terminal/layout.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { BLANK_LINE, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { PLAYER_COLOURS } from '../../board/palette.ts';
import { playerName } from '../../board/panels.ts';
import type { Context } from '../../shell/environment.ts';
import type { TableOutcome, TableState, TableVisit } from '../state.ts';
import { hasPanel } from '../view/room.ts';
import { deadlineClause, isAwaited, isSeated, ownSeats, sharesScreen, waitingText } from './seats.ts';

/** A round of six players, or one turn with a challenge and some special tiles. */
const MAX_NEWS_ROWS = 6;
/** Under the rack of a phone. */
const STATUS_ROWS = 4;

export function heardOf(table: TableView): TableVisit['heard'] {
  return { rows: table.game?.sheet.length ?? 0, chat: table.chat.at(-1)?.id ?? -1, awaited: isAwaited(table) };
}

/** What other people have written since the visitor last read or wrote. A watcher has nothing to keep up with. */
export function unreadChat(table: TableView): ChatLine[] {
  const { chat, readChat } = table;
  const readId = Math.max(readChat, chat.findLast(({ mine }) => mine)?.id ?? 0);
  return isSeated(table) ? chat.filter(({ id, name }) => id > readId && name !== null) : [];
}

/** For a player who comes back to a game with friends. A wide screen's panel shows it all already. */
export function sinceLeaving(table: TableView, context: Context): Line[] {
  const { frame } = context;
  const { game } = table;
  const [own] = ownSeats(table);
  const { reader } = frame.display;
  if (!game || !own || !table.online || game.result || sharesScreen(table)) return [];
  if (!reader && hasPanel(game, frame)) return [];
  const rows = sinceTurnOf(game.sheet, own.seat, ({ type }) => type).slice(-MAX_NEWS_ROWS);
  const said = unreadChat(table).map((line) => chatLine(line, table));
  if (reader) return [...rows.map(rowLine), ...said];
  // The status has room for one move. This covers it, and so ends with what it would have said.
  if (rows.length < 2 && said.length === 0) return [];
  const moves = flow(
    rows.map((row) => shortRow(row, game)),
    frame.cols,
  );
  const now = own.may.move ? `Your turn${deadlineClause(game, context)}.` : waitingText(table, game, context);
  const lines = [...moves, ...said.slice(-1).map((line) => truncate(line, frame.cols)), strong(now)];
  return lines.length < STATUS_ROWS ? [muted('Since your last turn:'), ...lines] : lines;
}

function pointsOf({ points }: WrittenRow): Line {
  return points === 0 ? [] : strong(` ${signed(points)}`);
}

function shortRow(row: WrittenRow, game: GameView): Line {
  return [...playerName(game, row.player), ...info(`: ${row.label}`), ...pointsOf(row)];
}

/** A row that a glance at the board would not explain. */
function needsTelling({ type }: WrittenRow): boolean {
  return type === 'special' || type === 'withdrawn' || type === 'stands' || type === 'resign';
}

/** The latest round: each player's last turn, and what came of it. */
function latestRows({ sheet, scores }: GameView): WrittenRow[] {
  const turns = sheet.flatMap((row, index) => (TURN_TYPES.has(row.type) ? [index] : []));
  return sheet.slice(turns.at(-scores.length) ?? 0).slice(-MAX_NEWS_ROWS);
}

export function rowLine(row: WrittenRow): Line {
  return needsTelling(row) ? menu(row.text) : info(row.text);
}

/** The latest round's special tiles and verdicts. */
export function latestUpsets(game: GameView): Line[] {
  return latestRows(game).filter(needsTelling).map(rowLine);
}

/** The last thing that happened, with `then` after it where there is room. */
export function newsStatus(game: GameView, then: Line, opening: Line[]): Line[] {
  const row = game.sheet.findLast(({ type }) => type !== 'buy');
  if (!row) return opening;
  const shortest = [...info(row.label), ...pointsOf(row)];
  return [[...rowLine(row), ...info(' '), ...then], rowLine(row), shortRow(row, game), shortest];
}

export function chatLine({ name, text }: ChatLine, { seats }: TableView): Line {
  if (name === null) return muted(text);
  const fg = PLAYER_COLOURS[seats.findIndex((seat) => seat.name === name)] ?? 'white';
  return [{ text: `${name}: `, style: { fg, bold: true } }, ...info(text)];
}

function toTell({ table, heard, mode, aside, record }: TableState, frame: Frame): Line[] {
  const { game } = table;
  const rows = game?.sheet.slice(heard.rows).slice(-MAX_NEWS_ROWS) ?? [];
  // The referee's lines only repeat the sheet when a move is made, and the result screen once the game is over.
  const repeats = rows.length > 0 || (record !== undefined && table.rematch !== null && mode.type === 'usual');
  const chat = table.chat
    .filter(({ id, name, mine }) => id > heard.chat && !mine && (name !== null || !repeats))
    .slice(-MAX_NEWS_ROWS)
    .map((line) => chatLine(line, table));
  if (frame.display.reader) return [...rows.map(rowLine), ...chat];
  if (!game || mode.type === 'chat') return [];
  const isOnShow = !game.result && hasPanel(game, frame);
  const last = rows.at(-1);
  if (!last) return isOnShow ? [] : chat.slice(-1);
  const kept = game.result ? [] : [...(aside ? [aside] : []), ...(isOnShow ? [] : latestUpsets(game).slice(-2))];
  // A message covers the status line of a small screen, so it brings the last move along. A blank one clears the old.
  const covered = !isOnShow && kept.length > 0 && !needsTelling(last) ? [rowLine(last)] : [];
  return [BLANK_LINE, ...kept, ...covered];
}

function summons({ table, heard }: TableState): string | undefined {
  const { game } = table;
  // A host has usually left the page, to send its link.
  if (!game)
    return table.hosting ? table.chat.findLast(({ id, name }) => id > heard.chat && name === null)?.text : undefined;
  if (sharesScreen(table) || !isSeated(table)) return undefined;
  if (game.result) return game.sheet.length > heard.rows ? game.result.text : undefined;
  if (!isAwaited(table) || (heard.awaited && game.sheet.length === heard.rows)) return undefined;
  return ['Your turn.', game.sheet.at(-1)?.text ?? ''].join(' ').trim();
}

/** Says what the screen has no room to show, and calls a visitor who is looking elsewhere. */
export function tell(state: TableState, frame: Frame): TableOutcome {
  const text = summons(state);
  const heard = heardOf(state.table);
  return {
    state: { ...state, heard, aside: heard.rows > state.heard.rows ? undefined : state.aside },
    say: toTell(state, frame),
    toPage: text === undefined ? [] : [{ type: 'notify', text }],
  };
}
