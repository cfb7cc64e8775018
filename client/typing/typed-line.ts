import { MAX_LINE_LENGTH } from '../../server/protocol/page.ts';

export const BACKSPACE = '\x7f';

/** A thousand entries or more, and within one frame whatever the characters. */
export const MAX_PASTE_LENGTH = 16_000;

const PASTE_BRACKETS = /\x1b\[20[01]~/g;
/** An escape sequence, a line end, or one character. */
const KEY = /\x1b(?:\[[0-9;]*.|O.|.)?|\r\n?|./gsu;

/** Follows keys typed straight into the terminal, so that a half-typed line can be typed again for a new process. */
export class TypedLine {
  #characters: string[] = [];
  #isExact = true;

  /** Undefined after a key whose effect only the program knows, such as Up or Tab. */
  get text(): string | undefined {
    return this.#isExact ? this.#characters.join('') : undefined;
  }

  /** Returns the lines that these keys complete. */
  follow(keys: string): string[] {
    const entries: string[] = [];
    for (const [key] of keys.replaceAll(PASTE_BRACKETS, '').matchAll(KEY)) {
      if (/^[\r\n]/.test(key)) {
        entries.push(this.text ?? `${this.#characters.join('')}…`);
        this.clear();
      } else if (key === BACKSPACE || key === '\b') this.#characters.pop();
      else if (/^\p{Cc}/u.test(key)) this.#isExact = false;
      else if (this.#characters.length < MAX_LINE_LENGTH) this.#characters.push(key);
    }
    return entries;
  }

  /** The program says what its line holds. */
  adopt(text: string): void {
    this.#characters = [...text];
    this.#isExact = true;
  }

  clear(): void {
    this.adopt('');
  }
}
