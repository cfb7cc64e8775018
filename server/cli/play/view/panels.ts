/** What stands around the board at a table: scores, the bag, the latest turns and the chat. */
import type { GameView, RowView, TableView } from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { fit, truncate, wrapAll } from '../../../terminal/layout.ts';
import { BLANK_LINE, heading, info, muted, strong, type Line } from '../../../terminal/text.ts';
import { textWidth } from '../../../terminal/width.ts';
import { counted } from '../../../text/prose.ts';
import { playerName, scoreRows, scoreStrip, spread, type Notes } from '../../board/panels.ts';
import { signed } from '../../board/sheet.ts';
import { chatLine, latestUpsets } from '../table/news.ts';

/** Enough of the chat to follow it, while the turns still have room. */
const MAX_CHAT_ROWS = 6;

function clockText({ clock }: GameView, seat: number, nowMs: number): string | undefined {
  const leftMs = clock?.leftMs[seat];
  if (!clock || leftMs === null || leftMs === undefined) return undefined;
  const seconds = Math.ceil((leftMs - (clock.running === seat ? Math.max(0, nowMs - clock.atMs) : 0)) / 1000);
  const whole = Math.abs(seconds);
  return `${seconds < 0 ? '-' : ''}${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Each seat's clock, and whatever keeps it from being simply someone who is here. */
export function seatNotes(table: TableView, game: GameView, nowMs: number): Notes {
  return table.seats.map(({ present, handedOver, mine }, seat) => {
    const away = !present && !mine && !game.result ? 'away' : undefined;
    const state = game.resigned[seat] ? 'resigned' : handedOver ? 'computer' : away;
    return [state, clockText(game, seat, nowMs)].filter(Boolean).join(' ') || undefined;
  });
}

function turnOf({ result, turn }: GameView): number | undefined {
  return result ? undefined : turn;
}

/** As much of a name as fits. It is cut by columns, or a name in wide characters would push its score out. */
function startOf(name: string, columns: number): string {
  const characters = [...name];
  while (textWidth(characters.join('')) > columns) characters.pop();
  return characters.join('');
}

/** The scores above a narrow board. With only one row to spare, names shrink to fit it. */
export function scoresAbove(game: GameView, notes: Notes, width: number, oneRow: boolean): Line[] {
  const strip = scoreStrip(game, turnOf(game), width, notes);
  if (!oneRow || strip.length === 1) return strip;
  // The clock that is running, or the absence that is holding the game up, matters more than the ends of names.
  const turnNote = game.result ? undefined : notes[game.turn];
  const leastEach = Math.max(...game.scores.map((score) => String(score).length)) + 2;
  const note = turnNote && turnNote.length < width - leastEach * game.scores.length ? ` ${turnNote}` : '';
  const each = Math.floor((width - note.length) / game.scores.length);
  const items = game.scores.flatMap((score, seat) => {
    const [name] = playerName(game, seat);
    const letters = startOf(name?.text ?? '', Math.max(1, each - String(score).length - 3));
    const hasTurn = seat === turnOf(game);
    const gap = each > 6 ? ' ' : '';
    return fit(
      [
        ...info(hasTurn ? '▶' : ' '),
        { ...name, text: letters },
        ...strong(`${gap}${score}`),
        ...muted(hasTurn ? note : ''),
      ],
      each + (hasTurn ? note.length : 0),
    );
  });
  return [items];
}

export function turnLine(row: RowView, game: GameView, width: number): Line {
  const dim = row.play?.withdrawn === true;
  const nameWidth = Math.min(Math.max(...game.setup.players.map(textWidth)), Math.floor(width / 3) - 2);
  const label = ` ${row.label}${row.hinted ? ' (hint)' : ''}`;
  return spread(
    [...fit(playerName(game, row.player), nameWidth), ...(dim ? muted : info)(label)],
    [...(dim ? muted : strong)(signed(row.points)), ...(width >= 36 ? muted(`${row.total}`.padStart(5)) : [])],
    width,
  );
}

export function bagLine(game: GameView, width: number): Line {
  const order = game.direction < 0 && game.scores.length > 2 ? ' · order reversed' : '';
  const text = game.bagCount === 0 ? 'The bag is empty' : `${counted(game.bagCount, 'tile')} in the bag`;
  return truncate([{ text: `  ${text}${order}`, style: { fg: 'gray' }, action: command('/tiles', '', '') }], width);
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

/** Fills `height` rows: what needs explaining, then the `detail` of what is being done, the latest turns and the chat. */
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
  const top = [...upsets, ...section(detail)].slice(0, Math.max(0, height - chat.length));
  const room = height - top.length - chat.length - 2;
  const turns = room > 0 ? game.sheet.slice(-room).toReversed() : [];
  const latest = turns.length > 0 ? [heading('Latest'), ...turns.map((row) => turnLine(row, game, width))] : [];
  return [...top, ...section(latest), ...chat];
}
