import { Bucket } from '../../rate-limit.ts';
import type { Limits } from '../limits.ts';

export interface Terminal {
  /** Returns how many bytes it took. */
  write(bytes: Uint8Array): number;
}

const RETRY_MS = 15;
const NOTHING = Buffer.alloc(0);

/** One visitor's typing, on its way to whichever process serves them. It belongs to the session, not to a pty. */
export class InputQueue {
  /** How much the present terminal has taken. */
  writtenBytes = 0;
  readonly #maxBytes: number;
  readonly #allowance: Bucket;
  #queued: Buffer = NOTHING;
  #terminal: Terminal | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(limits: Limits) {
    this.#maxBytes = limits.maxQueuedInputBytes;
    this.#allowance = new Bucket(limits.inputRate);
  }

  get isEmpty(): boolean {
    return this.#queued.length === 0;
  }

  /** Returns false, taking none of it, if there is no room. */
  push(bytes: Buffer): boolean {
    if (this.#queued.length + bytes.length > this.#maxBytes) return false;
    this.#queued = this.isEmpty ? bytes : Buffer.concat([this.#queued, bytes]);
    if (!this.#retry) this.#flush();
    return true;
  }

  flowTo(terminal: Terminal): void {
    this.hold();
    this.#terminal = terminal;
    this.writtenBytes = 0;
    this.#flush();
  }

  hold(): void {
    this.#terminal = undefined;
    clearTimeout(this.#retry);
    this.#retry = undefined;
  }

  #flush(): void {
    this.#retry = undefined;
    if (!this.#terminal || this.isEmpty) return;
    const written = this.#terminal.write(this.#queued.subarray(0, this.#allowance.available()));
    this.#allowance.spend(written);
    this.writtenBytes += written;
    // An empty view would keep the whole of a large paste alive.
    this.#queued = written === this.#queued.length ? NOTHING : this.#queued.subarray(written);
    if (!this.isEmpty) this.#retry = setTimeout(() => this.#flush(), RETRY_MS);
  }
}
