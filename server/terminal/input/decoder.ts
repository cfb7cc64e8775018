import type { PartName } from '../../protocol/figures.ts';
import type { PointerReport, Stamp } from '../../protocol/sequences.ts';
import { clean } from '../width.ts';

/** Where a pointer is: on a cell, or on a part of a figure, and then on no cell. */
export interface Spot {
  readonly row: number;
  readonly col: number;
  readonly part?: PartName | undefined;
}

/**
 * A `key` is a name (`enter`, `backspace`, `delete`, `tab`, `shift-tab`, `escape`, `up`, `down`, `left`, `right`,
 * `home`, `end`, `pageup`, `pagedown`, `word-left`, `word-right`, `ctrl-a` to `ctrl-z`). Printable keys are `text`.
 */
export type Input =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'key'; readonly key: string }
  | ({ readonly type: 'mouse'; readonly report: PointerReport } & Spot)
  | { readonly type: 'setLine'; readonly edit: number; readonly text: string }
  | { readonly type: 'submit'; readonly text: string }
  | { readonly type: 'stamp'; readonly stamp: Stamp };

/** What follows ESC for each named key. The first spelling of a key is the one that we send. */
const SEQUENCES: Readonly<Record<string, string>> = {
  '[A': 'up',
  '[B': 'down',
  '[C': 'right',
  '[D': 'left',
  '[H': 'home',
  '[F': 'end',
  '[Z': 'shift-tab',
  '[1~': 'home',
  '[3~': 'delete',
  '[4~': 'end',
  '[5~': 'pageup',
  '[6~': 'pagedown',
  '[7~': 'home',
  '[8~': 'end',
  '[27u': 'escape',
  '[1;5C': 'word-right',
  '[1;5D': 'word-left',
  '[1;3C': 'word-right',
  '[1;3D': 'word-left',
  OA: 'up',
  OB: 'down',
  OC: 'right',
  OD: 'left',
  OH: 'home',
  OF: 'end',
  OM: 'enter',
  b: 'word-left',
  f: 'word-right',
  '\x7f': 'ctrl-w',
};

const CONTROLS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
};

/** The bytes that a terminal sends for a key. */
export function bytesOfKey(key: string): string {
  const control = Object.keys(CONTROLS).find((bytes) => CONTROLS[bytes] === key);
  const sequence = Object.keys(SEQUENCES).find((bytes) => SEQUENCES[bytes] === key);
  return control ?? (sequence === undefined ? key : `\x1b${sequence}`);
}

/** Above a line of the greatest length sent whole by the page. A longer sequence is dropped. */
const MAX_SEQUENCE_LENGTH = 8192;

const TEXT = /[^\x00-\x1f\x7f]+/y;
const COMPLETE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O[@-~]|[_\]P^X][^\x00-\x1f]*(?:\x1b\\|\x07)|[bf\x7f])/y;
const UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|O|[_\]P^X][^\x00-\x1f]*\x1b?)?$/y;
/** A sequence that a control character cut short. */
const BROKEN = /\x1b(?:\[[0-?]*[ -/]*|[_\]P^X][^\x00-\x1f]*)/y;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

function mouseReport(code: number, released: boolean): PointerReport | undefined {
  const button = code & ~0b11100; // without Shift, Alt and Ctrl
  if (button === 0) return released ? 'up' : 'down';
  return ({ 32: 'drag', 35: 'hover', 64: 'wheelUp', 65: 'wheelDown' } as const)[button];
}

function decodeSequence(body: string): Input | undefined {
  const key = SEQUENCES[body];
  if (key) return { type: 'key', key };
  const mouse = /^\[<(\d{1,3});(\d{1,4});(\d{1,4})([Mm])$/.exec(body);
  if (mouse) {
    const report = mouseReport(Number(mouse[1]), mouse[4] === 'm');
    return report && { type: 'mouse', report, row: Number(mouse[3]) - 1, col: Number(mouse[2]) - 1 };
  }
  const [, report, figure = '', name = ''] = /^_P(down|drag|up|hover);([^;]*);(.*)\x1b\\$/s.exec(body) ?? [];
  if (report) return { type: 'mouse', report: report as PointerReport, row: -1, col: -1, part: { key: figure, name } };
  const stamped = /^_T(\d{1,12});(\d{1,15});(\d{1,15});([01]);([01]);([\w.]{0,32})(?:;([a-z\d]{1,16}))?\x1b\\$/.exec(
    body,
  );
  if (stamped) {
    const [serial = 0, atMs = 0, shownMs = 0, near, held] = stamped.slice(1, 6).map(Number);
    return {
      type: 'stamp',
      stamp: { serial, atMs, shownMs, near: near === 1, held: held === 1, screen: stamped[6] ?? '', nonce: stamped[7] },
    };
  }
  const fromPage = /^_(?:L(\d{1,12});|S)(.*)\x1b\\$/s.exec(body);
  if (!fromPage) return undefined;
  const text = clean(fromPage[2] ?? '');
  return fromPage[1] === undefined ? { type: 'submit', text } : { type: 'setLine', edit: Number(fromPage[1]), text };
}

/** Turns terminal bytes into inputs, however they are split into chunks. Unknown sequences are dropped whole. */
export class InputDecoder {
  readonly #utf8 = new TextDecoder();
  #held = '';
  #afterReturn = false;

  /** What is held back: an ESC alone may be the Escape key, or the start of a sequence. */
  get holding(): 'nothing' | 'escape' | 'sequence' {
    if (this.#held === '') return 'nothing';
    return this.#held === '\x1b' ? 'escape' : 'sequence';
  }

  decode(bytes: Uint8Array): Input[] {
    const text = this.#held + this.#utf8.decode(bytes, { stream: true });
    this.#held = '';
    const inputs: Input[] = [];
    for (let index = 0; index < text.length;) index += this.#take(text, index, inputs);
    return inputs;
  }

  /** Gives up waiting for the rest of a sequence. */
  flush(): Input[] {
    const wasEscape = this.holding === 'escape';
    this.#held = '';
    return wasEscape ? [{ type: 'key', key: 'escape' }] : [];
  }

  /** Decodes one input at `index`, and returns how many characters it used. */
  #take(text: string, index: number, inputs: Input[]): number {
    const first = text.charAt(index);
    const endsCrlf = first === '\n' && this.#afterReturn;
    this.#afterReturn = first === '\r';
    if (endsCrlf) return 1;
    if (first === '\x1b') return this.#takeSequence(text, index, inputs);
    const printable = matchAt(TEXT, text, index);
    if (printable !== undefined) {
      const cleaned = clean(printable);
      if (cleaned !== '') inputs.push({ type: 'text', text: cleaned });
      return printable.length;
    }
    inputs.push({ type: 'key', key: CONTROLS[first] ?? `ctrl-${String.fromCharCode(first.charCodeAt(0) + 96)}` });
    return 1;
  }

  #takeSequence(text: string, index: number, inputs: Input[]): number {
    const complete = matchAt(COMPLETE, text, index);
    if (complete !== undefined) {
      const input = decodeSequence(complete.slice(1));
      if (input) inputs.push(input);
      return complete.length;
    }
    const unfinished = matchAt(UNFINISHED, text, index);
    if (unfinished !== undefined) {
      if (unfinished.length <= MAX_SEQUENCE_LENGTH) this.#held = unfinished;
      return unfinished.length;
    }
    const broken = matchAt(BROKEN, text, index);
    if (broken === undefined) inputs.push({ type: 'key', key: 'escape' });
    return broken?.length ?? 1;
  }
}
