import type { Backend, Log, Size } from './backend.ts';
import { prepareDataDir, wipingHost } from './data-dir.ts';
import { isOutOfSpace, messageOf, StoreUnavailable } from './errors.ts';
import { migrate, MIGRATIONS } from './migrations.ts';
import type { Db } from './schema.ts';
import { Subscribers, type Subscriber } from './subscribers.ts';

/** An outage is logged when it starts and then this often, not once for each request. */
const OUTAGE_LOG_INTERVAL_MS = 60_000;
/** A full disk still takes a small write now and then, so it counts as full for this long after it last refused one. */
export const FULL_FOR_MS = 60_000;
/** Or until this much has been freed. */
const CLEARED_BYTES = 1024 * 1024;

export interface StoreOptions {
  readonly databaseUrl?: string | undefined;
  /** The same database without its pooler, for hearing of changes. */
  readonly directUrl?: string | undefined;
  readonly dataDir?: string | undefined;
  readonly log?: Log;
}

/** A transaction under way. Use its `db` alone, and await nothing slow: on SQLite, everyone else is waiting. */
export interface Writing {
  readonly db: Db;
  /** Tells the channel's subscribers, on every instance, if this commits. A channel's name has no spaces. */
  readonly publish: (channel: string, text: string) => void;
}

/** SQLite or PostgreSQL. While the database is down or full, work rejects with `StoreUnavailable`. */
export class Store {
  readonly #backend: Backend;
  readonly #subscribers: Subscribers;
  readonly #log: Log;
  #migrated: Promise<void> | undefined;
  #outageLoggedAtMs = -Infinity;
  #owesRecoveryNews = false;
  #lastFull: { atMs: number; freeBytes: number } | undefined;

  constructor(backend: Backend, subscribers: Subscribers, log: Log) {
    this.#backend = backend;
    this.#subscribers = subscribers;
    this.#log = log;
  }

  get name(): Backend['name'] {
    return this.#backend.name;
  }

  get isOutOfSpace(): boolean {
    if (!this.#lastFull) return false;
    const freedBytes = (this.#backend.freeBytes() ?? 0) - this.#lastFull.freeBytes;
    if (freedBytes >= CLEARED_BYTES || performance.now() - this.#lastFull.atMs >= FULL_FOR_MS)
      this.#lastFull = undefined;
    return this.#lastFull !== undefined;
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
    if (this.#owesRecoveryNews && !this.isOutOfSpace) {
      this.#owesRecoveryNews = false;
      this.#log('info', 'The store is working again');
    }
    return result;
  }

  /** `write` for work that deletes, which must succeed on a full disk too. It may be run more than once. */
  async erase<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
    try {
      return await this.write(work);
    } catch (error) {
      if (!isOutOfSpace(error)) throw error;
      return this.#backend.withLastRoom(() => this.write(work));
    }
  }

  measure(): Promise<Size> {
    return this.#attempt(() => this.#backend.measure());
  }

  /** For a server to call every few seconds. */
  tend(): Promise<void> {
    return this.#backend.tend();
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
      if (error instanceof StoreUnavailable) this.#noteOutage(error);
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

  #noteOutage({ outage, message }: StoreUnavailable): void {
    const nowMs = performance.now();
    if (outage === 'full') this.#lastFull = { atMs: nowMs, freeBytes: this.#backend.freeBytes() ?? 0 };
    if (nowMs - this.#outageLoggedAtMs < OUTAGE_LOG_INTERVAL_MS) return;
    this.#owesRecoveryNews = true;
    this.#outageLoggedAtMs = nowMs;
    this.#log('error', `The store (${this.#backend.variable}) is unavailable`, { outage, reason: message });
  }
}

/** Each driver costs megabytes, so only the one in use is loaded. */
async function openBackend(options: StoreOptions, subscribers: Subscribers, log: Log): Promise<Backend> {
  const { databaseUrl, directUrl } = options;
  if (databaseUrl) return (await import('./postgres.ts')).openPostgres({ databaseUrl, directUrl }, subscribers, log);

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
  const backend = await openBackend(options, subscribers, log);
  const store = new Store(backend, subscribers, log);
  try {
    await store.ping().catch((error: unknown) => {
      if (!isOutOfSpace(error)) throw error;
      return backend.withLastRoom(() => store.ping());
    });
  } catch (error) {
    if (!(error instanceof StoreUnavailable) || error.outage === 'newer') {
      await store.close();
      throw error;
    }
  }
  return store;
}
