import { withFigure } from '../../terminal/figure.ts';
import type { Line, Span } from '../../terminal/text.ts';
import { TILE_TARGET } from '../puzzle/controls.ts';
import { assemble, type Paint, type Piece } from '../puzzle/drawing.ts';
import type { Snapshot } from '../puzzle/state.ts';

export interface Honeycomb {
  readonly width: number;
  readonly height: number;
  readonly cellWidth: number;
  /** Odd, so that a letter sits in the very middle. */
  readonly cellHeight: number;
  /** Each cell's row and column: the centre, then the others clockwise. */
  readonly cells: readonly (readonly [number, number])[];
}

/** Three columns of cells, as the comb is usually drawn. */
function inColumns(cellWidth: number, cellHeight: number, step: number): Honeycomb {
  const half = (cellHeight + 1) / 2;
  const cells = [
    [2, 1],
    [0, 1],
    [1, 2],
    [3, 2],
    [4, 1],
    [3, 0],
    [1, 0],
  ] as const;
  return {
    width: 2 * step + cellWidth,
    height: 4 * half + cellHeight,
    cellWidth,
    cellHeight,
    cells: cells.map(([row, col]) => [row * half, col * step]),
  };
}

export const LARGE = inColumns(13, 5, 11);
export const BROAD = inColumns(9, 3, 8);
export const MEDIUM = inColumns(7, 3, 6);
export const TINY = inColumns(5, 1, 6);

/** Three rows of cells, which saves two rows of the screen and is still fit for a finger. */
export const SQUAT: Honeycomb = {
  width: 21,
  height: 9,
  cellWidth: 7,
  cellHeight: 3,
  cells: [
    [3, 7],
    [0, 11],
    [3, 14],
    [6, 11],
    [6, 3],
    [3, 0],
    [0, 3],
  ],
};

const CENTRE: Paint = { face: '#f7d523', ink: '#1c1a10' };
const OUTER: Paint = { face: '#dfe3de', ink: '#1c1a10' };
/** Yellow and pale grey differ in hue alone; these differ in lightness too. */
const COLOURBLIND_OUTER: Paint = { face: '#566a78', ink: '#ffffff' };

/** The left and right edges of a cell's upper, middle and lower rows. */
const EDGES = {
  page: ['◢◣', '◄►', '◥◤'],
  terminal: ['▟▙', '▐▌', '▜▛'],
  plain: ['/\\', '<>', '\\/'],
} as const;

function paintOf(isCentre: boolean, { frame }: Snapshot): Paint {
  if (isCentre) return CENTRE;
  return frame.display.palette === 'colourblind' ? COLOURBLIND_OUTER : OUTER;
}

/** `offset` counts rows from the cell's middle one. */
function cellRow(tile: number, offset: number, comb: Honeycomb, snapshot: Snapshot): Line {
  const { coloured } = snapshot.frame;
  const inner = comb.cellWidth - 2 - 2 * Math.abs(offset);
  // Our own page draws triangles that fill their cells; a terminal's font may not.
  const where = snapshot.context.origin === undefined ? 'terminal' : 'page';
  const [left = '', right = ''] = EDGES[coloured ? where : 'plain'][Math.sign(offset) + 1]!;
  const letter = snapshot.order.charAt(tile);
  const label = tile === 0 && !coloured ? `[${letter}]` : letter;
  const isRim = !coloured && Math.abs(offset) * 2 + 1 === comb.cellHeight;
  const text =
    offset === 0
      ? label.padStart((inner + label.length) / 2).padEnd(inner)
      : (isRim ? (offset < 0 ? '¯' : '_') : ' ').repeat(inner);
  const { face, ink } = paintOf(tile === 0, snapshot);
  const target = `${TILE_TARGET}${tile}`;
  const edge = (glyph: string): Span => ({ text: glyph, style: { fg: face }, target, repeats: true });
  return [edge(left), { text, style: { fg: ink, bg: face, bold: true }, target, repeats: true }, edge(right)];
}

/** A piece for each row of each cell, since one cell's point reaches in between its neighbours. */
export function honeycombPieces(comb: Honeycomb, left: number, snapshot: Snapshot): Piece[] {
  const reach = (comb.cellHeight - 1) / 2;
  return comb.cells.flatMap(([row, col], tile) =>
    Array.from({ length: comb.cellHeight }, (_, line) => ({
      row: row + line,
      col: left + col + Math.abs(line - reach),
      lines: [cellRow(tile, line - reach, comb, snapshot)],
    })),
  );
}

/** The honeycomb as a figure that fills these cells. */
export function honeycombFigure(width: number, height: number, snapshot: Snapshot): Line[] {
  const comb = [MEDIUM, SQUAT].find((each) => each.height <= height && each.width <= width) ?? TINY;
  const cells = [...snapshot.order].map((letter, tile) => ({ letter, part: `${TILE_TARGET}${tile}` }));
  const lines = assemble(honeycombPieces(comb, Math.max(0, Math.floor((width - comb.width) / 2)), snapshot));
  return withFigure(snapshot.frame, 'honeycomb', { kind: 'honeycomb', cells }, lines, { width, height });
}
