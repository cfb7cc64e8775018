/** What stands around the board at a table: scores, the bag, the latest turns and the chat. */
import { timesLeft } from '../../../scrabble/clock.ts';
import type { GameView, TableView } from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { BUTTON_COLS, BUTTON_ROWS, buttonLines } from '../../../terminal/figure.ts';
import { beside, truncate, wrapAll } from '../../../terminal/layout.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { BLANK_LINE, muted, type Line } from '../../../terminal/text.ts';
import { lineWidth } from '../../../terminal/width.ts';
import { counted } from '../../../text/prose.ts';
import { latestTurns, scoreRows, scoreStrip, spread, type Notes } from '../../board/panels.ts';
import { totalsStrip } from '../../board/totals.ts';
import { chatLine, latestUpsets } from '../table/news.ts';

/** Enough of the chat to follow it, while the turns still have room. */
const MAX_CHAT_ROWS = 6;
/** A gap, a few rows of places and a play's arithmetic. */
const DETAIL_ROWS = 9;

const UNSEEN = command('/tiles', '', '');

/** Each seat's clock, and whatever keeps it from being simply someone who is here. */
export function seatNotes(table: TableView, game: GameView, nowMs: number): Notes {
  const times = game.clock ? timesLeft(game.clock, nowMs) : [];
  return table.seats.map(({ kind, present, handedOver, mine }, seat) => {
    // In a slow game that is the usual state of things.
    const away = !present && !mine && !game.result && !table.options.turnDays ? 'away' : undefined;
    const state = game.resigned[seat] ? 'resigned' : handedOver ? 'computer' : away;
    return [state, kind === 'person' && times[seat]].filter(Boolean).join(' ') || undefined;
  });
}

function turnOf({ result, turn }: GameView): number | undefined {
  return result ? undefined : turn;
}

function isReversed(game: GameView): boolean {
  return game.direction < 0 && game.scores.length > 2;
}

function bagLine(game: GameView, width: number): Line {
  const order = isReversed(game) ? ' · order reversed' : '';
  const text = game.bagCount === 0 ? 'The bag is empty' : `${counted(game.bagCount, 'tile')} in the bag`;
  return truncate([{ text: `  ${text}${order}`, style: { fg: 'gray' }, action: UNSEEN }], width);
}

function bagCount(game: GameView): Line {
  return muted(`${isReversed(game) ? '← ' : ''}Bag ${String(game.bagCount).padEnd(2)}`);
}

/** Only the note of whoever has the turn, such as the running clock, has room. */
export function scoresInStrip(game: GameView, notes: Notes, width: number): Line[] {
  const turn = turnOf(game);
  return [...scoreRows(game, turn, width), spread(muted(notes[turn ?? -1] ?? ''), bagCount(game), width - 1)];
}

/** The bag's count has a place of its own at the end of the first row, however few rows there are. */
export function scoresAbove(game: GameView, notes: Notes, width: number, oneRow: boolean): Line[] {
  const bag = bagCount(game);
  const room = width - lineWidth(bag) - 1;
  const scores = scoreStrip(game, turnOf(game), room, notes, oneRow);
  return beside(scores, [bag], width - lineWidth(bag) - Math.max(...scores.map(lineWidth)));
}

/** The totals as cards, and the bag as a button beside them. */
export function scoreCards(game: GameView, notes: Notes, width: number, frame: Frame): Line[] {
  const times = notes.some(Boolean) ? notes.map((note) => note ?? '') : [];
  const totals = totalsStrip({ game, turn: turnOf(game), times }, frame, width - BUTTON_COLS, BUTTON_ROWS);
  const bag = { action: { ...UNSEEN, label: `${game.bagCount}` }, detail: isReversed(game) ? '← Bag' : 'Bag' };
  return beside(totals, buttonLines(frame, 'bag', [bag], { width: BUTTON_COLS }), 0);
}

export function scoresBeside(game: GameView, notes: Notes, width: number): Line[] {
  return [...scoreRows(game, turnOf(game), width, notes), bagLine(game, width)];
}

function chatPanel(table: TableView, width: number, height: number): Line[] {
  if (!table.online || height < 2) return [];
  const lines = table.chat.slice(-height).map((line) => chatLine(line, table));
  const title: Line = [{ text: 'Chat', style: { fg: 'cyan', bold: true }, action: command('/chat', '', '') }];
  return [title, ...wrapAll(lines, width).slice(1 - height)];
}

/** Fills `height` rows: what needs explaining, the latest turns, the `detail` of what is being done and the chat. */
export function newsPanel(
  table: TableView,
  game: GameView,
  detail: readonly Line[],
  width: number,
  height: number,
): Line[] {
  const section = (lines: readonly Line[]): Line[] => (lines.length > 0 ? [BLANK_LINE, ...wrapAll(lines, width)] : []);
  const upsets = section(latestUpsets(game));
  const chatRoom = Math.min(MAX_CHAT_ROWS, Math.floor(height / 2) - 1, height - upsets.length - 1);
  const chat = section(chatPanel(table, width, chatRoom));
  const room = Math.max(0, height - chat.length);
  // The turns stay put while the detail changes with each key, unless there is no room for both.
  const steady = room - upsets.length - DETAIL_ROWS - 2;
  const latest = latestTurns(game.sheet, game, width, steady > 0 || detail.length > 0 ? steady : steady + DETAIL_ROWS);
  return [...[...upsets, ...section(latest), ...section(detail)].slice(0, room), ...chat];
}
