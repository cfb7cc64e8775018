import type { Backend, Log } from './backend.ts';
import { prepareDataDir, wipingHost } from './data-dir.ts';
import { messageOf, StoreUnavailable } from './errors.ts';
import { migrate, MIGRATIONS } from './migrations.ts';
import type { Db } from './schema.ts';
import { Subscribers, type Subscriber } from './subscribers.ts';

/** An outage is logged when it starts and then this often, not once for each request. */
const OUTAGE_LOG_INTERVAL_MS = 60_000;

export interface StoreOptions {
  readonly databaseUrl?: string | undefined;
  readonly dataDir?: string | undefined;
  readonly log?: Log;
}

/** A transaction under way. Use its `db` alone, and await nothing slow: on SQLite, everyone else is waiting. */
export interface Writing {
  readonly db: Db;
  /** Tells the channel's subscribers, on every instance, if this commits. A channel's name has no spaces. */
  publish(channel: string, text: string): void;
}

/** SQLite or PostgreSQL. While the database is down or full, work rejects with `StoreUnavailable`. */
export class Store {
  readonly #backend: Backend;
  readonly #subscribers: Subscribers;
  readonly #log: Log;
  #migrated: Promise<void> | undefined;
  #outageLoggedAtMs: number | undefined;

  constructor(backend: Backend, subscribers: Subscribers, log: Log) {
    this.#backend = backend;
    this.#subscribers = subscribers;
    this.#log = log;
  }

  get name(): Backend['name'] {
    return this.#backend.name;
  }

  /** Each statement sees what was committed when it began, so read in one statement what must agree. */
  read<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.#attempt(() => work(this.#backend.db));
  }

  /** Stores all of the work or, if it throws, none. */
  async write<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
    const result = await this.#attempt(() =>
      this.#backend.transact((db, outbox) => work({ db, publish: (channel, text) => outbox.push({ channel, text }) })),
    );
    // Only a write shows that an outage is over: a full or locked database still reads.
    if (this.#outageLoggedAtMs !== undefined) this.#log('info', 'The store is working again');
    this.#outageLoggedAtMs = undefined;
    return result;
  }

  /** Returns the function that unsubscribes. */
  subscribe(channel: string, subscriber: Subscriber): () => void {
    return this.#subscribers.add(channel, subscriber);
  }

  /** Rejects unless the database answers. */
  async ping(): Promise<void> {
    await this.read((db) => db.selectFrom('schema_version').select('version').execute());
  }

  close(): Promise<void> {
    return this.#backend.close();
  }

  async #attempt<T>(work: () => Promise<T>): Promise<T> {
    try {
      await (this.#migrated ??= this.#migrate());
      return await work();
    } catch (error) {
      if (error instanceof StoreUnavailable) this.#logOutage(error);
      throw error;
    }
  }

  async #migrate(): Promise<void> {
    try {
      await migrate(this.#backend, MIGRATIONS);
    } catch (error) {
      this.#migrated = undefined;
      throw error instanceof StoreUnavailable ? error : new StoreUnavailable('down', `migrating: ${messageOf(error)}`);
    }
  }

  #logOutage({ outage, message }: StoreUnavailable): void {
    const nowMs = performance.now();
    if (nowMs - (this.#outageLoggedAtMs ?? -Infinity) < OUTAGE_LOG_INTERVAL_MS) return;
    this.#outageLoggedAtMs = nowMs;
    this.#log('error', `The store (${this.#backend.variable}) is unavailable`, { outage, reason: message });
  }
}

/** Each driver costs megabytes, so only the one in use is loaded. */
async function openBackend(options: StoreOptions, subscribers: Subscribers, log: Log): Promise<Backend> {
  if (options.databaseUrl) return (await import('./postgres.ts')).openPostgres(options.databaseUrl, subscribers);

  const directory = prepareDataDir(options.dataDir);
  const host = wipingHost(directory);
  if (host) {
    const warning = `Scores are in SQLite on a disk that ${host} wipes at every restart. Set DATABASE_URL to keep them.`;
    log('warn', warning, { directory });
  }
  return (await import('./sqlite.ts')).openSqlite(directory, subscribers);
}

/** Resolves even if the database is down, and then migrates on first use. Throws only for what can never work. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const log = options.log ?? ((): void => {});
  const subscribers = new Subscribers(log);
  const store = new Store(await openBackend(options, subscribers, log), subscribers, log);
  try {
    await store.ping();
  } catch (error) {
    if (!(error instanceof StoreUnavailable) || error.outage === 'newer') {
      await store.close();
      throw error;
    }
  }
  return store;
}
