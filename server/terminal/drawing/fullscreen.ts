import { cellsOf, type Cell } from '../layout.ts';
import { sameStyle, type Painter } from './paint.ts';
import type { Line, Style } from '../text.ts';
import { isSimple, lineWidth } from '../width.ts';

export interface Position {
  readonly row: number;
  readonly col: number;
}

function moveTo(row: number, col: number): string {
  return `\x1b[${row + 1};${col + 1}H`;
}

function sameLine(a: Line, b: Line): boolean {
  return (
    a.length === b.length &&
    a.every(
      (span, index) => span === b[index] || (span.text === b[index]?.text && sameStyle(span.style, b[index].style)),
    )
  );
}

function isBlank({ glyph, span: { style } }: Cell): boolean {
  return glyph === ' ' && !style?.bg && !style?.inverse && !style?.underline;
}

function looksSame(cell: Cell, old: Cell | undefined): boolean {
  if (isBlank(cell)) return !old || isBlank(old);
  return cell.glyph === old?.glyph && sameStyle(cell.span.style, old.span.style);
}

/** Draws whole screens by sending only the cells that changed. Rows must be clean and no wider than the screen. */
export class FullRenderer {
  #shown: readonly Line[] = [];
  readonly #painter: Painter;

  constructor(painter: Painter) {
    this.#painter = painter;
  }

  get rows(): readonly Line[] {
    return this.#shown;
  }

  /** The screen has been cleared. */
  reset(): void {
    this.#shown = [];
  }

  draw(rows: readonly Line[], cursor: Position): string {
    let bytes = '';
    for (let row = 0; row < Math.max(rows.length, this.#shown.length); row++) {
      const line = rows[row] ?? [];
      const old = this.#shown[row] ?? [];
      if (sameLine(line, old)) continue;
      const simple = [line, old].every((spans) => spans.every((span) => isSimple(span.text)));
      bytes += simple ? this.#patchRow(row, line, old) : this.#rewriteRow(row, line);
    }
    this.#shown = rows;
    return `${bytes === '' ? '' : '\x1b[?25l'}${bytes}${moveTo(cursor.row, cursor.col)}\x1b[?25h`;
  }

  #patchRow(row: number, line: Line, oldLine: Line): string {
    const cells = cellsOf(line);
    const old = cellsOf(oldLine);
    let bytes = '';
    let cursor = -1;
    for (let col = 0; col < cells.length;) {
      const first = cells[col];
      if (!first || looksSame(first, old[col])) {
        col++;
        continue;
      }
      const { text, end } = changedRun(cells, old, col, first.span.style);
      bytes += (cursor === col ? '' : moveTo(row, col)) + this.#painter.text(text, first.span.style);
      cursor = col = end;
    }
    if (lineWidth(oldLine) > cells.length) bytes += `${cursor === cells.length ? '' : moveTo(row, cells.length)}\x1b[K`;
    return bytes;
  }

  /** Terminals disagree on the width of emoji and some scripts, so what follows one is placed by column. */
  #rewriteRow(row: number, line: Line): string {
    let bytes = `${moveTo(row, 0)}\x1b[2K`;
    let col = 0;
    for (const span of line) {
      col += lineWidth([span]);
      bytes += this.#painter.text(span.text, span.style) + (isSimple(span.text) ? '' : moveTo(row, col));
    }
    return bytes;
  }
}

/** From `start` to the last changed cell of the same style: repeating a few cells costs less than moving over them. */
function changedRun(
  cells: readonly Cell[],
  old: readonly Cell[],
  start: number,
  style: Style | undefined,
): { text: string; end: number } {
  let text = '';
  let end = start;
  for (let col = start, cell = cells[col]; cell && sameStyle(cell.span.style, style); cell = cells[++col]) {
    text += cell.glyph;
    if (!looksSame(cell, old[col])) end = col + 1;
  }
  return { text: text.slice(0, end - start), end };
}
