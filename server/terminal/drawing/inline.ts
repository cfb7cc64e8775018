import type { Size } from '../../protocol/page.ts';
import { wrap, wrapAll } from '../layout.ts';
import { figuresIn, type FigureRenderer, type Placed } from './figures.ts';
import type { Painter } from './paint.ts';
import { promptLine, type PromptRow } from './prompt-row.ts';
import { prompt, textOf, type Line } from '../text.ts';
import { clean, isSimple, lineWidth, textWidth } from '../width.ts';

/** Lines kept to draw again at a new size: a dozen scored words. Older ones are in the totals. */
const MAX_TRANSCRIPT_LINES = 200;

const NEWLINE = '\r\n';

/** Old menus stay on screen, but must not answer a new question. */
function inert(line: Line): Line {
  return line.map(({ text, style, cover }) => {
    if (cover) return { text, cover: { ...cover, lines: [] } };
    return style ? { text, style } : { text };
  });
}

function sameText(a: readonly Line[], b: readonly Line[]): boolean {
  return a === b || (a.length === b.length && a.every((line, index) => textOf(line) === textOf(b[index] ?? [])));
}

/** Everything needed to carry on drawing where another process stopped. */
export interface InlineMemo {
  readonly transcript: readonly Line[];
  readonly question: readonly Line[];
  readonly row: PromptRow | undefined;
}

/**
 * Draws a scrolling dialogue: a transcript that only grows, then the question, then the prompt row, where the cursor
 * is. Each method returns the bytes to write. Typing uses no escape sequences, so without colour the output is plain.
 */
export class InlineRenderer {
  #transcript: Line[] = [];
  #question: readonly Line[] = [];
  #row: PromptRow | undefined;
  /** The rows now on screen above the cursor, top first. */
  #above: Line[] = [];
  #questionHeight = 0;

  readonly #painter: Painter;
  readonly #figures: FigureRenderer;
  #size: Size;
  /** Nothing written can be rubbed out, as in a pipe. */
  readonly #indelible: boolean;

  constructor(painter: Painter, figures: FigureRenderer, size: Size, indelible: boolean) {
    this.#indelible = indelible;
    this.#painter = painter;
    this.#figures = figures;
    this.#size = size;
  }

  /** The screen from its top row, given that it was clear when drawing began. */
  get rows(): readonly Line[] {
    return this.#above;
  }

  /** Those of the question, counted from the prompt's row. */
  get figures(): Placed[] {
    if (!this.#row || !this.#figures.isOn()) return [];
    return figuresIn(wrapAll(this.#question, this.#size.cols), -this.#questionHeight);
  }

  get memo(): InlineMemo {
    return { transcript: this.#transcript, question: this.#question.map(inert), row: this.#row };
  }

  restore({ transcript, question, row }: InlineMemo): void {
    this.#transcript = [...transcript];
    this.#question = question;
    this.#row = row;
    this.redraw(this.#size);
  }

  /** The screen has been cleared, and nothing is to be drawn again. */
  forget(): void {
    this.restore({ transcript: [], question: [], row: undefined });
  }

  resize(size: Size): void {
    this.#size = size;
  }

  /** Everything again, for a cleared screen. */
  redraw(size: Size): string {
    this.#size = size;
    this.#above = [];
    const [question, row] = [this.#question, this.#row];
    this.#row = undefined;
    return this.#print(this.#transcript) + (row ? this.#ask(question, row) : '');
  }

  /** Shows a question, after anything to be said first. With `rewrite`, an unanswered question is replaced in place. */
  show(say: readonly Line[], question: readonly Line[], row: PromptRow, rewrite: boolean): string {
    if (this.#row && say.length === 0 && sameText(question, this.#question)) {
      if (question !== this.#question) this.#adopt(question);
      return this.type(row);
    }
    return this.withdraw(rewrite) + this.say(say) + this.#ask(question, row);
  }

  /** Replaces the question that is showing, and keeps its prompt row. */
  reword(question: readonly Line[]): string {
    return this.#row ? this.show([], question, this.#row, true) : '';
  }

  /** Adds to the transcript while no question is showing. */
  say(lines: readonly Line[]): string {
    this.#record(lines);
    return this.#print(lines);
  }

  /** Moves the question and its answer into the transcript. */
  commit(question: string, answer: string): string {
    if (!this.#row) return '';
    const whole: Line = [...prompt(question), { text: ` ${answer}` }];
    const rows = wrap(whole, this.#size.cols - 1);
    let bytes: string;
    if (this.#indelible) bytes = clean(answer);
    else if (rows.length === 1 && textOf(this.#row.label) === `${question} `)
      bytes = this.type({ ...this.#row, typed: answer, selected: false, caret: textWidth(answer) });
    else bytes = this.#clearRow() + rows.map((row) => this.#painter.line(row)).join(NEWLINE);
    const settled = this.#settleQuestion();
    this.#record([whole]);
    this.#scroll(rows);
    return settled + bytes + NEWLINE;
  }

  /** Takes an unanswered question off the screen or, if it cannot be reached, leaves it in the transcript. */
  withdraw(rewrite: boolean): string {
    if (!this.#row) return '';
    if (!rewrite || this.#questionHeight >= this.#size.rows) {
      const bytes = this.#clearRow();
      return this.#settleQuestion() + bytes;
    }
    const height = this.#questionHeight;
    this.#above.length = Math.max(0, this.#above.length - height);
    this.#row = undefined;
    return `\r${height > 0 ? `\x1b[${height}A` : ''}\x1b[J`;
  }

  /** Redraws only the line being typed. */
  type(row: PromptRow): string {
    const old = this.#row;
    if (!old) return '';
    const simple = isSimple(old.typed + row.typed) && !old.selected && !row.selected;
    if (!simple || (old.label !== row.label && textOf(old.label) !== textOf(row.label))) {
      return this.#clearRow() + this.#drawRow(row);
    }
    this.#row = row;
    let shared = 0;
    while (shared < row.typed.length && old.typed[shared] === row.typed[shared]) shared++;
    const from = Math.min(shared, old.caret);
    const end = old.typed === row.typed ? Math.max(from, row.caret) : Math.max(old.typed.length, row.typed.length);
    return '\b'.repeat(old.caret - from) + row.typed.padEnd(end).slice(from, end) + '\b'.repeat(end - row.caret);
  }

  /** The same words may carry new actions. */
  #adopt(question: readonly Line[]): void {
    this.#question = question;
    this.#above.length = Math.max(0, this.#above.length - this.#questionHeight);
    this.#scroll(wrapAll(question, this.#size.cols));
  }

  #settleQuestion(): string {
    const bytes = this.#figures.settle(this.figures);
    this.#record(this.#question);
    this.#above = this.#above.map((row) =>
      row.some((span) => span.action ?? span.target ?? span.cover) ? inert(row) : row,
    );
    this.#row = undefined;
    return bytes;
  }

  #ask(question: readonly Line[], row: PromptRow): string {
    this.#question = question;
    const rows = wrapAll(question, this.#size.cols);
    this.#questionHeight = rows.length;
    return this.#printRows(rows) + this.#drawRow(row);
  }

  #drawRow(row: PromptRow): string {
    this.#row = row;
    return this.#painter.line(promptLine(row)) + '\b'.repeat(textWidth(row.typed) - row.caret);
  }

  #clearRow(): string {
    if (this.#indelible) return NEWLINE;
    const width = this.#row ? lineWidth(promptLine(this.#row)) : 0;
    return `\r${' '.repeat(Math.min(width, this.#size.cols - 1))}\r`;
  }

  #record(lines: readonly Line[]): void {
    this.#transcript.push(...lines.slice(-MAX_TRANSCRIPT_LINES).map(inert));
    this.#transcript.splice(0, this.#transcript.length - MAX_TRANSCRIPT_LINES);
  }

  #print(lines: readonly Line[]): string {
    const rows = wrapAll(lines, this.#size.cols);
    return this.#printRows(rows) + this.#figures.settle(figuresIn(rows, -rows.length));
  }

  #printRows(rows: readonly Line[]): string {
    this.#scroll(rows);
    return rows.map((row) => this.#painter.line(row) + NEWLINE).join('');
  }

  #scroll(rows: readonly Line[]): void {
    const all = this.#above.concat(rows);
    this.#above = all.slice(Math.max(0, all.length - (this.#size.rows - 1)));
  }
}
