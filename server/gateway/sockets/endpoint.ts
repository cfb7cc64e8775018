import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { GatewayContext } from '../context.ts';
import { identify } from '../http/identity.ts';
import type { Scheduler } from '../processes/scheduler.ts';
import { invitationOrigin } from '../reach.ts';
import { ScreenState } from '../sessions/screen-state.ts';
import { Session, type Shared } from '../sessions/session.ts';
import { SlowLane } from '../sessions/slow-lane.ts';
import { Uploads } from '../sessions/uploads.ts';
import { Addresses, clientAddress } from './addresses.ts';
import { ownOrigin, readSocketQuery } from './handshake.ts';
import { VisitorSocket } from './visitor-socket.ts';

const PATH = '/ws';
/** For a client to answer our closing frame. ws would wait 30 s. */
const CLOSE_MS = 1000;

function reject(socket: Duplex, status: number): void {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () =>
    socket.destroy(),
  );
}

/** `/ws`: decides who comes in, and gives each socket a session. */
export class SocketEndpoint {
  readonly #context: GatewayContext;
  readonly #shared: Shared;
  readonly #server: WebSocketServer;
  readonly #addresses: Addresses;
  readonly #sessions = new Set<Session>();
  /** By their visitor's secret and the page's name for them. */
  readonly #mirrored = new Map<string, Session>();
  readonly #cookies = new WeakMap<IncomingMessage, string>();
  readonly #tidying: NodeJS.Timeout;

  constructor(context: GatewayContext, scheduler: Scheduler) {
    this.#context = context;
    this.#shared = {
      scheduler,
      uploads: new Uploads(context.limits),
      lane: new SlowLane(context.limits.slowLaneGapMs),
    };
    this.#addresses = new Addresses(context.limits.spawnRate(context.config.maxSocketsPerAddress));
    const options = { noServer: true, maxPayload: context.limits.maxFrameBytes, closeTimeout: CLOSE_MS };
    this.#server = new WebSocketServer(options);
    this.#server.on('headers', (headers, request) => headers.push(`Set-Cookie: ${this.#cookies.get(request)}`));
    this.#tidying = setInterval(() => this.#tidy(), context.limits.watchMs);
  }

  get sockets(): number {
    return this.#sessions.size;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const url = request.url ?? '';
    if (url !== PATH && !url.startsWith(`${PATH}?`)) return reject(socket, 404);
    const origin = ownOrigin(request.headers);
    if (origin === undefined) {
      this.#context.metrics.count('refusals', 'other origin');
      return reject(socket, 403);
    }
    const { secret, cookie } = identify(request.headers);
    const peer = request.socket.remoteAddress ?? '0.0.0.0';
    const address = clientAddress(request.headers, peer, this.#context.config.proxyHeader);
    const asked = readSocketQuery(new URLSearchParams(url.slice(PATH.length)));
    const forOthers = invitationOrigin(origin, { ...this.#context.config, port: request.socket.localPort ?? 0 });
    this.#cookies.set(request, cookie);
    this.#server.handleUpgrade(request, socket, head, (webSocket) =>
      this.#admit(webSocket, new ScreenState(asked, forOthers), { secret, address, tab: asked.tab }),
    );
  }

  dismiss(secret: string, mirror: string): void {
    this.#mirrored.get(`${secret} ${mirror}`)?.dismiss();
  }

  /** Lets nobody else in, and resolves when the last socket has closed. */
  close(): Promise<void> {
    clearInterval(this.#tidying);
    const closed = new Promise<void>((resolve) => this.#server.close(() => resolve()));
    for (const session of this.#sessions) session.drain();
    return closed;
  }

  /** A limit is met after the upgrade, because a page can read a close reason but not an HTTP status. */
  #admit(socket: WebSocket, screen: ScreenState, caller: { secret: string; address: string; tab: string }): void {
    const { config, limits, log, metrics } = this.#context;
    const visitor = new VisitorSocket(socket, this.#context);
    if (this.#sessions.size >= limits.maxSockets) return visitor.refuse('server full');
    const usage = this.#addresses.usageOf(caller.address);
    if (usage.sockets >= config.maxSocketsPerAddress) return visitor.refuse('address full');

    usage.sockets += 1;
    metrics.count('connections');
    const session = new Session(this.#context, this.#shared, { visitor, screen, usage, caller });
    this.#sessions.add(session);
    const name = `${caller.secret} ${screen.mirror}`;
    if (screen.mirror !== undefined) this.#mirrored.set(name, session);
    const openedAtMs = performance.now();
    socket.on('close', (code) => {
      usage.sockets -= 1;
      this.#sessions.delete(session);
      this.#mirrored.delete(name);
      const seconds = Math.round((performance.now() - openedAtMs) / 1000);
      log.info({ code, seconds, sockets: this.#sessions.size }, 'socket closed');
    });
  }

  #tidy(): void {
    this.#addresses.forgetUnused();
    for (const visitor of this.#shared.uploads.overdue()) visitor.refuse('file too slow');
  }
}
