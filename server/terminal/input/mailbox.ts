import type { Stamp } from '../../protocol/sequences.ts';
import { InputDecoder, type Input } from './decoder.ts';
import type { InputSource } from './source.ts';

/** Reading pauses past this many unhandled inputs, so a flood waits in the terminal and not in our heap. */
const MAX_WAITING_INPUTS = 2048;
/** Long enough for the rest of an arrow key to follow its ESC, short enough for Escape to feel instant. */
const ESCAPE_WAIT_MS = 40;
/** After this, the rest of a sequence is not coming. */
const SEQUENCE_WAIT_MS = 1000;

export type Job = () => void | Promise<void>;

/** When an input was made: by the page's stamp, or else when it came. */
export interface Timing {
  readonly atMs: number;
  readonly stamp: Stamp | undefined;
}

export type TimedInput = Exclude<Input, { type: 'stamp' }> & Timing;
export type Mail = TimedInput | { readonly type: 'end' } | { readonly type: 'job'; readonly run: Job };

/** One queue for everything that can happen to a screen, so that it all happens in order. */
export class Mailbox {
  /** The latest. It holds for all input until the next. */
  stamp: Stamp | undefined;
  readonly #nowMs: () => number;
  readonly #decoder = new InputDecoder();
  readonly #source: InputSource;
  #queue: Mail[] = [];
  #wake: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #bytesRead = 0;
  #awaited: { bytes: number; run: Job } | undefined;

  constructor(source: InputSource, nowMs: () => number) {
    this.#nowMs = nowMs;
    this.#source = source;
    source.on('data', this.#receive);
    source.once('end', () => this.#push([{ type: 'end' }]));
  }

  get empty(): boolean {
    return this.#queue.length === 0;
  }

  /** How much input has been read, if none of it is still waiting to be handled. */
  get handledBytes(): number | undefined {
    const isWaiting = this.#decoder.holding !== 'nothing' || this.#queue.some(({ type }) => type !== 'job');
    return isWaiting ? undefined : this.#bytesRead;
  }

  /** Takes input that was meant for an earlier process. Call before any other has come. */
  inherit(input: string): Input[] {
    const inputs = this.#decoder.decode(new TextEncoder().encode(input));
    this.#accept(inputs);
    return inputs;
  }

  post(run: Job): void {
    this.#push([{ type: 'job', run }]);
  }

  /** Posts a job behind the first `bytes` bytes of input, once they have come. */
  postAfter(bytes: number, run: Job): void {
    if (this.#bytesRead >= bytes) this.post(run);
    else this.#awaited = { bytes, run };
  }

  /** With `jobsOnly`, input keeps its place in the queue. */
  async next(jobsOnly: boolean): Promise<Mail> {
    for (;;) {
      const index = jobsOnly ? this.#queue.findIndex(({ type }) => type === 'job') : 0;
      const [mail] = index < 0 ? [] : this.#queue.splice(index, 1);
      if (mail) return mail;
      if (this.#queue.length === 0) this.#source.resume();
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  /** Takes the waiting inputs out of the queue. Ctrl-C still counts. */
  takeInputs(): Input[] {
    const taken: Input[] = [];
    this.#queue = this.#queue.filter((mail) => {
      if (mail.type === 'job' || mail.type === 'end' || (mail.type === 'key' && mail.key === 'ctrl-c')) return true;
      taken.push(mail);
      return false;
    });
    return taken;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#source.off('data', this.#receive);
    this.#source.pause();
  }

  readonly #receive = (bytes: Uint8Array): void => {
    clearTimeout(this.#timer);
    this.#bytesRead += bytes.length;
    this.#accept(this.#decoder.decode(bytes));
    const { holding } = this.#decoder;
    if (holding !== 'nothing') {
      const waitMs = holding === 'escape' ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
      this.#timer = setTimeout(() => this.#accept(this.#decoder.flush()), waitMs);
    }
    if (this.#awaited && this.#bytesRead >= this.#awaited.bytes) {
      this.post(this.#awaited.run);
      this.#awaited = undefined;
    }
    if (this.#queue.length > MAX_WAITING_INPUTS) this.#source.pause();
  };

  #accept(inputs: readonly Input[]): void {
    const cameAtMs = this.#nowMs();
    const timed: TimedInput[] = [];
    for (const input of inputs) {
      if (input.type === 'stamp') this.stamp = input.stamp;
      else timed.push({ ...input, atMs: this.stamp?.atMs ?? cameAtMs, stamp: this.stamp });
    }
    this.#push(timed);
  }

  #push(mails: readonly Mail[]): void {
    for (const mail of mails) this.#queue.push(mail);
    this.#wake?.();
    this.#wake = undefined;
  }
}
