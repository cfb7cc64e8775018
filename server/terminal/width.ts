import { cellsOf, joinsPrevious } from '../protocol/cells.ts';
import { writtenOut } from '../text/digraphs.ts';
import { printable } from '../text/printable.ts';
import type { Line } from './text.ts';

/** ASCII, Latin letters, common punctuation, arrows, boxes and blocks: one cell each in every terminal. */
const SIMPLE = /^[\x20-\x7e\xa0-\xac\xae-\u02ff\u2010-\u2027\u2080-\u2089\u2190-\u21ff\u2500-\u25fc\u2605]*$/;

/** Real scripts stack a few marks on a letter; dozens spill over the rows around it. */
const MAX_MARKS = 4;

export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

/** Text that a terminal can only display. */
export function clean(text: string): string {
  return isSimple(text) ? text : writtenOut(printable(text));
}

/** Splits clean text into what the cursor steps over: a character with its accents. */
export function glyphsOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  const glyphs: string[] = [];
  let marks = 0;
  for (const character of text) {
    if (!joinsPrevious(character)) {
      glyphs.push(character);
      marks = 0;
    } else if (glyphs.length > 0 && ++marks <= MAX_MARKS) {
      glyphs[glyphs.length - 1] += character;
    }
  }
  return glyphs;
}

export function glyphWidth(glyph: string): number {
  return cellsOf(glyph.codePointAt(0) ?? 0);
}

/** The cells that clean text takes. */
export function textWidth(text: string): number {
  return isSimple(text) ? text.length : glyphsOf(writtenOut(text)).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
}

export function lineWidth(line: Line): number {
  let width = 0;
  for (const { text } of line) width += isSimple(text) ? text.length : textWidth(clean(text));
  return width;
}

export function cleanLine(line: Line): Line {
  if (line.every((span) => isSimple(span.text))) return line;
  return line.map((span) => ({ ...span, text: glyphsOf(clean(span.text)).join('') }));
}
