/** Shapes and arrangement that both games' screens use. */
import { fit, spaces } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, type Colour, type Line, type Span } from '../../terminal/text.ts';
import { lineWidth } from '../../terminal/width.ts';

export interface Paint {
  readonly face: Colour;
  readonly ink: Colour;
}

/** What a tap anywhere on a shape does. */
export type Touch = Pick<Span, 'action' | 'target' | 'repeats'>;

export interface Piece {
  readonly row: number;
  readonly col: number;
  readonly lines: readonly Line[];
}

/** Puts pieces that do not overlap on one sheet. */
export function assemble(pieces: readonly Piece[]): Line[] {
  const rows: Span[][] = Array.from(
    { length: Math.max(...pieces.map(({ row, lines }) => row + lines.length)) },
    () => [],
  );
  const parts = pieces.flatMap(({ row, col, lines }) => lines.map((line, index) => ({ row: row + index, col, line })));
  for (const { row, col, line } of parts.sort((a, b) => a.col - b.col)) {
    const spans = rows[row] ?? [];
    spans.push(...spaces(col - lineWidth(spans)), ...line);
  }
  return rows;
}

export function indented(lines: readonly Line[], columns: number): Line[] {
  return lines.map((line) => (line.length === 0 ? line : [...spaces(columns), ...line]));
}

export function centred(lines: readonly Line[], width: number): Line[] {
  return indented(lines, Math.floor((width - Math.max(0, ...lines.map(lineWidth))) / 2));
}

export function blankLines(count: number): Line[] {
  return Array.from({ length: count }, () => BLANK_LINE);
}

/** Exactly `height` rows, so that what lies below never moves under a finger. */
export function filled(lines: readonly Line[], height: number): Line[] {
  return [...lines.slice(0, height), ...blankLines(height - lines.length)];
}

/** A block of this width, in the middle of the frame. */
export function placed(lines: readonly Line[], width: number, { cols, rows }: Frame): Line[] {
  return [...blankLines(Math.floor((rows - lines.length) / 2)), ...indented(lines, Math.floor((cols - width) / 2))];
}

/** One thing at each end of a row. The left gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fit(left, width - lineWidth(right)), ...right];
}

export interface KeySize {
  readonly width: number;
  /** `slim` is one row. The others take three: `square` paints two rows' worth, and `tall` all of them. */
  readonly shape: 'slim' | 'square' | 'tall';
}

/** A tile or a button. Its outer cells are half painted, so neighbours can touch and leave no gap to miss. */
export function key(label: string, { width, shape }: KeySize, paint: Paint | undefined, touch: Touch): Line[] {
  const inner = width - 2;
  const text = fit([{ text: label }], inner, 'centre')
    .map((span) => span.text)
    .join('');
  const edge = (glyphs: string): Span => ({ text: glyphs, ...(paint && { style: { fg: paint.face } }), ...touch });
  const cap = ([left = '', middle = '', right = '']: string): Line => [edge(left + middle.repeat(inner) + right)];
  if (!paint) return shape === 'slim' ? [[edge(`[${text}]`)]] : [cap('╭─╮'), [edge(`│${text}│`)], cap('╰─╯')];
  const row = (content: string): Line => [
    edge('▐'),
    { text: content, style: { fg: paint.ink, bg: paint.face, bold: true }, ...touch },
    edge('▌'),
  ];
  if (shape === 'slim') return [row(text)];
  const blank = row(' '.repeat(inner));
  return shape === 'square' ? [cap('▗▄▖'), row(text), cap('▝▀▘')] : [blank, row(text), blank];
}

export function sideBySide(blocks: readonly (readonly Line[])[]): Line[] {
  return (blocks[0] ?? []).map((_, row) => blocks.flatMap((block) => block[row] ?? []));
}
