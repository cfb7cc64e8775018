import { type Controls, MAX_LINE_LENGTH } from '../../server/protocol/page.ts';
import { setLine, submitLine } from '../../server/protocol/sequences.ts';
import { printable } from '../../server/text/printable.ts';
import { byId, leaveFocusAlone } from '../elements.ts';
import { BACKSPACE, keysBetween, MAX_PASTE_LENGTH } from './typed-line.ts';

export interface FieldListener {
  isConnected(): boolean;
  /** False if the keys could be neither sent nor held. */
  send(keys: string, entries?: readonly string[]): boolean;
}

/** Keys of a hardware keyboard that mean nothing to a one-line field. */
const PASSED_KEYS: Record<string, string> = {
  ArrowUp: '\x1b[A',
  ArrowDown: '\x1b[B',
  PageUp: '\x1b[5~',
  PageDown: '\x1b[6~',
  Escape: '\x1b',
};
const PASSED_WHEN_EMPTY: Record<string, string> = { ArrowRight: '\x1b[C', ArrowLeft: '\x1b[D', Backspace: BACKSPACE };

/**
 * The page's own text field, for touch devices and screen readers. The program is told the field's contents, never
 * the keystrokes that made them, so autocorrect, composition and dictation cannot garble a word.
 */
export class Field {
  readonly #input = byId('field', HTMLInputElement);
  readonly #listener: FieldListener;
  #mode: Controls['input'] = 'line';
  #edit = 0;
  #sentKeys = '';

  constructor(listener: FieldListener) {
    this.#listener = listener;
    this.#input.maxLength = MAX_LINE_LENGTH;
    this.#input.addEventListener('input', () => this.#sync());
    this.#input.addEventListener('keydown', (event) => this.#passKey(event));
    this.#input.addEventListener('paste', (event) => this.#pasteLines(event));
    byId('entry', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      this.#enter();
    });
    leaveFocusAlone(byId('enter', HTMLButtonElement));
  }

  /** For a screen that reads single keys: the part of the field that it has been sent. */
  get sentKeys(): string {
    return this.#sentKeys;
  }

  blur(): void {
    this.#input.blur();
  }

  focus(): void {
    this.#input.focus({ preventScroll: true });
  }

  show({ input, prompt }: Controls): void {
    const label = prompt.trim().replace(/:$/, '') || 'Type here';
    this.#input.placeholder = label;
    this.#input.setAttribute('aria-label', label);
    if (input === this.#mode) return;
    this.#mode = input;
    this.forgetKeys();
    this.resend();
  }

  insert(text: string): void {
    const { value, selectionStart, selectionEnd } = this.#input;
    if (value.length + text.length > MAX_LINE_LENGTH) return;
    this.#input.setRangeText(text, selectionStart ?? value.length, selectionEnd ?? value.length, 'end');
    this.#sync();
  }

  /** A mark belongs to the letter before it, so it never replaces a selection, such as a refused line handed back. */
  mark(text: string): void {
    const { selectionEnd } = this.#input;
    if (this.#input.selectionStart !== selectionEnd) this.#input.setSelectionRange(selectionEnd, selectionEnd);
    this.insert(text);
  }

  /** Starts a command whose arguments the visitor will type. */
  beginCommand(text: string): void {
    this.#input.value = text;
    this.#sync();
    this.focus();
  }

  /** Takes the program's version of the line, unless the visitor has typed since. */
  adopt(text: string, edit: number, selected: boolean): void {
    if (this.#mode !== 'line' || edit !== this.#edit || text === this.#input.value) return;
    this.#input.value = text;
    if (selected) this.#input.setSelectionRange(0, text.length);
  }

  /** Tells a new process, which counts edits from 0, what the field holds. */
  resend(): void {
    if (this.#mode === 'line' && (this.#edit > 0 || this.#input.value !== '')) this.#sync();
  }

  /** Empties a field of single keys once it no longer mirrors the screen, as after a tap on a letter. */
  forgetKeys(): void {
    if (this.#sentKeys !== '') this.clear();
  }

  clear(): void {
    this.#input.value = this.#sentKeys = '';
  }

  #isCommand(): boolean {
    return this.#input.value.trimStart().startsWith('/');
  }

  #sync(): void {
    const text = this.#input.value;
    if (this.#mode === 'line') {
      this.#edit++;
      if (this.#listener.isConnected()) this.#listener.send(setLine(this.#edit, text));
      return;
    }
    const keys = this.#isCommand() ? '' : printable(text);
    if (keys !== this.#sentKeys && this.#listener.send(keysBetween(this.#sentKeys, keys))) this.#sentKeys = keys;
  }

  #enter(): void {
    const text = this.#input.value;
    let keys = '\r';
    if (this.#mode === 'line') keys = `${setLine(++this.#edit, text)}\r`;
    else if (this.#isCommand()) keys = submitLine(text.trim());
    if (this.#listener.send(keys, [text])) this.clear();
  }

  #passKey(event: KeyboardEvent): void {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    let keys = PASSED_KEYS[event.key];
    if (this.#input.value === '') keys ??= PASSED_WHEN_EMPTY[event.key];
    // Tab completes a command. Anywhere else it moves the focus, as it must for a screen reader.
    if (event.key === 'Tab' && this.#mode === 'line' && /^\/\w*$/.test(this.#input.value)) keys = '\t';
    if (keys === undefined) return;
    event.preventDefault();
    this.#listener.send(keys);
  }

  /** A field would join pasted lines into one. Enter each, as the terminal does. */
  #pasteLines(event: ClipboardEvent): void {
    const lines = (event.clipboardData?.getData('text') ?? '').split(/\r\n?|\n/);
    if (lines.length < 2 || lines.join('').length > MAX_PASTE_LENGTH) return;
    event.preventDefault();
    lines.forEach((line, index) => {
      if (index > 0) this.#enter();
      this.insert(line.slice(0, MAX_LINE_LENGTH));
    });
  }
}
