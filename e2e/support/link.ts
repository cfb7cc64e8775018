import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/**
 * `cut` drops every connection. `silent` keeps them and passes nothing, like a host that is asleep. `deaf` passes what
 * the page sends and nothing back.
 */
export type Signal = 'good' | 'cut' | 'silent' | 'deaf';

/** The whole network between a browser and the server, for a test to break. */
export class Link {
  /** What the server has sent. */
  bytes = 0;
  readonly #listener = createServer((page) => this.#join(page));
  readonly #pages = new Set<Socket>();
  #signal: Signal = 'good';
  /** It may be changed for another release's. */
  serverUrl: string;

  private constructor(serverUrl: string) {
    this.serverUrl = serverUrl;
  }

  static async to(serverUrl: string): Promise<Link> {
    const link = new Link(serverUrl);
    await once(link.#listener.listen(0, '127.0.0.1').unref(), 'listening');
    return link;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  /** A connection that has lost bytes cannot go on, so a good signal drops those too. */
  set(signal: Signal): void {
    if (signal === 'cut' || (signal === 'good' && this.#signal !== 'good'))
      for (const page of this.#pages) page.destroy();
    this.#signal = signal;
  }

  close(): void {
    this.set('cut');
    this.#listener.close();
  }

  #join(page: Socket): void {
    if (this.#signal === 'cut') return void page.destroy();
    const server = connect(Number(new URL(this.serverUrl).port), '127.0.0.1');
    this.#pages.add(page);
    const end = (): void => {
      this.#pages.delete(page);
      page.end();
      server.destroy();
    };
    for (const socket of [page, server]) socket.setNoDelay().on('error', end).on('close', end);
    page.on('data', (bytes) => this.#signal !== 'silent' && server.write(bytes));
    server.on('data', (bytes) => {
      if (this.#signal !== 'good') return;
      this.bytes += bytes.length;
      page.write(bytes);
    });
  }
}
