import type { Editor } from '../input/editor.ts';
import { truncate } from '../layout.ts';
import { prompt, type Line } from '../text.ts';
import { cleanLine, glyphsOf, glyphWidth, lineWidth, textWidth } from '../width.ts';

/** The question and the visible part of the line being typed. */
export interface PromptRow {
  readonly label: Line;
  readonly typed: string;
  readonly selected: boolean;
  /** Cells from the start of `typed` to the cursor. */
  readonly caret: number;
}

/** For a page that shows the question and the line in its dock. They join the transcript once answered. */
export const NO_PROMPT: PromptRow = { label: [], typed: '', selected: false, caret: 0 };

/** A long question gives way, so that this much of the answer always shows. */
const MIN_TYPING_WIDTH = 12;

/** Keeps to one row by scrolling a long line sideways. The last column stays empty, so the cursor never wraps. */
export function promptRow(question: string, editor: Editor, cols: number): PromptRow {
  const label =
    question === '' ? [] : [...truncate(cleanLine(prompt(question)), cols - MIN_TYPING_WIDTH - 1), { text: ' ' }];
  const room = cols - 1 - lineWidth(label);
  const before = glyphsOf(editor.before);
  let caret = textWidth(before.join(''));
  while (caret > room && before.length > 0) caret -= glyphWidth(before.shift() ?? '');
  let typed = before.join('');
  let used = caret;
  for (const glyph of glyphsOf(editor.after)) {
    used += glyphWidth(glyph);
    if (used > room) break;
    typed += glyph;
  }
  return { label, typed, selected: editor.selected, caret };
}

export function promptLine({ label, typed, selected }: PromptRow): Line {
  return [...label, selected ? { text: typed, style: { inverse: true } } : { text: typed }];
}
