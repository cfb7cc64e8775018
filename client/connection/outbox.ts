export interface Wire {
  readonly isOpen: boolean;
  /** The server is full, and is only holding what it gets. */
  readonly isQueued: boolean;
  sendKeys(keys: string): void;
  ping(onPong: () => void): void;
}

/** Many lines' worth, and small enough for the gateway to take in one burst. */
export const MAX_HELD_LENGTH = 4096;
/** A program that is silent for this long after an entry may be behind a dead socket. */
const SILENCE_MS = 1_000;

interface SentEntry {
  readonly text: string;
  isPinged: boolean;
}

/**
 * Everything typed passes through here, so that an entry is sent once or else reported to the visitor.
 *
 * Input made with no connection is held, and sent when there is one. An entry that was on its way when the connection
 * dropped may or may not have arrived, so it is never sent again; nor is what was held after it, which could then
 * answer the wrong question.
 */
export class Outbox {
  readonly #wire: Wire;
  #heldKeys = '';
  #heldEntries: string[] = [];
  #unconfirmed: SentEntry[] = [];
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  /** The entries that wait for a connection. */
  get waiting(): readonly string[] {
    return this.#heldEntries;
  }

  /** `entries` names the lines that these keys complete. False if there is no room to hold them. */
  send(keys: string, entries: readonly string[] = []): boolean {
    if (this.#wire.isOpen) {
      this.#transmit(keys, entries);
      return true;
    }
    if (this.#heldKeys.length + keys.length > MAX_HELD_LENGTH) return false;
    this.#heldKeys += keys;
    this.#heldEntries.push(...entries);
    return true;
  }

  /** Call when the program draws: the next pong then vouches for the entries sent so far. */
  confirm(): void {
    const entries = this.#unconfirmed.filter((entry) => !entry.isPinged);
    if (entries.length === 0) return;
    for (const entry of entries) entry.isPinged = true;
    this.#wire.ping(() => {
      if (this.#wire.isQueued) for (const entry of entries) entry.isPinged = false;
      else this.#unconfirmed = this.#unconfirmed.filter((entry) => !entries.includes(entry));
    });
  }

  /** Call when a connection opens. Sends what was held, or else returns the entries that the visitor must check. */
  resume(): readonly string[] {
    const keys = this.#heldKeys;
    const held = this.#heldEntries;
    const doubtful = this.#unconfirmed.map((entry) => entry.text);
    this.clear();
    if (doubtful.length > 0) return [...doubtful, ...held];
    if (keys !== '') this.#transmit(keys, held);
    return [];
  }

  clear(): void {
    clearTimeout(this.#silenceTimer);
    this.#heldKeys = '';
    this.#heldEntries = [];
    this.#unconfirmed = [];
  }

  #transmit(keys: string, entries: readonly string[]): void {
    this.#wire.sendKeys(keys);
    if (entries.length === 0) return;
    this.#unconfirmed.push(...entries.map((text) => ({ text, isPinged: false })));
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => this.confirm(), SILENCE_MS);
  }
}
