import { type Controls, MAX_LINE_LENGTH, type ProgramMessage } from '../../server/protocol/page.ts';
import { setLine } from '../../server/protocol/sequences.ts';
import { byId } from '../elements.ts';
import type { Taps } from '../pointer/taps.ts';
import { BACKSPACE, MAX_PASTE_LENGTH } from './typed-line.ts';

export interface FieldListener {
  isConnected(): boolean;
  /** False if the keys could be neither sent nor held. */
  send(keys: string, lines?: readonly string[]): boolean;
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
  /** It was changed while there was no connection. */
  isAhead = false;
  readonly #input = byId('field', HTMLInputElement);
  readonly #prompt = byId('prompt', HTMLElement);
  readonly #listener: FieldListener;
  #edit = 0;
  /** Nothing has been typed since the last Enter. */
  #isUntouched = false;

  constructor(taps: Taps, listener: FieldListener) {
    this.#listener = listener;
    this.#input.maxLength = MAX_LINE_LENGTH;
    this.#input.addEventListener('input', () => this.#sync());
    this.#input.addEventListener('keydown', (event) => this.#passKey(event));
    this.#input.addEventListener('paste', (event) => this.#pasteLines(event));
    byId('entry', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      this.#enter();
    });
    // The program judges two Enters, as it does a keyboard's.
    taps.actOnPress(byId('enter', HTMLButtonElement), () => this.#enter());
    addEventListener('keydown', (event) => this.#catchKey(event));
  }

  get holdsCommand(): boolean {
    return this.#input.value.startsWith('/');
  }

  /** When to bring up the system's keyboard. Even with `never` the field has a caret, and takes a hardware keyboard. */
  useSystemKeyboard(when: 'now' | 'on a tap' | 'never'): void {
    const inputMode = when === 'never' ? 'none' : 'text';
    if (inputMode === this.#input.inputMode) return;
    this.#input.inputMode = inputMode;
    if (document.activeElement !== this.#input || when === 'on a tap') return;
    // A phone looks at the mode only as the focus arrives.
    this.blur();
    this.focus();
  }

  blur(): void {
    this.#input.blur();
  }

  focus(): void {
    this.#input.focus({ preventScroll: true });
  }

  show({ prompt }: Controls): void {
    const label = prompt.trim().replace(/:$/, '') || 'Type here';
    this.#input.placeholder = label;
    this.#prompt.textContent = label;
    this.#input.setAttribute('aria-label', label);
  }

  insert(text: string): void {
    const { value, selectionStart, selectionEnd } = this.#input;
    if (value.length + text.length > MAX_LINE_LENGTH) return;
    this.#replace(selectionStart ?? value.length, selectionEnd ?? value.length, text);
  }

  /** On an empty line it is the program's, to take back a tile. A key that `isHeld` stops short of that. */
  backspace(isHeld: boolean): void {
    const { value, selectionStart, selectionEnd } = this.#input;
    const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length];
    const lastCharacter = start < end ? '' : (Array.from(value.slice(0, start)).at(-1) ?? '');
    if (value !== '') this.#replace(start - lastCharacter.length, end, '');
    else if (!isHeld) this.#listener.send(BACKSPACE);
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
  adopt({ text, edit, selected, forced }: Extract<ProgramMessage, { type: 'line' }>): void {
    if ((edit !== this.#edit && !forced) || text === this.#input.value) return;
    this.#input.value = text;
    if (selected) this.#input.setSelectionRange(0, text.length);
  }

  /** Tells a new process, which counts edits from 0, what the field holds. */
  resend(): void {
    if (this.#edit > 0 || this.#input.value !== '') this.#sync();
  }

  clear(): void {
    this.#input.value = '';
  }

  #replace(start: number, end: number, text: string): void {
    const input = this.#input;
    if (input.inputMode === 'none') this.focus();
    input.setRangeText(text, start, end, 'end');
    if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
    this.#sync();
  }

  /** A hardware keyboard types into the field even after a tap has left the focus nowhere, or in a menu now closed. */
  #catchKey(event: KeyboardEvent): void {
    const focused = event.target as Element;
    const isNowhere = focused === document.body || focused.getClientRects().length === 0;
    if (!isNowhere || this.#input.offsetParent === null) return;
    if (event.ctrlKey || event.metaKey || !/^(.|Backspace|Enter|Escape|Arrow\w+)$/u.test(event.key)) return;
    this.focus();
    this.#passKey(event);
  }

  #sync(): void {
    this.#edit++;
    this.#isUntouched = false;
    this.isAhead = !this.#listener.isConnected();
    if (!this.isAhead) this.#listener.send(setLine(this.#edit, this.#input.value));
  }

  #enter(): void {
    const text = this.#input.value;
    // A bounced Enter must not wipe a line that the program is handing back.
    const line = text === '' && this.#isUntouched ? '' : setLine(++this.#edit, text);
    if (!this.#listener.send(`${line}\r`, [text])) return;
    this.clear();
    this.#isUntouched = true;
  }

  #passKey(event: KeyboardEvent): void {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    let keys = PASSED_KEYS[event.key];
    if (this.#input.value === '') keys ??= PASSED_WHEN_EMPTY[event.key];
    // Tab completes a command. Anywhere else it moves the focus, as it must for a screen reader.
    if (event.key === 'Tab' && /^\/\w*$/.test(this.#input.value)) keys = '\t';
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
