import type { Readable } from 'node:stream';
import { InputDecoder, type Input } from './decoder.ts';

/** Reading pauses past this many unhandled inputs, so a flood waits in the terminal and not in our heap. */
const MAX_WAITING_INPUTS = 2048;
/** Long enough for the rest of an arrow key to follow its ESC, short enough for Escape to feel instant. */
const ESCAPE_WAIT_MS = 40;
/** After this, the rest of a sequence is not coming. */
const SEQUENCE_WAIT_MS = 1000;

export type Job = () => void | Promise<void>;
export type Mail = Input | { readonly type: 'end' } | { readonly type: 'job'; readonly run: Job };

/** One queue for everything that can happen to a screen, so that it all happens in order. */
export class Mailbox {
  readonly #decoder = new InputDecoder();
  readonly #source: Readable;
  #queue: Mail[] = [];
  #wake: (() => void) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #bytesRead = 0;
  #awaited: { bytes: number; run: Job } | undefined;

  constructor(source: Readable) {
    this.#source = source;
    source.on('data', this.#receive);
    source.once('end', () => this.#push([{ type: 'end' }]));
  }

  get empty(): boolean {
    return this.#queue.length === 0;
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

  /** Takes the waiting inputs out of the queue, and returns the lines typed in them. Ctrl-C still counts. */
  takeTypedLines(): string[] {
    let typed = '';
    this.#queue = this.#queue.filter((mail) => {
      if (mail.type === 'text') typed += mail.text;
      else if (mail.type === 'setLine') typed = typed.slice(0, typed.lastIndexOf('\n') + 1) + mail.text;
      else if (mail.type === 'submit') typed += `\n${mail.text}\n`;
      else if (mail.type === 'key' && mail.key === 'enter') typed += '\n';
      return mail.type === 'job' || mail.type === 'end' || (mail.type === 'key' && mail.key === 'ctrl-c');
    });
    return typed.split('\n').filter((line) => line.trim() !== '');
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#source.off('data', this.#receive);
    this.#source.pause();
  }

  readonly #receive = (bytes: Buffer): void => {
    clearTimeout(this.#timer);
    this.#bytesRead += bytes.length;
    this.#push(this.#decoder.decode(bytes));
    const { holding } = this.#decoder;
    if (holding !== 'nothing') {
      const waitMs = holding === 'escape' ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
      this.#timer = setTimeout(() => this.#push(this.#decoder.flush()), waitMs);
    }
    if (this.#awaited && this.#bytesRead >= this.#awaited.bytes) {
      this.post(this.#awaited.run);
      this.#awaited = undefined;
    }
    if (this.#queue.length > MAX_WAITING_INPUTS) this.#source.pause();
  };

  #push(mails: readonly Mail[]): void {
    for (const mail of mails) this.#queue.push(mail);
    this.#wake?.();
    this.#wake = undefined;
  }
}
