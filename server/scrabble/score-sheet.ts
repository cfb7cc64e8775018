import { tileAt, type Board, type Square } from './board.ts';
import type { GameEvent } from './events.ts';
import type { Help } from './help.ts';
import { laidTiles } from './placement.ts';
import type { PlayScore } from './scoring.ts';

/** One row of the score sheet. */
export interface SheetRow {
  readonly event: Exclude<GameEvent, { type: 'deal' | 'end' | 'accept' | 'settle' | 'hint' | 'lay' }>;
  /** The event's place in the game's list. */
  readonly index: number;
  readonly player: number;
  readonly points: number;
  /** The player's score after this row. */
  readonly total: number;
  /** The player's rack before the event, as far as it is known. */
  readonly rack: string | undefined;
  /** How many tiles the player held then, unless a turn has been scored without the board. */
  readonly rackLength: number | undefined;
  /** For a play: the board before it, and its score as worked out from that board. */
  readonly play?: { readonly board: Board; readonly computed: PlayScore } | undefined;
  /** A play or tally that was challenged off. */
  readonly withdrawn?: boolean;
  /** What help the player had with this turn, if any. */
  readonly help?: readonly Help[];
}

/** A play, pass or exchange, as against a challenge, a penalty or the like. */
export const TURN_TYPES: ReadonlySet<GameEvent['type']> = new Set(['play', 'tally', 'pass', 'exchange']);

export function isTurn({ event }: SheetRow): boolean {
  return TURN_TYPES.has(event.type);
}

/** The squares of the latest play that still stands, but for any that a special tile has cleared. */
export function lastPlayOf({ sheet, board }: { sheet: readonly SheetRow[]; board: Board }): Square[] {
  const last = sheet.findLast((row) => row.play && !row.withdrawn);
  return last ? squaresOf(last, board) : [];
}

function squaresOf({ event, withdrawn }: SheetRow, board: Board): Square[] {
  const laid = event.type === 'play' && !withdrawn ? laidTiles(event.placement) : [];
  return laid.filter((square) => tileAt(board, square)).map(({ row, col }) => ({ row, col }));
}

/** The rows that follow a player's last turn. */
export function sinceTurnOf<Row extends { readonly player: number }>(
  rows: readonly Row[],
  player: number,
  typeOf: (row: Row) => GameEvent['type'],
): Row[] {
  return rows.slice(rows.findLastIndex((row) => row.player === player && TURN_TYPES.has(typeOf(row))) + 1);
}

/** The squares of what the others have played since. */
export function playsSinceTurnOf(
  { sheet, board }: { sheet: readonly SheetRow[]; board: Board },
  player: number,
): Square[] {
  return sinceTurnOf(sheet, player, ({ event }) => event.type).flatMap((row) => squaresOf(row, board));
}
