import type { WebSocket } from 'ws';
import { CLOSE, type PageMessage, type ServerMessage } from '../../protocol/page.ts';
import { Bucket } from '../../rate-limit.ts';
import type { GatewayContext } from '../context.ts';
import { PAGE_MESSAGE, parseMessage } from '../messages.ts';

/** Each is also a close reason, which has room for 123 bytes. */
const REFUSALS = {
  'server full': 'ScorePAD is full at the moment. Please try again shortly.',
  'address full': 'Too many ScorePAD tabs are open on your network. Close one and try again.',
  'too much input': 'That was too much text at once. Everything already scored is saved.',
  'file too large': 'That file is too large: the limit is 1 MB.',
  'file too slow': 'That file took too long to arrive. Please try again.',
  'too many files': 'Too many files are arriving at once. Please try again shortly.',
  'cannot start': 'ScorePAD cannot start at the moment. Please try again shortly.',
};

export type SocketRefusal = keyof typeof REFUSALS;

/** A message may cause a redraw, so it counts as this many keys. */
const MESSAGE_COST = 10;
const BYTES_PER_TOKEN = 1024;
const MAX_MISSED_PINGS = 2;

export interface SocketListener {
  onInput(bytes: Buffer): void;
  onPageMessage(message: PageMessage): void;
  onDisconnect(): void;
}

/** One WebSocket, read no faster than a person could need and dropped if it falls far behind. */
export class VisitorSocket {
  listener: SocketListener | undefined;
  readonly #socket: WebSocket;
  readonly #context: GatewayContext;
  readonly #frames: Bucket;
  #resume: NodeJS.Timeout | undefined;
  #missedPings = 0;
  #unsentExportBytes = 0;

  constructor(socket: WebSocket, context: GatewayContext) {
    this.#socket = socket;
    this.#context = context;
    this.#frames = new Bucket(context.limits.frameRate);
    // A timer for each socket spreads the pings out. A thousand at once would hold up everybody's keys.
    const pings = setInterval(() => this.#ping(), context.limits.pingMs);
    socket.on('message', (data: Buffer, isBinary) => this.#receive(data, isBinary));
    socket.on('ping', () => this.#charge(MESSAGE_COST));
    socket.on('pong', () => {
      this.#missedPings = 0;
      this.#charge(MESSAGE_COST);
    });
    // ws has already begun to close the socket, with the code that names the fault.
    socket.on('error', () => {
      context.metrics.count('refusals', 'bad frame');
      this.#disconnect();
    });
    socket.on('close', () => {
      clearInterval(pings);
      clearTimeout(this.#resume);
      this.#disconnect();
    });
  }

  write(bytes: Buffer | string): void {
    this.#send(typeof bytes === 'string' ? Buffer.from(bytes) : bytes);
  }

  tell(message: ServerMessage): void {
    const json = JSON.stringify(message);
    if (message.type !== 'download') return this.#send(json);
    const bytes = Buffer.byteLength(json);
    this.#send(json, () => (this.#unsentExportBytes -= bytes));
    this.#unsentExportBytes += bytes;
  }

  close(code: number, reason?: string): void {
    this.#socket.close(code, reason);
    this.#disconnect();
  }

  /** Says why in the terminal too, for a client that reads nothing else. */
  refuse(refusal: SocketRefusal): void {
    this.#context.metrics.count('refusals', refusal);
    this.#context.log.debug({ refusal }, 'socket refused');
    this.write(`\r\n\x1b[0;31m${REFUSALS[refusal]}\x1b[0m\r\n`);
    this.close(CLOSE.refused, REFUSALS[refusal]);
  }

  #ping(): void {
    if (this.#missedPings++ >= MAX_MISSED_PINGS) this.#socket.terminate();
    else this.#socket.ping();
  }

  #send(data: Buffer | string, onSent?: () => void): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    const { maxUnsentBytes, maxUnsentExportBytes } = this.#context.limits;
    const allowedBytes = maxUnsentBytes + Math.min(this.#unsentExportBytes, maxUnsentExportBytes);
    if (this.#socket.bufferedAmount <= allowedBytes) return this.#socket.send(data, onSent);
    this.#context.metrics.count('refusals', 'not reading');
    this.#socket.terminate();
  }

  #receive(data: Buffer, isBinary: boolean): void {
    this.#charge((isBinary ? 1 : MESSAGE_COST) + data.length / BYTES_PER_TOKEN);
    if (isBinary) return this.listener?.onInput(data);
    // A message that we do not know is passed over, so that a newer page works with an older server during a deploy.
    const message = this.listener && parseMessage(PAGE_MESSAGE, data.toString());
    if (message) this.listener?.onPageMessage(message);
  }

  /** Past its allowance the socket is simply not read, which slows the sender and loses nothing. */
  #charge(tokens: number): void {
    this.#frames.spend(tokens);
    if (!this.#resume && this.#frames.available() < 0) this.#pauseUntilSolvent();
  }

  #pauseUntilSolvent(): void {
    const waitMs = this.#frames.msUntilSolvent();
    this.#resume = waitMs > 0 ? setTimeout(() => this.#pauseUntilSolvent(), waitMs) : undefined;
    if (this.#resume) this.#socket.pause();
    else this.#socket.resume();
  }

  #disconnect(): void {
    const listener = this.listener;
    this.listener = undefined;
    listener?.onDisconnect();
  }
}
