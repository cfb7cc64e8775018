import type { Terminal } from '@xterm/xterm';
import type { BarKey, Controls } from '../../server/protocol/page.ts';
import type { Connection } from '../connection/connection.ts';
import { Field } from './field.ts';
import { KeyBar } from './key-bar.ts';
import { shareKeysWithBrowser, watchLoneAlt } from './keyboard.ts';
import { showNotice, withdrawNotice } from '../notices.ts';
import { Outbox } from '../connection/outbox.ts';
import { warnOfDoubtfulEntries } from '../connection/status.ts';
import { MAX_PASTE_LENGTH, TypedLine } from './typed-line.ts';

export interface TypingListener {
  controls(): Controls;
  hasEnded(): boolean;
  /** The entries that wait for a connection have changed. */
  onHeld(): void;
  /** An entry, a choice or a tap on a target has been sent. */
  onEntered(): void;
}

/** A choice that has drawn no answer in this long may be pressed again. */
const ANSWER_WAIT_MS = 2_000;

/** Joins every way of typing (the terminal, the field and the key bar) to the connection, whatever its state. */
export class Typing {
  readonly field: Field;
  readonly #outbox: Outbox;
  readonly #terminal: Terminal;
  readonly #connection: Connection;
  readonly #listener: TypingListener;
  readonly #keyBar = new KeyBar((key) => this.#pressKey(key));
  readonly #line = new TypedLine();
  #usesField = false;
  #chosenAtMs = -Infinity;

  constructor(terminal: Terminal, connection: Connection, listener: TypingListener) {
    this.#terminal = terminal;
    this.#connection = connection;
    this.#listener = listener;
    this.#outbox = new Outbox(connection);
    this.field = new Field({
      isConnected: () => connection.isOpen,
      send: (keys, entries) => this.#send(keys, entries),
    });

    terminal.onData((keys) => this.#typeInTerminal(keys));
    shareKeysWithBrowser(
      terminal,
      () => listener.hasEnded() || (listener.controls().layout === 'inline' && this.#line.text === ''),
    );
    watchLoneAlt(
      () => listener.controls().alt !== '',
      () => connection.sendKeys(listener.controls().alt),
    );
  }

  /** The entries that wait for a connection. */
  get waiting(): readonly string[] {
    return this.#outbox.waiting;
  }

  useField(usesField: boolean): void {
    if (usesField !== this.#usesField) {
      this.#line.clear();
      this.field.clear();
    }
    this.#usesField = usesField;
    document.documentElement.classList.toggle('with-field', usesField);
  }

  focus(): void {
    if (this.#usesField) this.field.focus();
    else this.#terminal.focus();
  }

  show(controls: Controls): void {
    this.field.show(controls);
    if (controls.keys) this.#keyBar.show(controls.keys);
  }

  adoptLine(text: string, edit: number, selected: boolean): void {
    if (this.#usesField) this.field.adopt(text, edit, selected);
  }

  onDraw(): void {
    this.#chosenAtMs = -Infinity;
    this.#outbox.confirm();
  }

  /** The process is gone, and its half-typed line with it. The next one gets that line before anything typed later. */
  onLost(): void {
    this.#retypeLine();
  }

  onOpen(): void {
    if (this.#outbox.waiting.length > 0) this.#listener.onEntered();
    const doubtful = this.#outbox.resume();
    if (doubtful.length > 0) {
      warnOfDoubtfulEntries(doubtful);
      this.#retypeLine();
    }
    if (this.#usesField) this.field.resend();
  }

  /** Sends a click or tap. A full screen gets them all, since a board is tapped in quick succession. */
  tap(reports: string, isOnTarget: boolean): void {
    if (!this.#connection.isOpen) return this.#connection.check();
    const isDialogue = this.#listener.controls().layout === 'inline';
    if (isOnTarget && isDialogue && !this.#claimChoice()) return;
    this.#connection.sendKeys(reports);
    if (isOnTarget) {
      // The target may have typed something into the line.
      if (this.#line.text) this.#line.follow(reports);
      this.#listener.onEntered();
    } else if (isDialogue) this.focus();
  }

  clear(): void {
    this.#outbox.clear();
    this.field.clear();
    this.#line.clear();
    withdrawNotice('entries');
  }

  /** On a slow network people press a choice twice, and the second press would answer the next question. */
  #claimChoice(): boolean {
    if (performance.now() - this.#chosenAtMs < ANSWER_WAIT_MS) return false;
    this.#chosenAtMs = performance.now();
    return true;
  }

  #retypeLine(): void {
    const text = this.#usesField ? '' : this.#line.text;
    if (text) this.#outbox.send(text);
    else this.#line.clear();
  }

  #typeInTerminal(keys: string): void {
    if (keys.length > MAX_PASTE_LENGTH) {
      const text = `That paste is too long: the limit is ${MAX_PASTE_LENGTH} characters.`;
      return showNotice('entries', { text, stay: 'brief' });
    }
    this.#send(keys, this.#line.follow(keys));
  }

  #pressKey(key: BarKey): void {
    if (key.kind === 'insert' && key.text.startsWith('/')) this.field.beginCommand(key.text);
    else if (key.kind === 'insert') this.field.mark(key.text);
    // Not held for later: with no answer on screen it would be pressed again, and then count twice.
    else if (!this.#connection.isOpen) this.#connection.check();
    else if (key.group !== 'choice' || this.#claimChoice()) {
      this.#send(key.text, [key.label]);
    }
    // Someone on a keyboard pressed it, and the button may be about to go.
    if (document.activeElement?.matches('button.key, body') && !matchMedia('(pointer: coarse)').matches) this.focus();
  }

  #send(keys: string, entries: readonly string[] = []): boolean {
    if (this.#listener.hasEnded()) return false;
    this.#terminal.scrollToBottom();
    if (!this.#outbox.send(keys, entries)) {
      showNotice('entries', { text: 'That was not kept: too much is waiting to be sent.', stay: 'dismissible' });
      return false;
    }
    if (entries.length === 0) return true;
    if (this.#connection.isOpen) this.#listener.onEntered();
    else {
      this.#listener.onHeld();
      this.#connection.check();
    }
    return true;
  }
}
