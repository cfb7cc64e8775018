import type { Sent } from './input-log.ts';

export interface Wire {
  readonly isOpen: boolean;
  sendKeys(keys: string, sent?: Sent): void;
  /** An entry has not been answered in time. */
  onOverdue(): void;
}

/** Many lines' worth with their stamps, and small enough for the gateway to take in one burst. */
export const MAX_HELD_LENGTH = 24 * 1024;
/** Nobody at a table waits longer for the server. */
export const PATIENCE_MS = 2_000;

/** A line, a button or a tap. */
export interface Entry {
  /** That of its stamp. */
  readonly serial: number;
  /** What to call it in a notice. */
  readonly name: string;
}

/**
 * Everything typed or tapped passes through here, so that an entry is sent once or else reported to the visitor.
 *
 * Input made with no connection is held, and sent when there is one. An entry that the program had not received when
 * the connection dropped may or may not have been stored. Unless the page's own worker has run it again, it is never
 * sent again; nor is what was held after it, which could then answer the wrong question.
 */
export class Outbox {
  readonly #wire: Wire;
  #heldKeys: { keys: string; sent: Sent | undefined }[] = [];
  #held: Entry[] = [];
  #unconfirmed: Entry[] = [];
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  /** The entries that wait for a connection. */
  get waiting(): readonly string[] {
    return this.#held.map(({ name }) => name);
  }

  /** `entries` are those that these keys complete. False if there is no room to hold them. */
  send(keys: string, entries: readonly Entry[] = [], sent?: Sent): boolean {
    if (this.#wire.isOpen) {
      this.#wire.sendKeys(keys, sent);
      this.#expect(entries);
      return true;
    }
    if (this.#heldKeys.reduce((length, held) => length + held.keys.length, keys.length) > MAX_HELD_LENGTH) return false;
    this.#heldKeys.push({ keys, sent });
    this.#held.push(...entries);
    return true;
  }

  /** The program has dealt with everything up to this stamp. */
  confirm(serial: number): void {
    this.#unconfirmed = this.#unconfirmed.filter((entry) => entry.serial > serial);
    this.#stopWaiting();
    this.#expect([]);
  }

  /** Call when a connection opens. Sends what was held, or else returns the entries that the visitor must check. */
  resume(): readonly string[] {
    const [heldKeys, held, doubtful] = [this.#heldKeys, this.#held, this.#unconfirmed];
    this.clear();
    if (doubtful.length > 0) return [...doubtful, ...held].map(({ name }) => name);
    for (const { keys, sent } of heldKeys) this.#wire.sendKeys(keys, sent);
    this.#expect(held);
    return [];
  }

  clear(): void {
    this.#stopWaiting();
    this.#heldKeys = [];
    this.#held = [];
    this.#unconfirmed = [];
  }

  #expect(entries: readonly Entry[]): void {
    this.#unconfirmed.push(...entries);
    if (this.#unconfirmed.length > 0) this.#silenceTimer ??= setTimeout(() => this.#wire.onOverdue(), PATIENCE_MS);
  }

  #stopWaiting(): void {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = undefined;
  }
}
