export interface Wire {
  readonly isOpen: boolean;
  sendKeys(keys: string): void;
  /** Finds out whether the socket is dead. */
  ping(): void;
}

/** Many lines' worth with their stamps, and small enough for the gateway to take in one burst. */
export const MAX_HELD_LENGTH = 24 * 1024;
/** A program that is silent for this long after an entry may be behind a dead socket. */
const SILENCE_MS = 1_000;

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
 * the connection dropped may or may not have been stored, so it is never sent again; nor is what was held after it,
 * which could then answer the wrong question.
 */
export class Outbox {
  readonly #wire: Wire;
  #heldKeys = '';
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
  send(keys: string, entries: readonly Entry[] = []): boolean {
    if (this.#wire.isOpen) {
      this.#transmit(keys, entries);
      return true;
    }
    if (this.#heldKeys.length + keys.length > MAX_HELD_LENGTH) return false;
    this.#heldKeys += keys;
    this.#held.push(...entries);
    return true;
  }

  /** The program has dealt with everything up to this stamp. */
  confirm(serial: number): void {
    this.#unconfirmed = this.#unconfirmed.filter((entry) => entry.serial > serial);
    if (this.#unconfirmed.length === 0) clearTimeout(this.#silenceTimer);
  }

  /** Call when a connection opens. Sends what was held, or else returns the entries that the visitor must check. */
  resume(): readonly string[] {
    const [keys, held, doubtful] = [this.#heldKeys, this.#held, this.#unconfirmed];
    this.clear();
    if (doubtful.length > 0) return [...doubtful, ...held].map(({ name }) => name);
    if (keys !== '') this.#transmit(keys, held);
    return [];
  }

  clear(): void {
    clearTimeout(this.#silenceTimer);
    this.#heldKeys = '';
    this.#held = [];
    this.#unconfirmed = [];
  }

  #transmit(keys: string, entries: readonly Entry[]): void {
    this.#wire.sendKeys(keys);
    if (entries.length === 0) return;
    this.#unconfirmed.push(...entries);
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.#wire.ping(), SILENCE_MS);
  }
}
