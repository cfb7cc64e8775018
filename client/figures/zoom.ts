import { squarePart, type BoardFigure } from '../../server/protocol/figures.ts';
import { clamp } from '../pointer/regions.ts';

/** The part that gives the whole board back. The page answers it, and the program never hears of it. */
export const WHOLE_BOARD = 'whole board';

/** Squares smaller than this are hard to hit. */
const SMALL_PX = { mouse: 17, finger: 21 };
const ZOOMED_PX = 32;
/** Any less of a gain is not worth losing sight of the rest. */
const LEAST_SCALE = 1.2;

/** The board is drawn `scale` times as large, and `row` and `col` squares lie beyond its top and left edges. */
export interface Lens {
  readonly scale: number;
  readonly row: number;
  readonly col: number;
}

const WHOLE: Lens = { scale: 1, row: 0, col: 0 };

/** The lines, from `from` up to but not including `to`, that hold some squares. */
interface Stretch {
  readonly from: number;
  readonly to: number;
}

function stretchOf(lines: readonly number[]): Stretch {
  return { from: Math.min(...lines), to: Math.max(...lines) + 1 };
}

/** Moves an edge as little as shows the stretch and a square on each side of it. */
function showing({ from, to }: Stretch, edge: number, inSight: number): number {
  return clamp(edge, to + 1 - inSight, from - 1);
}

/** Where the player is working: the cursor, the tiles being tried and the places on offer. */
function workOf({ cursor, pending = [], spots = [], still }: BoardFigure): number[] {
  return still ? [] : [...(cursor ? [cursor] : []), ...pending, ...spots].map(([square]) => square);
}

/** Looks closer at a board whose squares are small. Like scrolling, this is the page's own affair. */
export class Zoom {
  lens = WHOLE;
  /** The board must not move under a tile that is being dragged. */
  isHeld = false;
  /** The part last tapped. Whoever puts the cursor on a square wants to see it, even after asking for the whole board. */
  tapped = '';
  #isRefused = false;
  #work = '';
  #size = 1;
  #squarePx = 1;

  /** Follows the work on a board whose squares, all in sight, are this large. */
  follow(board: BoardFigure, squarePx: number, isFinger: boolean): Lens {
    const squares = workOf(board);
    const size = board.tiles.length;
    const work = `${size} ${squarePx} ${squares.join()} ${board.cursor?.[1]}`;
    if (this.isHeld || work === this.#work) return this.lens;
    [this.#work, this.#size, this.#squarePx] = [work, size, squarePx];
    const isTapped = squares.some((square) => squarePart(Math.floor(square / size), square % size) === this.tapped);
    if (squares.length === 0 || isTapped) this.#isRefused = false;
    this.tapped = '';
    const isSmall = squarePx < (isFinger ? SMALL_PX.finger : SMALL_PX.mouse);
    this.lens = isSmall && squares.length > 0 && !this.#isRefused ? this.#closerTo(squares) : WHOLE;
    return this.lens;
  }

  /** Until the next play, or the next square tapped. */
  refuse(): void {
    this.#isRefused = true;
    this.lens = WHOLE;
  }

  pan(rightPx: number, downPx: number): void {
    const { scale, row, col } = this.lens;
    const squarePx = this.#squarePx * scale;
    this.lens = this.#within({ scale, row: row - downPx / squarePx, col: col - rightPx / squarePx });
  }

  #closerTo(squares: readonly number[]): Lens {
    const size = this.#size;
    const rows = stretchOf(squares.map((square) => Math.floor(square / size)));
    const cols = stretchOf(squares.map((square) => square % size));
    const longest = Math.max(rows.to - rows.from, cols.to - cols.from);
    const scale = Math.min(ZOOMED_PX / this.#squarePx, size / (longest + 2));
    if (scale < LEAST_SCALE) return WHOLE;
    const old = this.lens;
    // The middle of the work stays where it was on the screen, so that a second tap finds the same square.
    const edge = (lines: Stretch, oldEdge: number): number => {
      const middle = (lines.from + lines.to) / 2;
      return showing(lines, middle - ((middle - oldEdge) * old.scale) / scale, size / scale);
    };
    return this.#within({ scale, row: edge(rows, old.row), col: edge(cols, old.col) });
  }

  #within({ scale, row, col }: Lens): Lens {
    const most = this.#size - this.#size / scale;
    return { scale, row: clamp(row, 0, most), col: clamp(col, 0, most) };
  }
}
