import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import type { Log, Message } from './backend.ts';
import type { PostgresConnector } from './postgres-connector.ts';
import { hangUp } from './postgres-driver.ts';
import type { Subscribers } from './subscribers.ts';

/** Every message travels on one PostgreSQL channel, so subscribing costs no query and works during an outage. */
export const NOTIFY_CHANNEL = 'scorepad';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2_000;
/** A connection that only listens cannot otherwise tell a quiet database from a lost one. */
const HEARTBEAT_MS = 10_000;
/** A notice follows its commit within milliseconds. */
const ECHO_WAIT_MS = 1_500;

const DEAF =
  'Change notices do not arrive from the database, as happens behind a transaction pooler. One server works all ' +
  'the same. For several, set DATABASE_DIRECT_URL to a direct or session-mode URL of the same database';

/** The payload is the channel, a space and the text. */
export function formatPayload({ channel, text }: Message): string {
  return `${channel} ${text}`;
}

function parsePayload(payload: string): Message {
  const [channel = '', ...words] = payload.split(' ');
  return { channel, text: words.join(' ') };
}

export interface ListenerParts {
  readonly connector: PostgresConnector;
  readonly subscribers: Subscribers;
  /** Sends a message over another connection than the listener's. */
  readonly send: (message: Message) => Promise<void>;
  readonly log: Log;
}

/** Keeps one connection listening for every instance's messages. */
export class PostgresListener {
  /** Whether a message has arrived on this connection. A transaction pooler accepts `listen`, and passes none on. */
  hears = false;
  readonly #parts: ListenerParts;
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #retryMs = FIRST_RETRY_MS;
  #hasWarned = false;
  #isClosed = false;

  constructor(parts: ListenerParts) {
    this.#parts = parts;
  }

  /** Settles after one attempt, and goes on trying if that failed. */
  async connect(): Promise<void> {
    let client: pg.Client | undefined;
    try {
      client = await this.#parts.connector.connect((settings) => this.#open(settings));
      await client.query(`listen ${NOTIFY_CHANNEL}`);
      await this.#awaitEcho(client);
    } catch {
      this.#retry();
      return;
    }
    const listening = client;
    listening.on('error', () => this.#replace(listening));
    this.#retryMs = FIRST_RETRY_MS;
    this.#scheduleHeartbeat(listening);
    this.#parts.subscribers.catchUp();
  }

  close(): void {
    this.#isClosed = true;
    this.#disconnect();
  }

  async #open(settings: pg.ClientConfig): Promise<pg.Client> {
    this.#disconnect();
    if (this.#isClosed) throw new Error('The store has closed');
    const client = new pg.Client(settings);
    this.#client = client;
    // An unheard error event would end the process. Whatever is waiting on the connection fails too.
    client.on('error', () => {});
    client.on('notification', ({ payload }) => this.#parts.subscribers.deliver(parsePayload(payload ?? '')));
    await client.connect();
    return client;
  }

  /** Sends itself a message, to learn whether any will come. */
  async #awaitEcho(client: pg.Client): Promise<void> {
    const message = { channel: 'echo', text: randomUUID() };
    const echo = new Promise<void>((resolve) => {
      client.on('notification', ({ payload }) => {
        if (payload !== formatPayload(message) || client !== this.#client) return;
        this.hears = true;
        resolve();
      });
    });
    await this.#parts.send(message);
    await Promise.race([echo, delay(ECHO_WAIT_MS, undefined, { ref: false })]);
    if (this.hears) return;
    // A connection that has merely been lost fails here, and is replaced.
    await client.query('select 1');
    if (this.hears) return;
    // The pooler's own connection is still listening, and would complain of each notice. It is usually the one reused.
    await client.query('unlisten *');
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.#parts.log('warn', DEAF);
  }

  #scheduleHeartbeat(client: pg.Client): void {
    if (client !== this.#client) return;
    this.#timer = setTimeout(() => {
      client.query('select 1').then(
        () => this.#scheduleHeartbeat(client),
        () => this.#replace(client),
      );
    }, HEARTBEAT_MS);
  }

  #replace(client: pg.Client): void {
    if (client === this.#client) this.#retry();
  }

  #retry(): void {
    this.#disconnect();
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => void this.connect(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #disconnect(): void {
    const client = this.#client;
    this.#client = undefined;
    this.hears = false;
    clearTimeout(this.#timer);
    if (client) hangUp(client);
  }
}
