import pg from 'pg';
import type { Message } from './backend.ts';
import { hangUp } from './postgres-driver.ts';
import type { Subscribers } from './subscribers.ts';

/** Every message travels on one PostgreSQL channel, so subscribing costs no query and works during an outage. */
export const NOTIFY_CHANNEL = 'scorepad';

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2_000;
/** A connection that only listens cannot otherwise tell a quiet database from a lost one. */
const HEARTBEAT_MS = 10_000;

/** The payload is the channel, a space and the text. */
export function formatPayload({ channel, text }: Message): string {
  return `${channel} ${text}`;
}

function parsePayload(payload: string): Message {
  const [channel = '', ...words] = payload.split(' ');
  return { channel, text: words.join(' ') };
}

/** Keeps one connection listening for every instance's messages. */
export class PostgresListener {
  readonly #settings: pg.ClientConfig;
  readonly #subscribers: Subscribers;
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(settings: pg.ClientConfig, subscribers: Subscribers) {
    this.#settings = settings;
    this.#subscribers = subscribers;
  }

  /** Settles after one attempt, and goes on trying if that failed. */
  async connect(): Promise<void> {
    const client = new pg.Client(this.#settings);
    this.#client = client;
    client.on('error', () => this.#replace(client));
    client.on('notification', ({ payload }) => this.#subscribers.deliver(parsePayload(payload ?? '')));
    try {
      await client.connect();
      await client.query(`listen ${NOTIFY_CHANNEL}`);
    } catch {
      this.#replace(client);
      return;
    }
    this.#retryMs = FIRST_RETRY_MS;
    this.#scheduleHeartbeat(client);
    this.#subscribers.catchUp();
  }

  close(): void {
    const client = this.#client;
    this.#client = undefined;
    clearTimeout(this.#timer);
    if (client) hangUp(client);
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
    if (client !== this.#client) return;
    this.close();
    this.#timer = setTimeout(() => void this.connect(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
