import { fit } from '../../terminal/layout.ts';
import { muted, type Line, type Span } from '../../terminal/text.ts';
import { PLAYER_COLOURS } from './palette.ts';

const AXIS_WIDTH = 5;

/** The value a fraction of the way along a series, on the straight line between its points. */
function valueAt(values: readonly number[], fraction: number): number {
  const position = fraction * (values.length - 1);
  const before = values[Math.floor(position)] ?? 0;
  return before + ((values[Math.ceil(position)] ?? before) - before) * (position % 1);
}

/** A line chart with a line a player. Each ends in its player's number, so that colour is not the only key. */
export function lineChart(series: readonly (readonly number[])[], width: number, height: number): Line[] {
  const top = Math.max(1, ...series.flat());
  const bottom = Math.min(0, ...series.flat());
  const columns = width - AXIS_WIDTH - (2 * series.length - 1);
  const rowOf = (value: number): number => Math.round(((top - value) / (top - bottom)) * (height - 1));
  const grid = Array.from({ length: height }, () => Array.from({ length: columns }, (): Span => ({ text: ' ' })));

  for (const [player, values] of series.entries()) {
    const style = { fg: PLAYER_COLOURS[player] ?? 'white' };
    const draw = (row: number, col: number, text: string): unknown => grid[row]?.splice(col, 1, { text, style });
    let row = rowOf(values[0] ?? 0);
    for (let col = 0; col < columns; col++) {
      const next = rowOf(valueAt(values, (col + 1) / columns));
      for (let between = Math.min(row, next) + 1; between < Math.max(row, next); between++) draw(between, col, '│');
      draw(row, col, next === row ? '─' : next < row ? '╯' : '╮');
      if (next !== row) draw(next, col, next < row ? '╭' : '╰');
      row = next;
    }
    // Two lines may end on one row, where 1 and 2 must not read as twelve.
    const comma = grid[row]?.length === columns ? '' : ',';
    grid[row]?.push({ text: `${comma}${player + 1}`, style: { ...style, bold: true } });
  }

  return grid.map((cells, row) => {
    const value = row === 0 ? top : row === height - 1 ? bottom : undefined;
    return [...fit(muted(`${value ?? ''}${value === undefined ? '│' : '┤'}`), AXIS_WIDTH, 'right'), ...cells];
  });
}
