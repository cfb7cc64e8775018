import { textOf, type Line, type Span } from './text.ts';
import { cleanLine, glyphsOf, glyphWidth, isSimple, lineWidth } from './width.ts';

/** One glyph of a line, with the span that it came from. */
export interface Cell {
  readonly glyph: string;
  readonly width: number;
  readonly span: Span;
}

/** The line must be clean. */
export function cellsOf(line: Line): Cell[] {
  const cells: Cell[] = [];
  for (const span of line) {
    for (const glyph of glyphsOf(span.text)) cells.push({ glyph, width: glyphWidth(glyph), span });
  }
  return cells;
}

function lineOf(cells: readonly Cell[]): Line {
  const runs: { span: Span; text: string }[] = [];
  for (const { glyph, span } of cells) {
    const last = runs.at(-1);
    if (last?.span === span) last.text += glyph;
    else runs.push({ span, text: glyph });
  }
  return runs.map(({ span, text }) => ({ ...span, text }));
}

/** The index past the last cell that fits in `width`, starting from `start`. */
function fittingEnd(cells: readonly Cell[], start: number, width: number): number {
  let end = start;
  for (let used = 0; end < cells.length; end++) {
    used += cells[end]?.width ?? 0;
    if (used > width) break;
  }
  return end;
}

export function spaces(count: number): Line {
  return count > 0 ? [{ text: ' '.repeat(count) }] : [];
}

/** A space with a background is part of a picture, such as a tile, and no place to break. */
function isGap(cell: Cell | undefined): boolean {
  return cell?.glyph === ' ' && cell.span.style?.bg === undefined;
}

/** Cleans a line and breaks it between words. Later rows keep the first row's indent. */
export function wrap(line: Line, width: number): Line[] {
  // Nearly every line is plain and fits, and one look at its whole text shows that.
  const text = textOf(line);
  if (text.length <= width && isSimple(text)) return [line];
  const cleaned = cleanLine(line);
  if (lineWidth(cleaned) <= width) return [cleaned];
  const cells = cellsOf(cleaned);
  const firstMark = cells.findIndex((cell) => !isGap(cell));
  if (firstMark < 0) return [[]];
  const indent = firstMark < width / 2 ? firstMark : 0;
  const rows: Line[] = [];
  for (let start = firstMark; start < cells.length;) {
    let end = Math.max(start + 1, fittingEnd(cells, start, width - indent));
    if (end < cells.length) {
      let gap = end;
      while (gap > start && !isGap(cells[gap])) gap--;
      if (gap > start) end = gap;
    }
    let visibleEnd = end;
    while (isGap(cells[visibleEnd - 1])) visibleEnd--;
    rows.push([...spaces(indent), ...lineOf(cells.slice(start, visibleEnd))]);
    for (start = end; isGap(cells[start]);) start++;
  }
  return rows;
}

export function wrapAll(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => wrap(line, width));
}

/** Cuts a line to `width`, ending it with an ellipsis if anything was lost. */
export function truncate(line: Line, width: number): Line {
  if (lineWidth(line) <= width) return line;
  if (width < 1) return [];
  const cells = cellsOf(cleanLine(line));
  const kept = cells.slice(0, fittingEnd(cells, 0, width - 1));
  const last = kept.at(-1)?.span ?? { text: '' };
  return lineOf([...kept, { glyph: '…', width: 1, span: last }]);
}

export type Alignment = 'left' | 'right' | 'centre';

/** Pads or cuts a line to exactly `width`. */
export function fit(line: Line, width: number, alignment: Alignment = 'left'): Line {
  const cut = truncate(line, width);
  const spare = width - lineWidth(cut);
  const before = { left: 0, centre: Math.floor(spare / 2), right: spare }[alignment];
  return [...spaces(before), ...cut, ...spaces(spare - before)];
}

/** Puts one block to the right of another, `gap` cells from the widest row of the left one. */
export function beside(left: readonly Line[], right: readonly Line[], gap: number): Line[] {
  const widths = left.map(lineWidth);
  const column = Math.max(0, ...widths) + gap;
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => [
    ...(left[row] ?? []),
    ...spaces(column - (widths[row] ?? 0)),
    ...(right[row] ?? []),
  ]);
}

/** Lays short items out left to right, starting a new row rather than splitting one. */
export function flow(items: readonly Line[], width: number, gap = 2): Line[] {
  const rows: Span[][] = [];
  let used = 0;
  for (const item of items) {
    const row = rows.at(-1);
    const itemWidth = lineWidth(item);
    if (row && used + gap + itemWidth <= width) {
      row.push(...spaces(gap), ...item);
      used += gap + itemWidth;
    } else {
      rows.push([...item]);
      used = itemWidth;
    }
  }
  return rows;
}
