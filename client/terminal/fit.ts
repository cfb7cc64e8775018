import type { Size } from '../../server/protocol/page.ts';

export interface Room {
  readonly widthPx: number;
  readonly heightPx: number;
  readonly pixelRatio: number;
  /** The width of a character of the terminal's font, as a share of the font size. */
  readonly advance: number;
  readonly isHandheld: boolean;
  /** Whether a full screen, such as a board, is showing. */
  readonly isFull: boolean;
  /** Boards and tiles are drawn to fit, so they ask nothing of the grid. */
  readonly hasFigures: boolean;
  /** The visitor's text size, where 1 is normal. */
  readonly textScale: number;
}

export interface Grid extends Size {
  readonly fontPx: number;
  readonly cellHeightPx: number;
}

/** Every screen has a layout for each of these sizes. */
const PHONE: Size = { cols: 40, rows: 20 };
const DESKTOP: Size = { cols: 80, rows: 24 };
const LARGE: Size = { cols: 100, rows: 36 };

/** Cells twice as tall as wide make two columns a square, as a board needs. */
const CELL_SHAPE = 2;
const HANDHELD_FONT_PX = 15;
const DESKTOP_FONT_PX = 17;
/** A larger layout is worth smaller text, down to this. */
const COMFORTABLE_FONT_PX = 13;
/** Below this a whole board is no use, and fewer rows are better. */
const LEGIBLE_FONT_PX = 9;
/** With figures, three rows make a target of 44 px. */
const FINGER_CELL_PX = 7.5;
/** With figures, larger text may bring a phone down to this many columns. */
const FEWEST_COLS = 30;
/** One allows for a tall font, and the others for its rounding at the smaller size. */
const MAX_REFITS = 3;

function rowsIn(room: Room, cellHeightPx: number): number {
  return Math.max(2, Math.floor(room.heightPx / cellHeightPx + 1e-6));
}

/** Chooses the text size, and with it the columns and rows, for the room that the terminal has. */
export function fitGrid(room: Room, cellShape = CELL_SHAPE): Grid {
  const { advance, pixelRatio } = room;
  // Cells are whole device pixels, so that their backgrounds meet without seams.
  const snap = (px: number): number => Math.max(1, Math.floor(px * pixelRatio)) / pixelRatio;
  const cellFor = (size: Size): number =>
    snap(Math.min(room.widthPx / size.cols, room.heightPx / size.rows / cellShape));

  let cellPx = (room.isHandheld ? HANDHELD_FONT_PX : DESKTOP_FONT_PX) * advance;
  if (!room.isHandheld) {
    const roomiest = [LARGE, DESKTOP].map(cellFor).find((px) => px >= COMFORTABLE_FONT_PX * advance);
    cellPx = Math.min(cellPx, roomiest ?? cellPx);
  }
  cellPx = Math.round(cellPx * room.textScale * pixelRatio) / pixelRatio;
  const growth = room.hasFigures ? Math.max(1, room.textScale) : 1;
  const least = { cols: Math.max(FEWEST_COLS, Math.round(PHONE.cols / growth)), rows: PHONE.rows / growth };
  const smallestPx = room.hasFigures ? FINGER_CELL_PX : LEGIBLE_FONT_PX * advance;
  if (room.isFull) cellPx = Math.min(cellPx, Math.max(cellFor(least), smallestPx));
  cellPx = snap(Math.min(cellPx, room.widthPx / least.cols) + 1e-6);

  const cellHeightPx = snap(cellPx * cellShape + 1e-6);
  return {
    cols: Math.max(least.cols, Math.floor(room.widthPx / cellPx + 1e-6)),
    rows: rowsIn(room, cellHeightPx),
    // Browsers cut a font size down to hundredths.
    fontPx: Math.round((100 * cellPx) / advance) / 100 + 1e-4,
    cellHeightPx,
  };
}

/** Fits a grid to the font as it really is. `tryOut` puts a grid's font in use, and returns the height of a row. */
export function settleGrid(room: Room, tryOut: (grid: Grid) => number): Grid {
  let cellShape = CELL_SHAPE;
  for (let refits = 0; ; refits++) {
    const grid = fitGrid(room, cellShape);
    const cellHeightPx = tryOut(grid);
    if (cellHeightPx <= grid.cellHeightPx + 1e-6 || refits === MAX_REFITS) {
      return { ...grid, cellHeightPx, rows: rowsIn(room, cellHeightPx) };
    }
    cellShape *= cellHeightPx / grid.cellHeightPx;
  }
}
