/** Rooms of a fixed height, so that nothing on a review's screens moves when their words change. */
import { truncate, wrapAll } from '../../terminal/layout.ts';
import { BLANK_LINE, type Line } from '../../terminal/text.ts';

export function padded(lines: readonly Line[], height: number): Line[] {
  return Array.from({ length: height }, (_, row) => lines[row] ?? BLANK_LINE);
}

/** Wraps text into exactly `height` rows, with an ellipsis if it is cut. */
export function textBlock(lines: readonly Line[], width: number, height: number): Line[] {
  const rows = wrapAll(lines, width);
  const [last = [], next] = rows.slice(height - 1);
  const cut = next ? truncate([...last, { text: ' '.repeat(width) }], width) : last;
  return padded([...rows.slice(0, height - 1), cut], height);
}
