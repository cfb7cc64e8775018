import type { ColorSupportLevel } from 'chalk';
import type { Display, Size } from '../../protocol/page.ts';
import type { Action } from '../actions.ts';
import { bodyHeight, compose } from './compose.ts';
import { draftOf, type Editor } from '../input/editor.ts';
import { FigureRenderer, figuresIn } from './figures.ts';
import { FullRenderer } from './fullscreen.ts';
import { InlineRenderer, type InlineMemo } from './inline.ts';
import { Painter } from './paint.ts';
import { NO_PROMPT, promptRow } from './prompt-row.ts';
import type { Frame, View } from '../screen.ts';
import type { Line } from '../text.ts';

/**
 * `page`: our own terminal in a browser, which may be cleared and reports clicks unasked. `tty`: someone's real
 * terminal, whose scrollback is theirs. `pipe`: no terminal at all.
 */
export type TerminalKind = 'page' | 'tty' | 'pipe';

export interface SurfaceOptions {
  readonly kind: TerminalKind;
  readonly colourLevel: ColorSupportLevel;
  readonly size: Size;
  readonly display: Display;
}

export interface SurfaceMemo {
  readonly size: Size;
  readonly full: boolean;
  readonly inline: InlineMemo;
  readonly message: readonly Line[];
  readonly scroll: number;
}

const ENTER_FULL = '\x1b[?1049h';
const LEAVE_FULL = '\x1b[?1049l\x1b[?25h';
const CLEAR = '\x1b[H\x1b[2J';
const CLEAR_WITH_SCROLLBACK = `${CLEAR}\x1b[3J`;
const MOUSE_OFF = '\x1b[?1003l\x1b[?1002l\x1b[?1006l';

/** Narrower than any phone; below it, nothing could be laid out at all. */
const MIN_SIZE: Size = { cols: 20, rows: 4 };

function usable({ cols, rows }: Size): Size {
  return { cols: Math.max(cols, MIN_SIZE.cols), rows: Math.max(rows, MIN_SIZE.rows) };
}

/** What is on the terminal, inline or full-screen. Drawing gathers bytes, which `take` hands over as one write. */
export class Surface {
  display: Display;
  scrollKeys: readonly Action[] = [];
  #size: Size;
  readonly #kind: TerminalKind;
  readonly #coloured: boolean;
  readonly #inline: InlineRenderer;
  readonly #screen: FullRenderer;
  readonly #figures = new FigureRenderer(() => this.#drawsFigures);
  #bytes = '';
  #full = false;
  #mouse = '';
  #message: readonly Line[] = [];
  #scroll = 0;
  #scrollPage = 0;

  constructor({ kind, colourLevel, size, display }: SurfaceOptions) {
    const painter = new Painter(colourLevel);
    this.#kind = kind;
    this.#coloured = colourLevel > 0;
    this.#size = usable(size);
    this.display = display;
    this.#inline = new InlineRenderer(painter, this.#figures, this.#size, kind === 'pipe');
    this.#screen = new FullRenderer(painter);
  }

  get linear(): boolean {
    return this.display.reader || this.#kind === 'pipe';
  }

  get isFull(): boolean {
    return this.#full;
  }

  get height(): number {
    return this.#size.rows;
  }

  /** Rows to scroll by for a page; 0 when everything is in sight. */
  get pageHeight(): number {
    return this.#full ? this.#scrollPage : 0;
  }

  get rows(): readonly Line[] {
    return this.#full ? this.#screen.rows : this.#inline.rows;
  }

  get memo(): SurfaceMemo {
    return {
      size: this.#size,
      full: this.#full,
      inline: this.#inline.memo,
      message: this.#message,
      scroll: this.#scroll,
    };
  }

  frame(editor: Editor): Frame {
    const { linear, display } = this;
    return {
      cols: this.#size.cols,
      rows: bodyHeight(this.#size, display.touch),
      draft: linear ? '' : draftOf(editor),
      draftRefused: editor.selected,
      display: { ...display, reader: linear, figures: this.#drawsFigures },
      coloured: this.#coloured,
    };
  }

  take(): string {
    const bytes = this.#bytes;
    this.#bytes = '';
    return this.#kind === 'pipe' ? bytes.replaceAll('\r\n', '\n') : bytes;
  }

  /** Starts on whatever an earlier process left. With its memo, an unchanged dialogue carries on undisturbed. */
  open(memo: SurfaceMemo | undefined): void {
    if (memo) {
      this.#inline.restore(memo.inline);
      this.#message = memo.message;
      this.#scroll = memo.scroll;
      this.#full = memo.full;
      if (memo.full || memo.size.cols !== this.#size.cols || memo.size.rows !== this.#size.rows) this.refresh();
    } else if (this.#kind === 'page') {
      this.#bytes += LEAVE_FULL + CLEAR_WITH_SCROLLBACK + this.#figures.clear();
    }
  }

  resize(size: Size): void {
    this.#size = usable(size);
    this.#inline.resize(this.#size);
    if (this.#full || this.#kind === 'page') this.refresh();
  }

  /** Clears the terminal, for everything to be drawn again. */
  refresh(): void {
    if (this.#kind === 'pipe') return;
    this.#screen.reset();
    this.#bytes += this.#figures.clear();
    if (this.#full) this.#bytes += CLEAR;
    else this.#bytes += (this.#kind === 'page' ? CLEAR_WITH_SCROLLBACK : CLEAR) + this.#inline.redraw(this.#size);
  }

  /** Leaves nothing to be read of what was said so far, on the screen or above it. */
  forget(): void {
    if (this.#kind === 'pipe') return;
    this.dismissMessage();
    this.#inline.forget();
    if (!this.#full) this.#bytes += CLEAR_WITH_SCROLLBACK + this.#figures.clear();
  }

  scrollBy(rows: number): void {
    this.#scroll += rows;
  }

  /** An answer has been given. */
  commit({ prompt, remains }: View, answer: string): void {
    this.dismissMessage();
    this.#scroll = 0;
    if (this.#full) return;
    if (remains && this.#rewrites) this.#bytes += this.#inline.reword(remains);
    this.#bytes += this.#inline.commit(prompt, answer);
  }

  dismissMessage(): void {
    this.#message = [];
  }

  draw(view: View, editor: Editor, say: readonly Line[]): void {
    const full = view.layout === 'full' && !this.linear;
    this.#setFull(full);
    // A pipe has no cursor to edit with, so it is shown only whole answers.
    const shown = this.#kind === 'pipe' ? { ...editor, before: '', after: '' } : editor;
    const prompt = this.display.touch && !this.linear ? NO_PROMPT : promptRow(view.prompt, shown, this.#size.cols);
    if (!full) {
      this.scrollKeys = [];
      const body = view.layout === 'full' ? (view.spoken ?? view.body) : view.body;
      this.#bytes += this.#inline.show(say, body, prompt, this.#rewrites);
      this.#bytes += this.#figures.draw(this.#inline.figures);
      return;
    }
    if (say.length > 0) this.#message = say.filter((line) => line.length > 0);
    const parts = { view, prompt, message: this.#message, docked: this.display.touch, scroll: this.#scroll };
    const { rows, cursor, scroll, pageHeight, scrollKeys } = compose(parts, this.#size);
    this.scrollKeys = scrollKeys;
    this.#scroll = scroll;
    this.#scrollPage = pageHeight;
    this.#setMouse(view.hover ? '\x1b[?1003h\x1b[?1006h' : '\x1b[?1002h\x1b[?1006h');
    this.#bytes += this.#screen.draw(rows, cursor) + this.#figures.draw(figuresIn(rows, 0));
  }

  /** Gives the terminal back as it was found, with some last words. */
  close(say: readonly Line[]): void {
    this.#setFull(false);
    this.#bytes += this.#inline.withdraw(this.#rewrites) + this.#inline.say(say) + this.#figures.draw([]);
  }

  get #drawsFigures(): boolean {
    return this.display.figures && this.#kind === 'page' && !this.linear;
  }

  get #rewrites(): boolean {
    return this.#coloured && !this.linear;
  }

  #setFull(full: boolean): void {
    if (full === this.#full) return;
    this.#full = full;
    if (full) {
      this.#bytes += this.#inline.withdraw(this.#rewrites) + ENTER_FULL;
    } else {
      this.#setMouse('');
      this.#bytes += LEAVE_FULL;
    }
    if (full || this.#kind === 'page') this.refresh();
  }

  /** The page reports clicks by itself, which leaves dragging free to select text. */
  #setMouse(mode: string): void {
    if (this.#kind !== 'tty' || mode === this.#mouse) return;
    this.#bytes += (this.#mouse === '' ? '' : MOUSE_OFF) + mode;
    this.#mouse = mode;
  }
}
