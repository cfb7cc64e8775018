import { CLOSE, type PageMessage, type ServerMessage } from '../../server/protocol/page.ts';

export type ConnectionState =
  | { readonly kind: 'connecting' | 'open' | 'reconnecting' | 'ended' }
  | { readonly kind: 'refused'; readonly reason: string };

export interface ConnectionListener {
  /** Asked before each attempt, because the size and the settings change. */
  address(isRetry: boolean): string;
  onState(state: ConnectionState): void;
  onBytes(bytes: Uint8Array): void;
  onMessage(message: ServerMessage): void;
}

const FIRST_RETRY_MS = 250;
/** Someone at a table is waiting, so never wait long to try again. */
const LONGEST_RETRY_MS = 5_000;
const REFUSED_RETRY_MS = 15_000;
/** Long enough for a slow mobile network. A host that is still waking up gets another attempt. */
const OPEN_TIMEOUT_MS = 12_000;
/** A phone that changes network leaves a socket that looks open and is dead. Only a ping finds that out. */
const PING_EVERY_MS = 20_000;
const PONG_TIMEOUT_MS = 5_000;

/** Doubles with each failure. `chance`, from 0 to 1, spreads out the visitors that one restart dropped together. */
export function retryDelayMs(closeCode: number, failures: number, chance: number): number {
  if (closeCode === CLOSE.restarting && failures === 0) return 0;
  const backoffMs = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
  return (closeCode === CLOSE.refused ? REFUSED_RETRY_MS : backoffMs) * (0.5 + chance / 2);
}

/** The WebSocket to the gateway, opened again whenever it is lost. */
export class Connection {
  readonly #listener: ConnectionListener;
  readonly #encoder = new TextEncoder();
  #socket: WebSocket | undefined;
  #state: ConnectionState = { kind: 'ended' };
  #failures = 0;
  #awaitsPong = false;
  /** The one thing being waited for: the socket to open, a pong, or the time to retry. */
  #timer: number | undefined;

  constructor(listener: ConnectionListener) {
    this.#listener = listener;
    setInterval(() => {
      if (!document.hidden) this.ping();
    }, PING_EVERY_MS);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.#onNetworkChange();
    });
    addEventListener('online', () => this.#onNetworkChange());
    addEventListener('offline', () => {
      if (this.isOpen) this.#lose();
    });
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Leaves any present process behind and asks for a new one. */
  start(): void {
    this.#failures = 0;
    this.#setState({ kind: 'connecting' });
    this.#open();
  }

  /** Closes the socket and tries no more, without a word to the listener. */
  stop(): void {
    this.#abandon();
    this.#state = { kind: 'ended' };
  }

  /** Tests an open socket, or skips the wait before the next attempt. */
  check(): void {
    if (this.#state.kind === 'open') this.ping();
    else if (this.#state.kind !== 'ended' && !this.#socket) this.#open();
  }

  sendKeys(keys: string): void {
    if (this.isOpen) this.#socket?.send(this.#encoder.encode(keys));
  }

  send(message: PageMessage): void {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  ping(): void {
    if (!this.isOpen || this.#awaitsPong) return;
    this.#awaitsPong = true;
    this.#giveUpAfter(PONG_TIMEOUT_MS);
    this.send({ type: 'ping' });
  }

  /** An attempt begun on the old network may hang until it times out, so it is not waited for. */
  #onNetworkChange(): void {
    if (this.#state.kind === 'reconnecting') this.#open();
    else this.check();
  }

  #open(): void {
    this.#abandon();
    const socket = new WebSocket(this.#listener.address(this.#state.kind !== 'connecting'));
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      clearTimeout(this.#timer);
      this.#setState({ kind: 'open' });
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      if (typeof data === 'string') return this.#receive(JSON.parse(data) as ServerMessage);
      this.#listener.onBytes(new Uint8Array(data));
    };
    socket.onclose = ({ code, reason }) => this.#lose(code, reason);
    this.#socket = socket;
    this.#giveUpAfter(OPEN_TIMEOUT_MS);
  }

  #receive(message: ServerMessage): void {
    // An open socket is not yet success: a server that accepts and then drops must still be backed away from.
    if (message.type === 'controls') this.#failures = 0;
    if (message.type === 'pong') {
      this.#awaitsPong = false;
      clearTimeout(this.#timer);
    }
    this.#listener.onMessage(message);
  }

  #lose(code = 0, reason = ''): void {
    this.#abandon();
    if (code === CLOSE.ended) return this.#setState({ kind: 'ended' });
    this.#timer = setTimeout(() => this.#open(), retryDelayMs(code, this.#failures++, Math.random()));
    this.#setState(code === CLOSE.refused ? { kind: 'refused', reason } : { kind: 'reconnecting' });
  }

  #giveUpAfter(timeoutMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), timeoutMs);
  }

  #abandon(): void {
    clearTimeout(this.#timer);
    this.#awaitsPong = false;
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #setState(state: ConnectionState): void {
    this.#state = state;
    this.#listener.onState(state);
  }
}
