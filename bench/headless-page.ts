/** The page without a browser: its socket, its real worker, and the switchboard's moves between the two. */
import { setTimeout as pause } from 'node:timers/promises';
import { Visitor } from '../server/gateway/testing/visitor.ts';
import { Host } from '../server/offline/host.ts';
import type { Post } from '../server/offline/remote.ts';
import { MemoryStorage } from '../server/offline/testing/device.ts';
import { WordFiles } from '../server/offline/word-files.ts';
import { controlsAfter, DEFAULT_DISPLAY, type Controls, type ServerMessage } from '../server/protocol/page.ts';
import { SAVES_PATH, type PostedReplies } from '../server/protocol/saves.ts';
import { stamp } from '../server/protocol/sequences.ts';
import type { FromWorker, SyncState } from '../server/protocol/worker.ts';
import { randomId } from '../server/text/random-id.ts';

const SIZE = { cols: 44, rows: 26 };
const DISPLAY = { ...DEFAULT_DISPLAY, touch: true, figures: true };
const QUIET_MS = 3000;
const TAB = 'tab';

/** What a browser that has visited before holds already: the word files. */
let visited: Promise<MemoryStorage> | undefined;

async function download(address: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

async function storageAfterVisit(url: string): Promise<MemoryStorage> {
  const storage = new MemoryStorage();
  await new WordFiles(storage, (path) => download(`${url}${path}`)).refresh();
  return storage;
}

export class HeadlessPage {
  side: 'server' | 'device' | 'returning' = 'server';
  readonly #url: string;
  readonly #cookie: string;
  readonly #host: Host;
  #run: string;
  #socket: Visitor | undefined;
  #mirror = '';
  #memo: string | undefined;
  #controls: Controls | undefined;
  #serial = 0;
  #isReady = false;
  /** The input since the server's last standing. */
  #log: { serial: number; keys: string }[] = [];
  #sync: SyncState | undefined;
  #quiet: NodeJS.Timeout | undefined;
  #onDrawn = (): void => {};

  private constructor(url: string, cookie: string, run: string, storage: MemoryStorage) {
    this.#url = url;
    this.#cookie = cookie;
    this.#run = run;
    this.#host = new Host(TAB, {
      storage,
      post: this.#post,
      download: (path) => download(`${url}${path}`),
      toPage: (message) => this.#fromDevice(message),
      toTabs() {},
    });
  }

  static async open(url: string, run: string): Promise<HeadlessPage> {
    const cookie = (await fetch(url, { method: 'HEAD' })).headers.getSetCookie()[0]?.split(';')[0] ?? '';
    const storage = new MemoryStorage();
    for (const [key, value] of (await (visited ??= storageAfterVisit(url))).kept) storage.kept.set(key, value);
    const page = new HeadlessPage(url, cookie, run, storage);
    while (!page.#isReady) await pause(5);
    await page.#drawn(() => page.#connect(''));
    return page;
  }

  /** Resolves once the screen has answered. A space may change nothing on it, and is not waited for. */
  async press(key: string): Promise<void> {
    while (this.side === 'returning') await pause(1);
    const serial = ++this.#serial;
    const nonce = key === '\r' ? randomId(Math.random) : undefined;
    const moment = { atMs: performance.now(), screen: this.#controls?.screen ?? '', shownMs: QUIET_MS };
    const keys = stamp({ serial, ...moment, near: false, held: false, nonce }) + key;
    await this.#drawn(() => {
      if (key === ' ') this.#onDrawn();
      if (this.side === 'device') return this.#host.receive({ type: 'keys', keys });
      this.#log.push({ serial, keys });
      this.#socket?.type(keys);
    });
    this.#awaitQuiet();
  }

  /** How many events the server holds for this visitor, once the page has sent all that it has. */
  async storedEvents(): Promise<number> {
    while (this.#sync?.unsent === 'work') await pause(50);
    const call = async <Result>(method: string, request: object): Promise<Result> =>
      (await this.#post({ tab: TAB, calls: [{ method, request }] }, 30_000)).replies[0]?.result as Result;
    let count = 0;
    for (const { id } of await call<{ id: string }[]>('saves.list', {}))
      count += (await call<{ events: [] }>('saves.read', { id })).events.length;
    return count;
  }

  close(): void {
    this.side = 'returning';
    clearTimeout(this.#quiet);
    this.#hangUp();
    this.#host.receive({ type: 'stop' });
    this.#host.receive({ type: 'visibility', isHidden: true });
  }

  readonly #post: Post = async (calls, timeoutMs) => {
    const reply = await fetch(`${this.#url}${SAVES_PATH}`, {
      method: 'POST',
      headers: { cookie: this.#cookie, 'content-type': 'application/json' },
      body: JSON.stringify(calls),
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (!reply.ok) throw new Error(`The server answered ${reply.status}`);
    return (await reply.json()) as PostedReplies;
  };

  #drawn(act: () => void): Promise<void> {
    return new Promise((resolve) => {
      this.#onDrawn = resolve;
      act();
    });
  }

  #connect(more: string): Visitor {
    this.#mirror = randomId(Math.random);
    const asked = new URLSearchParams({ run: this.#run, tab: TAB, mirror: this.#mirror });
    const query = `cols=${SIZE.cols}&rows=${SIZE.rows}&touch=1&figures=1&local=1&${asked.toString()}${more}`;
    const visitor = (this.#socket = new Visitor(this.#url, { cookie: this.#cookie, query }));
    visitor.socket.on('message', (data: Buffer, isBinary) => {
      if (visitor !== this.#socket) return;
      if (isBinary) this.#onDrawn();
      else this.#take(JSON.parse(data.toString()) as ServerMessage);
    });
    return visitor;
  }

  #hangUp(): void {
    this.#socket?.socket.terminate();
    this.#socket = undefined;
  }

  #take(message: ServerMessage): void {
    if (message.type === 'controls' || message.type === 'changes') {
      this.#controls = controlsAfter(this.#controls ?? (message as Controls), message);
      this.#run = this.#controls.program;
    } else if (message.type === 'standing') {
      this.#memo = message.memo;
      this.#log = this.#log.filter(({ serial }) => serial > message.serial);
      this.#host.receive(message);
    } else if (message.type === 'full') this.#leave(message.memo ?? this.#memo);
  }

  #leave(memo: string | undefined): void {
    this.#hangUp();
    this.side = 'device';
    const replay = this.#log.splice(0).map(({ keys }) => keys);
    const visit = { size: SIZE, display: DISPLAY, utcOffsetMinutes: 0, origin: this.#url, run: this.#run };
    const handOver = { memo, replay: replay.join(''), isReachable: true, abandoned: this.#mirror };
    this.#host.receive({ type: 'start', fresh: false, ...visit, ...handOver });
  }

  #fromDevice(message: FromWorker): void {
    if (message.type === 'bytes') this.#onDrawn();
    else if (message.type === 'page') this.#take(message.message);
    else if (message.type === 'ready') this.#isReady = message.isReady;
    else if (message.type === 'crashed') throw new Error("A page's worker crashed.");
    else if (message.type === 'sync') {
      this.#sync = message;
      this.#awaitQuiet();
    } else if (message.type === 'asleep') {
      this.#memo = message.memo;
      if (!message.isStored) return this.#leave(message.memo);
      this.#socket?.tell({ type: 'memo', memo: message.memo });
      this.side = 'server';
    }
  }

  #awaitQuiet(): void {
    if (this.side !== 'device') return;
    clearTimeout(this.#quiet);
    this.#hangUp();
    if (this.#sync?.server !== 'free' || this.#sync.unsent !== 'nothing') return;
    this.#quiet = setTimeout(() => {
      this.#connect('&asleep=1').socket.once('open', () => {
        this.side = 'returning';
        this.#host.receive({ type: 'sleep' });
      });
    }, QUIET_MS);
  }
}
