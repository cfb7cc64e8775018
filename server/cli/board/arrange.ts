import type { BoardFigure } from '../../protocol/figures.ts';
import { withFigure } from '../../terminal/figure.ts';
import { beside, spaces, truncate, wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, type Line } from '../../terminal/text.ts';
import { boardFigure, drawBoard, MARGIN_WIDTH, SCALES, type Picture, type Scale } from './picture.ts';

/** What a screen shows around its board. */
export interface Surroundings {
  /** Beside the board, on a screen wide enough. */
  side(width: number, height: number): Line[];
  /** For a slim column beside the board, where that lets its figure take the whole height of a phone on its side. */
  strip?: ((width: number, height: number) => Line[]) | undefined;
  /** Otherwise: the little that must be seen above the board, such as the scores. */
  above(width: number): Line[];
  /** And what goes below it, most needed first. `height` may be 0. */
  below(width: number, height: number): Line[];
  /** Directly under the board on every screen, such as a rack or a line of news. */
  under(width: number, scale: Scale): Line[];
}

const GAP = 2;
const MIN_SIDE_WIDTH = 26;
/** Wider than this, a name and its score are too far apart to read across. */
const MAX_SIDE_WIDTH = 44;
/** Room for a rack of finger-sized tiles. */
const FIGURE_SIDE_WIDTH = 36;
const MIN_COLS_FOR_SIDE = 72;
/** Room for two tiles side by side. */
const STRIP_WIDTH = 12;
const MIN_COLS_FOR_STRIP = 48;
/** The scores, a rack and a status line. */
const ROWS_AROUND = 4;
/** A smaller board is no use even with zoom, so the screen scrolls instead. */
const MIN_FIGURE_ROWS = 9;
const MAX_ROWS_A_SQUARE = 3;
const SMALL: Scale = { width: 2, height: 1 };
export const TINY: Scale = { width: 1, height: 1 };

function widthAt(size: number, scale: Scale): number {
  return MARGIN_WIDTH + size * scale.width;
}

function fitsSide(size: number, scale: Scale, cols: number): boolean {
  return widthAt(size, scale) + GAP + MIN_SIDE_WIDTH <= cols;
}

/** Whether `arrange` puts a panel beside a board of this size, instead of rows above and below it. */
export function hasSide(size: number, frame: Frame): boolean {
  const { cols, rows, display } = frame;
  if (!display.figures) return SCALES.some((scale) => fitsSide(size, scale, cols));
  return cols >= MIN_COLS_FOR_SIDE && widestBeside(size, frame) >= figureRows(size, cols, rows - ROWS_AROUND);
}

/** Whether a board with no room for a panel would be larger with a strip beside it than with rows around it. */
export function hasStrip(size: number, frame: Frame): boolean {
  const { cols, rows, display } = frame;
  if (!display.figures || cols < MIN_COLS_FOR_STRIP || cols >= MIN_COLS_FOR_SIDE) return false;
  return widestBeside(size, frame) > figureRows(size, cols, rows + 1 - ROWS_AROUND);
}

/** The rows that the board leaves for what goes above and below it, counting the one kept for messages. */
export function spareRows(size: number, { cols, rows, display }: Frame): number {
  return display.figures ? Math.max(ROWS_AROUND, rows + 1 - figureRows(size, cols, Infinity)) : rows - size;
}

/** The height of a board's figure in this room. It is square, so it takes twice as many columns. */
export function figureRows(size: number, cols: number, rows: number): number {
  return Math.min(Math.floor(cols / 2), Math.max(rows, MIN_FIGURE_ROWS), size * MAX_ROWS_A_SQUARE + 1);
}

/** The height of a board's figure that leaves room for a panel or, on a screen too narrow, for a strip. */
export function widestBeside(size: number, { cols, rows }: Frame): number {
  return figureRows(size, cols - GAP - (cols < MIN_COLS_FOR_SIDE ? STRIP_WIDTH : FIGURE_SIDE_WIDTH), rows);
}

/** A board's figure over its plain drawing, which `draw` makes at a given scale. */
export function boardBlock(
  figure: BoardFigure,
  draw: (scale: Scale) => Line[],
  { width, height }: Scale,
  frame: Frame,
): Line[] {
  const scale = widthAt(figure.tiles.length, SMALL) <= width ? SMALL : TINY;
  return withFigure(frame, 'board', figure, draw(scale), { width, height });
}

/** The board takes the whole width, or else the whole height with a panel beside it. */
function arrangeFigure(picture: Picture, around: Surroundings, frame: Frame): Line[] {
  const size = picture.board.length;
  const { cols } = frame;
  // Lit places come and go by the dozen with each key, and are no part of what anyone would copy.
  const plain = (scale: Scale): Line[] => drawBoard({ ...picture, labels: [] }, scale, frame);
  const block = (width: number, height: number): Line[] =>
    boardBlock(boardFigure(picture), plain, { width, height }, frame);
  const under = wrapAll(around.under(cols, SMALL), cols);
  const rows = frame.rows + 1 - under.length;
  const strip = hasStrip(size, frame) ? around.strip : undefined;
  if (strip ?? hasSide(size, frame)) {
    const height = widestBeside(size, { ...frame, rows });
    const width = Math.min(MAX_SIDE_WIDTH, cols - 2 * height - GAP);
    const side = wrapAll(strip ? strip(width, rows) : around.side(width, rows), width).slice(0, rows);
    const indent = Math.floor((cols - 2 * height - GAP - width) / 2);
    const lines = [...beside(block(2 * height, height), side, GAP), ...around.under(cols - indent, SMALL)];
    return lines.map((line) => [...spaces(indent), ...line]);
  }
  const above = around.above(cols);
  const room = rows - above.length;
  const { keptRow } = picture;
  const whole = block(cols, figureRows(size, cols, keptRow === undefined ? room : frame.rows + 1 - ROWS_AROUND));
  const end = Math.min(whole.length, Math.max(room, Math.ceil((whole.length * ((keptRow ?? size) + 3)) / size)));
  const board = keptRow === undefined ? whole : whole.slice(Math.max(0, end - room), end);
  const spare = Math.max(0, rows - 1 - above.length - board.length);
  return [...above, ...board, ...under, ...wrapAll(around.below(cols, spare), cols).slice(0, spare)];
}

/** When the board cannot all be seen, keeps the rows around the tiles being tried. Otherwise the screen scrolls. */
function cropped(lines: Line[], picture: Picture, height: number): Line[] {
  const rows = picture.pending?.map(({ row }) => row) ?? [];
  const [header = BLANK_LINE, ...body] = lines;
  if (rows.length === 0 || lines.length <= height) return lines;
  const room = Math.max(1, height - 1);
  const middle = (Math.min(...rows) + Math.max(...rows) + 1) / 2;
  const top = Math.max(0, (rows.at(-1) ?? 0) - room + 1, Math.round(middle - room / 2));
  const first = Math.min(top, rows.at(-1) ?? 0, body.length - room);
  return [header, ...body.slice(first, first + room)];
}

/** Lays out a board at the largest scale that leaves room for its surroundings. */
export function arrange(picture: Picture, around: Surroundings, frame: Frame): Line[] {
  if (frame.display.figures) return arrangeFigure(picture, around, frame);
  const size = picture.board.length;
  // The row kept for messages is the body's whenever there is none.
  const rows = frame.rows + 1;
  const tallEnough = (scale: Scale, spare: number): boolean =>
    scale.height === 1 || 1 + size * scale.height + around.under(frame.cols, scale).length + spare <= rows;
  const wide = SCALES.find((scale) => fitsSide(size, scale, frame.cols) && tallEnough(scale, 0));
  if (wide) {
    const under = wrapAll(around.under(frame.cols, wide), frame.cols);
    const board = cropped(drawBoard(picture, wide, frame), picture, rows - under.length);
    const width = Math.min(MAX_SIDE_WIDTH, frame.cols - widthAt(size, wide) - GAP);
    const side = wrapAll(around.side(width, Math.min(board.length, frame.rows)), width);
    return [...beside(board, side.slice(0, board.length), GAP), ...under];
  }
  const above = around.above(frame.cols);
  const scale = SCALES.find((each) => widthAt(size, each) <= frame.cols && tallEnough(each, above.length + 3)) ?? TINY;
  const under = wrapAll(around.under(frame.cols, scale), frame.cols);
  const board = cropped(drawBoard(picture, scale, frame), picture, rows - above.length - under.length);
  const spare = Math.max(0, frame.rows - above.length - board.length - under.length);
  const below = wrapAll(around.below(frame.cols, spare), frame.cols).slice(0, spare);
  return [...above, ...board.map((line) => truncate(line, frame.cols)), ...under, ...below];
}
