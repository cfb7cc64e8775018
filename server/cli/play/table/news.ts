/** What has happened at a table, and how much of it the visitor has yet to be told. */
import { TURN_TYPES } from '../../../scrabble/score-sheet.ts';
import { signed, type WrittenRow } from '../../../scrabble/wording.ts';
import type { ChatLine, GameView, TableView } from '../../../services/tables/view-contract.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { BLANK_LINE, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { PLAYER_COLOURS } from '../../board/palette.ts';
import { playerName } from '../../board/panels.ts';
import type { TableOutcome, TableState, TableVisit } from '../state.ts';
import { hasPanel } from '../view/room.ts';
import { isAwaited, ownSeats, sharesScreen } from './seats.ts';

/** A round of six players, or one turn with a challenge and some special tiles. */
const MAX_NEWS_ROWS = 6;

export function heardOf(table: TableView): TableVisit['heard'] {
  return { rows: table.game?.sheet.length ?? 0, chat: table.chat.at(-1)?.id ?? -1, awaited: isAwaited(table) };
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
  const points = row.points === 0 ? [] : strong(` ${signed(row.points)}`);
  const short = [...info(row.label), ...points];
  const named = [...playerName(game, row.player), ...info(': '), ...short];
  return [[...rowLine(row), ...info(' '), ...then], rowLine(row), named, short];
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
  if (sharesScreen(table) || ownSeats(table).length === 0) return undefined;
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
