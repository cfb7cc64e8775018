import type { Design } from './design.ts';

/** The tiles laid so far, a string a row from the top: a capital, a small letter for a blank, or `.` for none. */
export type Board = readonly string[];

export const EMPTY = '.';

/** Counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly col: number;
}

/** Where a word begins, and which way it runs. */
export interface Start extends Square {
  readonly across: boolean;
}

export interface LaidTile extends Square {
  readonly tile: string;
}

export function emptyBoard({ premiums }: Design): Board {
  return premiums.map((row) => EMPTY.repeat(row.length));
}

export function isEmptyBoard(board: Board): boolean {
  return board.every((row) => !/[^.]/.test(row));
}

export function isOnBoard(board: Board, { row, col }: Square): boolean {
  return row >= 0 && col >= 0 && row < board.length && col < board.length;
}

/** Nothing for an empty square, or one off the board. */
export function tileAt(board: Board, { row, col }: Square): string | undefined {
  const tile = board[row]?.[col];
  return tile === EMPTY ? undefined : tile;
}

/** The square that a play on an empty board must cover. */
export function centreOf(board: Board): Square {
  const middle = Math.floor(board.length / 2);
  return { row: middle, col: middle };
}

/** The square `distance` along from a start; negative goes back. */
export function along({ row, col, across }: Start, distance: number): Square {
  return across ? { row, col: col + distance } : { row: row + distance, col };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.row === b.row && a.col === b.col;
}

/** Lays tiles, or clears their squares where `tile` is `EMPTY`. */
export function withTiles(board: Board, tiles: readonly LaidTile[]): Board {
  const rows = [...board];
  for (const { row, col, tile } of tiles) {
    const old = rows[row] ?? '';
    rows[row] = old.slice(0, col) + tile + old.slice(col + 1);
  }
  return rows;
}

export function tilesOnBoard(board: Board): string {
  return board.join('').replaceAll(EMPTY, '');
}

export function columnName(col: number): string {
  return String.fromCharCode(65 + col);
}

/** `H8`. */
export function squareName({ row, col }: Square): string {
  return `${columnName(col)}${row + 1}`;
}

/** `8H` runs across and `H8` down. */
export function startName(start: Start): string {
  return start.across ? `${start.row + 1}${columnName(start.col)}` : squareName(start);
}

/** Reads `8H` or `h8`. The square may still be off the board. */
export function parseStart(text: string): Start | undefined {
  const match = /^(?:(\d{1,2})([a-z])|([a-z])(\d{1,2}))$/i.exec(text);
  if (!match) return undefined;
  const col = (match[2] ?? match[3] ?? '').toUpperCase().charCodeAt(0) - 65;
  return { row: Number(match[1] ?? match[4]) - 1, col, across: match[1] !== undefined };
}
