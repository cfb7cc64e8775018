import { Bucket } from '../../rate-limit.ts';
import type { Limits } from '../limits.ts';
import type { Pty } from '../processes/pty.ts';

const RETRY_MS = 15;
const NOTHING = Buffer.alloc(0);

/** An empty view would keep the whole of a large paste alive. */
function lastBytes(bytes: Buffer, count: number): Buffer {
  return count > 0 ? bytes.subarray(-count) : NOTHING;
}

/** One visitor's typing, on its way to whichever process serves them. It belongs to the session, not to a pty. */
export class InputQueue {
  /** How much the present terminal has taken. */
  writtenBytes = 0;
  readonly #maxBytes: number;
  readonly #allowance: Bucket;
  #queued: Buffer = NOTHING;
  /** The end of what the terminal has taken, which its process may not have dealt with. */
  #unhandled: Buffer = NOTHING;
  #terminal: Pty | undefined;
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

  flowTo(terminal: Pty): void {
    this.hold();
    this.#terminal = terminal;
    this.writtenBytes = 0;
    this.#unhandled = NOTHING;
    this.#flush();
  }

  /** The process has dealt with the first `bytes` bytes that its terminal took. */
  confirm(bytes: number): void {
    this.#unhandled = lastBytes(this.#unhandled, this.writtenBytes - bytes);
  }

  /** Empties the queue of all that a dead process had not dealt with, or not been given. */
  takeBack(): Buffer {
    const input = Buffer.concat([this.#unhandled, this.#queued]);
    this.#unhandled = this.#queued = NOTHING;
    return input;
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
    this.#unhandled = lastBytes(Buffer.concat([this.#unhandled, this.#queued.subarray(0, written)]), this.#maxBytes);
    this.#queued = lastBytes(this.#queued, this.#queued.length - written);
    if (!this.isEmpty) this.#retry = setTimeout(() => this.#flush(), RETRY_MS);
  }
}
