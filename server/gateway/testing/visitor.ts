import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { WebSocket, type ClientOptions } from 'ws';

const PATIENCE_MS = 45_000;

export interface VisitorOptions extends ClientOptions {
  /** Such as `run=bee&cols=40`. */
  readonly query?: string;
  /** Another visitor's `cookie`, to be the same person. */
  readonly cookie?: string | undefined;
  readonly protocol?: string;
  /** The terminal bytes in a binary frame, for a peer that wraps them. */
  readonly unwrap?: (frame: Buffer) => Buffer;
}

export type Message = { readonly type: string } & Record<string, unknown>;

/** A WebSocket client for tests and benchmarks. Each wait takes up where the last one of its kind ended. */
export class Visitor {
  readonly socket: WebSocket;
  readonly messages: Message[] = [];
  /** Everything received for the terminal, escape sequences included. */
  raw = '';
  cookie: string | undefined;
  closure: { code: number; reason: string } | undefined;
  readonly #decoder = new TextDecoder();
  readonly #watchers = new Set<() => void>();
  #unread = '';
  #messagesRead = 0;

  constructor(url: string, { query = '', cookie, protocol, unwrap, headers, ...options }: VisitorOptions = {}) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}/ws?${query}`, protocol, {
      ...options,
      headers: { ...headers, ...(cookie && { cookie }) },
    });
    this.socket.on('upgrade', (response) => (this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0]));
    this.socket.on('error', () => {});
    this.socket.on('message', (data: Buffer, isBinary) => {
      if (isBinary) this.#print(unwrap ? unwrap(data) : data);
      else this.messages.push(JSON.parse(data.toString()));
      for (const watcher of this.#watchers) watcher();
    });
    this.socket.on('close', (code, reason) => {
      this.closure = { code, reason: reason.toString() };
      for (const watcher of this.#watchers) watcher();
    });
  }

  static async open(url: string, options?: VisitorOptions): Promise<Visitor> {
    const visitor = new Visitor(url, options);
    await once(visitor.socket, 'open');
    return visitor;
  }

  get text(): string {
    return stripVTControlCharacters(this.raw);
  }

  type(keys: string | Buffer): void {
    this.socket.send(Buffer.from(keys));
  }

  tell(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Types a line and waits for the answer. */
  enter(line: string, answer: string | RegExp): Promise<string> {
    this.type(`${line}\r`);
    return this.sees(answer);
  }

  /** Resolves with the plain text up to the end of the match. */
  sees(wanted: string | RegExp): Promise<string> {
    return this.#until(String(wanted), () => {
      const text = stripVTControlCharacters(this.#unread);
      const match = typeof wanted === 'string' ? wanted : wanted.exec(text)?.[0];
      if (match === undefined || !text.includes(match)) return undefined;
      const end = text.indexOf(match) + match.length;
      this.#unread = text.slice(end);
      return text.slice(0, end);
    });
  }

  /** Makes the next `sees` look only at what comes from now on. */
  skip(): void {
    this.#unread = '';
  }

  /** Resolves with the next message that has all these fields. */
  hears(fields: Record<string, unknown>): Promise<Message> {
    return this.#until(JSON.stringify(fields), () => {
      const index = this.messages.findIndex(
        (message, at) => at >= this.#messagesRead && Object.keys(fields).every((key) => message[key] === fields[key]),
      );
      if (index >= 0) this.#messagesRead = index + 1;
      return this.messages[index];
    });
  }

  closed(): Promise<{ code: number; reason: string }> {
    return this.#until('the socket to close', () => this.closure);
  }

  async leave(): Promise<void> {
    this.socket.close();
    await this.closed();
  }

  #print(bytes: Buffer): void {
    const text = this.#decoder.decode(bytes, { stream: true });
    this.raw += text;
    this.#unread += text;
  }

  #until<T>(what: string, look: () => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        clearTimeout(timer);
        this.#watchers.delete(watcher);
      };
      const giveUp = (): void => {
        stop();
        const closure = this.closure ? `closed with ${JSON.stringify(this.closure)}` : 'still open';
        reject(new Error(`Waited in vain for ${what}; socket ${closure}; the text ends:\n${this.text.slice(-600)}`));
      };
      const watcher = (): void => {
        const found = look();
        if (found !== undefined) {
          stop();
          resolve(found);
        } else if (this.closure) giveUp();
      };
      const timer = setTimeout(giveUp, PATIENCE_MS);
      this.#watchers.add(watcher);
      watcher();
    });
  }
}
