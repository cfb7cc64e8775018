import { squarePart, type BoardFigure } from '../../protocol/figures.ts';
import {
  centreOf,
  columnName,
  parseStart,
  tileAt,
  type Board,
  type LaidTile,
  type Square,
  type Start,
} from '../../scrabble/board.ts';
import { premiumAt, type Design, type Premium } from '../../scrabble/design.ts';
import { pointsOf } from '../../scrabble/tiles.ts';
import { spaces } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { muted, strong, type Line, type Span, type Style } from '../../terminal/text.ts';
import { writtenOut } from '../../text/digraphs.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { BLANK_INK, paletteFor, type Palette } from './palette.ts';

/** A mark of one or two characters on an empty square: a place where a word fits, or a special tile. */
export interface Label extends Square {
  readonly kind: 'spot' | 'special';
  readonly text: string;
}

/** A board and what is going on at it. */
export interface Picture {
  readonly design: Design;
  readonly board: Board;
  /** The tiles of the last play. */
  readonly last?: readonly Square[] | undefined;
  /** Tiles being tried, drawn over whatever is there. */
  readonly pending?: readonly LaidTile[] | undefined;
  /** The pending tiles are not yet a possible play. */
  readonly refused?: boolean | undefined;
  readonly cursor?: Start | undefined;
  readonly labels?: readonly Label[] | undefined;
  /** Which squares a drag may begin on. */
  readonly draggable?: 'pending' | 'all' | undefined;
  /** Its figure keeps its usual size when what is under it needs more room, and loses the rows far from this one. */
  readonly keptRow?: number | undefined;
  /** It is only looked at, so the page never zooms to its pending tiles. */
  readonly still?: boolean | undefined;
}

/** The cells of one square. Two columns are about as wide as one row is tall. */
export interface Scale {
  readonly width: number;
  readonly height: number;
}

/** Largest first. */
export const SCALES: readonly Scale[] = [
  { width: 6, height: 3 },
  { width: 4, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

/** For the row numbers. */
export const MARGIN_WIDTH = 3;

const PREMIUM_NAMES: Readonly<Record<Premium, string>> = { '.': '', d: 'DL', t: 'TL', D: 'DW', T: 'TW' };
const SUBSCRIPTS = '₀₁₂₃₄₅₆₇₈₉';

/** The square that a pointer event's target names, if it is one. */
export function squareOfTarget(target: string | undefined): Square | undefined {
  const start = target?.startsWith('square ') ? parseStart(target.slice('square '.length)) : undefined;
  return start && { row: start.row, col: start.col };
}

/** What one square shows: a text in its middle, perhaps points in its corner, and a sign for when there is no colour. */
interface Face {
  readonly style: Style;
  readonly text: string;
  readonly points?: number;
  readonly sign?: string;
}

function tileFace(tile: string, style: Style, design: Design, sign = ''): Face {
  const blank = tile !== tile.toUpperCase();
  return { style: blank ? { ...style, fg: BLANK_INK } : style, text: tile, points: pointsOf(tile, design.tiles), sign };
}

function centred(text: string, width: number): string {
  return (' '.repeat(Math.max(0, Math.floor((width - text.length) / 2))) + text).padEnd(width).slice(0, width);
}

export function subscript(points: number): string {
  return [...String(points)].map((digit) => SUBSCRIPTS[Number(digit)]).join('');
}

/** A face's text, a string a row. */
function rowsOf({ text, points, sign }: Face, { width, height }: Scale, coloured: boolean): string[] {
  const rows = Array.from({ length: height }, () => ' '.repeat(width));
  // Part of a score would be a wrong score.
  const middle = centred(text.length > width && /^\d+$/.test(text) ? '++' : writtenOut(text), width);
  const after = coloured ? '' : (sign ?? '');
  rows[Math.floor((height - 1) / 2)] = after === '' ? middle : (middle.trimEnd() + after).padEnd(width).slice(0, width);
  if (points && height > 1) rows[height - 1] = subscript(points).padStart(width);
  return rows;
}

/** A tile on its own, for a rack: a span a row. */
export function tileSpans(tile: string, style: Style, design: Design, scale: Scale, coloured: boolean): Span[] {
  return rowsOf(tileFace(tile, style, design), scale, coloured).map((text) => ({ text, style }));
}

function faceFinder(picture: Picture, palette: Palette, coloured: boolean): (square: Square) => Face {
  const { design, board, cursor } = picture;
  const keyOf = ({ row, col }: Square): number => row * board.length + col;
  const pending = new Map(picture.pending?.map((laid) => [keyOf(laid), laid.tile]));
  const labels = new Map(picture.labels?.map((label) => [keyOf(label), label]));
  const last = new Set(picture.last?.map(keyOf));
  const centre = keyOf(centreOf(board));
  return (square) => {
    const key = keyOf(square);
    const shade = (square.row + square.col) % 2 === 0 ? 0 : 1;
    const tried = pending.get(key);
    if (tried) return tileFace(tried, (picture.refused ? palette.refused : palette.pending)[shade], design, '+');
    const tile = tileAt(board, square);
    const label = labels.get(key);
    if (cursor && keyOf(cursor) === key)
      return { style: palette.cursor, text: (tile ?? '') + (cursor.across ? '→' : '↓') };
    if (tile && label) return { ...tileFace(tile, palette[label.kind], design, '*') };
    if (tile)
      return last.has(key)
        ? tileFace(tile, palette.last[shade], design, "'")
        : tileFace(tile, palette.tile[shade], design);
    if (label) return { style: palette[label.kind], text: label.text };
    const premium = premiumAt(design, square.row, square.col);
    // Without colour, capitals are kept for tiles.
    const name = coloured
      ? PREMIUM_NAMES[premium]
      : ({ '.': '.', d: '2l', t: '3l', D: '2w', T: '3w' } as const)[premium];
    return { style: palette.squares[premium][shade], text: key === centre ? (coloured ? '◆' : '*') : name };
  };
}

function drawRow(
  row: number,
  picture: Picture,
  faceAt: (square: Square) => Face,
  scale: Scale,
  coloured: boolean,
): Line[] {
  const { board, cursor, pending = [], draggable } = picture;
  const strips = Array.from({ length: scale.height }, (_, part): Span[] => {
    const number = part === Math.floor((scale.height - 1) / 2) ? `${row + 1} ` : '';
    return [...(row === (pending[0] ?? cursor)?.row ? strong : muted)(number.padStart(MARGIN_WIDTH))];
  });
  for (let col = 0; col < board.length; col++) {
    const face = faceAt({ row, col });
    const target = squarePart(row, col);
    const drags = draggable === 'all' || (draggable === 'pending' && face.sign === '+');
    for (const [part, text] of rowsOf(face, scale, coloured).entries()) {
      const style = face.style.underline && part < scale.height - 1 ? { ...face.style, underline: false } : face.style;
      strips[part]?.push({ text, style, target, draggable: drags, repeats: !drags && face.sign !== '+' });
    }
  }
  return strips;
}

/** Everything about a picture that shows in one row. */
function rowKey(row: number, { design, board, last, pending, refused, cursor, labels, draggable }: Picture): string {
  const inRow = (squares: readonly Square[] = []): Square[] => squares.filter((square) => square.row === row);
  const marks = [inRow(last), inRow(pending), inRow(labels), cursor?.row === row && cursor];
  const tried = pending?.some((laid) => laid.row === row) && refused;
  return JSON.stringify([
    design.premiums[row],
    board[row],
    marks,
    tried,
    draggable,
    (pending?.[0] ?? cursor)?.row === row,
  ]);
}

/** The rows last drawn. A key changes one or two, and building the rest again would be most of its cost. */
const drawnRows: { key: string; lines: Line[] }[] = [];

/** The column letters, then `scale.height` lines for each row. Every square is a target for `squareOfTarget`. */
export function drawBoard(picture: Picture, scale: Scale, { display, coloured }: Frame): Line[] {
  const { board, cursor, pending = [], design } = picture;
  const faceAt = faceFinder(picture, paletteFor(display), coloured);
  const focus = pending[0] ?? cursor;
  const letters = board.flatMap((_, col) =>
    (col === focus?.col ? strong : muted)(centred(columnName(col), scale.width)),
  );
  const look = [scale.width, scale.height, display.palette, coloured, design.tiles.points].join();
  const rows = board.flatMap((_, row) => {
    const key = look + rowKey(row, picture);
    if (drawnRows[row]?.key !== key) drawnRows[row] = { key, lines: drawRow(row, picture, faceAt, scale, coloured) };
    return drawnRows[row].lines;
  });
  return [[...spaces(MARGIN_WIDTH), ...letters], ...rows];
}

export function boardFigure(picture: Picture): BoardFigure {
  const { design, board, last, pending = [], cursor, labels = [] } = picture;
  const numberOf = ({ row, col }: Square): number => row * board.length + col;
  // Of two labels on one square, the later is drawn.
  const labelled = (kind: Label['kind']): [number, string][] => [
    ...new Map(labels.filter((label) => label.kind === kind).map((label) => [numberOf(label), label.text])),
  ];
  return {
    kind: 'board',
    premiums: design.premiums,
    tiles: board,
    points: Object.fromEntries(
      [...alphabetOf(design.tiles).letters].map((letter) => [letter, pointsOf(letter, design.tiles)]),
    ),
    last: last?.map(numberOf),
    pending: pending.map((laid) => [numberOf(laid), laid.tile]),
    refused: picture.refused,
    cursor: cursor && [numberOf(cursor), cursor.across ? 'across' : 'down'],
    spots: labelled('spot'),
    specials: labelled('special'),
    drags: picture.draggable,
    still: picture.still,
  };
}
