import type { Terminal } from '@xterm/xterm';
import type { BarKey, Controls, ProgramMessage, Target } from '../../server/protocol/page.ts';
import { isByCell, stamp } from '../../server/protocol/sequences.ts';
import { randomId } from '../../server/text/random-id.ts';
import { Outbox } from '../connection/outbox.ts';
import { warnOfDoubtfulEntries } from '../connection/status.ts';
import type { Switchboard } from '../connection/switchboard.ts';
import { showNotice, withdrawNotice } from '../notices.ts';
import { Taps } from '../pointer/taps.ts';
import { Dock } from './dock.ts';
import { Field } from './field.ts';
import { shareKeysWithBrowser, watchLoneAlt } from './keyboard.ts';
import { MAX_PASTE_LENGTH, TypedLine } from './typed-line.ts';

export interface TypingListener {
  controls(): Controls;
  hasEnded(): boolean;
  /** The entries that wait for a connection have changed. */
  onHeld(): void;
  /** An entry, a choice or a tap on a target has been sent. */
  onEntered(): void;
}

/** Joins the terminal, the field, the dock and the pointer to the connection, whatever its state. */
export class Typing {
  readonly field: Field;
  readonly dock: Dock;
  readonly #outbox: Outbox;
  readonly #terminal: Terminal;
  readonly #connection: Switchboard;
  readonly #listener: TypingListener;
  readonly #line = new TypedLine();
  readonly #taps = new Taps();
  #usesField = false;
  #keys: readonly BarKey[] = [];
  #serial = 0;
  /** The next process has yet to be told what the field holds. */
  #owesField = false;
  /** `isLive` is false from the loss of a connection until a new process has drawn, perhaps differently. */
  #shown = { screen: '', sinceMs: 0, isLive: false };

  constructor(terminal: Terminal, connection: Switchboard, listener: TypingListener) {
    this.#terminal = terminal;
    this.#connection = connection;
    this.#listener = listener;
    this.#outbox = new Outbox(connection);
    this.field = new Field(this.#taps, {
      isConnected: () => connection.isOpen,
      send: (keys, lines = []) => this.#type(keys, lines),
    });
    this.dock = new Dock(this.field, this.#taps, (key) => this.#pressKey(key));

    terminal.onData((keys) => this.#typeInTerminal(keys));
    shareKeysWithBrowser(
      terminal,
      () => listener.hasEnded() || (listener.controls().layout === 'inline' && this.#line.text === ''),
    );
    watchLoneAlt(
      () => listener.controls().alt !== '',
      () => this.#send(listener.controls().alt, ['Alt']),
    );
  }

  /** The entries that wait for a connection. */
  get waiting(): readonly string[] {
    return this.#outbox.waiting;
  }

  useField(usesField: boolean): void {
    if (usesField !== this.#usesField) this.clearLine();
    this.#usesField = usesField;
    document.documentElement.classList.toggle('with-field', usesField);
  }

  focus(): void {
    if (this.#usesField) this.field.focus();
    else this.#terminal.focus();
  }

  show(controls: Controls): void {
    const { screen, keys = this.#keys } = controls;
    const sinceMs = screen === this.#shown.screen ? this.#shown.sinceMs : performance.now();
    this.#shown = { screen, sinceMs, isLive: true };
    this.field.show(controls);
    this.dock.show(controls, keys);
    this.#keys = keys;
  }

  adoptLine(line: Extract<ProgramMessage, { type: 'line' }>): void {
    if (this.#usesField) this.field.adopt(line);
  }

  onReceived(serial: number, line: string): void {
    this.#outbox.confirm(serial);
    if (serial === this.#serial) this.#line.adopt(line);
  }

  /** The process is gone, and its half-typed line with it. The next one gets that line before anything typed later. */
  onLost(): void {
    this.#shown.isLive = false;
    this.#retypeLine();
  }

  /** A socket that opens asleep stays so until there is something to send. */
  onOpen(isAsleep: boolean): void {
    if (this.#outbox.waiting.length > 0) this.#listener.onEntered();
    const doubtful = this.#outbox.resume();
    if (doubtful.length > 0) {
      warnOfDoubtfulEntries(doubtful);
      this.#retypeLine();
    }
    this.#owesField = this.#usesField && isAsleep;
    if (this.#usesField && !isAsleep) this.field.resend();
  }

  /** The same question is now asked from elsewhere, with the line and all input up to this serial. */
  onMoved(serial: number): void {
    this.#outbox.confirm(serial);
    const doubtful = this.#outbox.resume();
    if (doubtful.length > 0) warnOfDoubtfulEntries(doubtful);
    if (this.#usesField && (serial !== Infinity || this.field.isAhead)) this.field.resend();
  }

  /** A click or tap on the terminal, at a point of the window. */
  tap(reports: string, target: Pick<Target, 'key'> | undefined, { x, y }: MouseEvent): void {
    if (!this.#taps.counts(x, y)) return;
    const key = this.#keys[target?.key ?? -1];
    const { layout, keypad } = this.#listener.controls();
    if (!target && (layout === 'inline' || keypad === undefined)) this.focus();
    const again = key?.kind === 'send' ? key.text : target ? this.#again(reports) : '';
    if (this.#shown.isLive) this.#send(reports, target ? [key?.label ?? 'a tap'] : [], this.#taps.isNear, again);
    else if (!target) this.#connection.check();
    else if (!key) this.#refuseTap();
    else if (key.repeats || !this.#taps.isSecond) this.#pressKey(key);
  }

  /** Whether a tap on something of the page's own counts. If so, a second one will not fall through it. */
  counts(element: HTMLElement, { x, y }: MouseEvent): boolean {
    return this.#taps.counts(x, y, element);
  }

  /** The start or end of a drag, or a tap on something that can be dragged. */
  grip(report: string, end?: MouseEvent): void {
    if (end && !this.#taps.counts(end.x, end.y)) return;
    if (this.#shown.isLive) this.#send(report, end ? ['a tap'] : [], this.#taps.isNear, this.#again(report));
    else if (end) this.#refuseTap();
  }

  /** Closes the page or question that is open. */
  goBack(): void {
    const { back } = this.#listener.controls();
    if (back !== undefined) this.#send(back, ['Back']);
  }

  /** Enters a command for a button of the page's own. It is typed, since a program heeds only the buttons it offers. */
  submit(command: string): void {
    this.clearLine();
    this.#send(`\x15${command}\r`, [command]);
  }

  clearLine(): void {
    this.field.clear();
    this.#line.clear();
  }

  clear(): void {
    this.#outbox.clear();
    this.clearLine();
    withdrawNotice('entries');
  }

  /** A figure's parts have names, and a full screen is drawn the same again. A dialogue's rows are not. */
  #again(reports: string): string | null {
    return isByCell(reports) && this.#listener.controls().layout === 'inline' ? null : reports;
  }

  /** A cell may hold something else by the time there is a connection, so a tap on one cannot be kept. */
  #refuseTap(): void {
    showNotice('remark', { text: 'That tap was not counted: there is no connection.', stay: 'brief' });
    this.#connection.check();
  }

  #retypeLine(): void {
    if (!this.#usesField && this.#line.text) this.#send(this.#line.text, []);
    else this.#line.clear();
  }

  #typeInTerminal(keys: string): void {
    if (keys.length <= MAX_PASTE_LENGTH) return void this.#type(keys, this.#line.follow(keys));
    const text = `That paste is too long: the limit is ${MAX_PASTE_LENGTH} characters.`;
    showNotice('remark', { text, stay: 'brief' });
  }

  #pressKey(key: BarKey): void {
    if (key.kind === 'send') this.#send(key.text, [key.label], this.#taps.isNear);
    else if (!this.#usesField) this.#typeInTerminal(key.text);
    else if (key.text.startsWith('/')) this.dock.beginCommand(key);
    else this.field.mark(key.text);
    // Someone on a keyboard pressed it, and the button may be about to go.
    if (document.activeElement?.matches('button, body') && !matchMedia('(pointer: coarse)').matches) this.focus();
  }

  /** A notice may be read by the next player, so it never quotes what was typed on a private screen. */
  #type(keys: string, lines: readonly string[]): boolean {
    this.#terminal.scrollToBottom();
    if (lines.length > 0) this.dock.endLine();
    const isPrivate = this.#listener.controls().owner !== undefined;
    const nameOf = (line: string): string => (line === '' ? 'Enter' : isPrivate ? 'a line' : `“${line}”`);
    return this.#send(
      keys,
      lines.map((line) => nameOf(line.trim())),
    );
  }

  /**
   * `names` says what entries these keys complete, and `again` what does the same on a screen that is drawn afresh.
   * False if they could be neither sent nor held.
   */
  #send(keys: string, names: readonly string[], near = false, again: string | null = keys): boolean {
    if (this.#listener.hasEnded()) return false;
    if (this.#owesField) {
      this.#owesField = false;
      this.field.resend();
    }
    const [serial, atMs, held] = [++this.#serial, performance.now(), !this.#connection.isOpen];
    const { screen, sinceMs } = this.#shown;
    const nonce = names.length > 0 ? randomId(Math.random) : undefined;
    const stamped = stamp({ serial, atMs, screen, shownMs: atMs - sinceMs, near, held, nonce });
    const entries = names.map((name) => ({ serial, name }));
    if (!this.#outbox.send(stamped + keys, entries, { serial, again: again === null ? undefined : stamped + again })) {
      showNotice('entries', { text: 'That was not kept: too much is waiting to be sent.', stay: 'dismissible' });
      return false;
    }
    if (names.length === 0) return true;
    this.#terminal.scrollToBottom();
    if (held) {
      this.#listener.onHeld();
      this.#connection.check();
    } else this.#listener.onEntered();
    return true;
  }
}
