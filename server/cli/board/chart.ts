import type { ChancesFigure } from '../../protocol/figures.ts';
import { withFigure } from '../../terminal/figure.ts';
import { fit, spaces } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { error, muted, type Line, type Span, type Style } from '../../terminal/text.ts';
import { lineWidth } from '../../terminal/width.ts';
import { PLAYER_COLOURS } from './palette.ts';

const AXIS_WIDTH = 5;

type Grid = Span[][];

/** The value a fraction of the way along a series, on the straight line between its points. */
function valueAt(values: readonly number[], fraction: number): number {
  const position = fraction * (values.length - 1);
  const before = values[Math.floor(position)] ?? 0;
  return before + ((values[Math.ceil(position)] ?? before) - before) * (position % 1);
}

function emptyGrid(columns: number, height: number): Grid {
  return Array.from({ length: height }, () => Array.from({ length: columns }, (): Span => ({ text: ' ' })));
}

/** Draws a line whose row is `rowAt` each fraction of the way along, and gives the row where it ends. */
function trace(grid: Grid, columns: number, rowAt: (fraction: number) => number, style: Style): number {
  const draw = (row: number, col: number, text: string): unknown => grid[row]?.splice(col, 1, { text, style });
  let row = rowAt(0);
  for (let col = 0; col < columns; col++) {
    const next = rowAt((col + 1) / columns);
    for (let between = Math.min(row, next) + 1; between < Math.max(row, next); between++) draw(between, col, '│');
    draw(row, col, next === row ? '─' : next < row ? '╯' : '╮');
    if (next !== row) draw(next, col, next < row ? '╭' : '╰');
    row = next;
  }
  return row;
}

function withAxis(grid: Grid, labels: ReadonlyMap<number, string>): Line[] {
  return grid.map((cells, row) => [
    ...fit(muted(labels.has(row) ? `${labels.get(row)}┤` : '│'), AXIS_WIDTH, 'right'),
    ...cells,
  ]);
}

/** A line chart with a line a player. Each ends in its player's number, so that colour is not the only key. */
export function lineChart(series: readonly (readonly number[])[], width: number, height: number): Line[] {
  const top = Math.max(1, ...series.flat());
  const bottom = Math.min(0, ...series.flat());
  const columns = width - AXIS_WIDTH - (2 * series.length - 1);
  const rowOf = (value: number): number => Math.round(((top - value) / (top - bottom)) * (height - 1));
  const grid = emptyGrid(columns, height);

  for (const [player, values] of series.entries()) {
    const style = { fg: PLAYER_COLOURS[player] ?? 'white' };
    const row = trace(grid, columns, (fraction) => rowOf(valueAt(values, fraction)), style);
    // Two lines may end on one row, where 1 and 2 must not read as twelve.
    const comma = grid[row]?.length === columns ? '' : ',';
    grid[row]?.push({ text: `${comma}${player + 1}`, style: { ...style, bold: true } });
  }
  return withAxis(grid, new Map([[0, `${top}`]]).set(height - 1, `${bottom}`));
}

/** A chance of winning from 0 to 100, with a ring where a better play would have left it. The last row holds labels. */
export function chanceChart(points: ChancesFigure['points'], width: number, height: number, frame: Frame): Line[] {
  const columns = width - AXIS_WIDTH - 1;
  // An odd number of rows has one for an even chance.
  const rows = height - 1 - (height % 2);
  const rowOf = (win: number): number => Math.round((1 - win / 100) * (rows - 1));
  const wins = points.map(({ win }) => win);
  const grid = emptyGrid(columns, rows);
  trace(grid, columns, (fraction) => rowOf(valueAt(wins, fraction)), { fg: 'green' });

  const labels: Span[] = [];
  for (const [index, { win, could, label }] of points.entries()) {
    const col = Math.round((index / Math.max(1, points.length - 1)) * (columns - 1));
    if (could !== undefined) {
      for (let row = rowOf(could); row < rowOf(win); row++)
        grid[row]?.splice(col, 1, ...error(row === rowOf(could) ? 'o' : ':'));
      grid[rowOf(win)]?.splice(col, 1, ...error('x'));
    }
    if (label === undefined) continue;
    const gap = Math.min(AXIS_WIDTH + col - (label.length >> 1), width - label.length) - lineWidth(labels);
    if (gap > 0) labels.push(...spaces(gap), ...(could === undefined ? muted : error)(label));
  }
  const levels = new Map([100, 50, 0].map((win) => [rowOf(win), `${win}%`]));
  const lines = [...withAxis(grid, levels), labels, ...(height % 2 === 1 ? [[]] : [])];
  return withFigure(frame, 'chances', { kind: 'chances', points }, lines, { width, height });
}
