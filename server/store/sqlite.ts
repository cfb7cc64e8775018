import { join } from 'node:path';
import {
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Driver,
  type TransactionSettings,
} from 'kysely';
import type { Backend, Message } from './backend.ts';
import { StoreUnavailable } from './errors.ts';
import type { Tables } from './schema.ts';
import { LOCK_WAIT_MS, SqliteFile } from './sqlite-file.ts';
import { sqliteSpace } from './sqlite-space.ts';
import type { Subscribers } from './subscribers.ts';

export const SQLITE_FILE_NAME = 'scorepad.db';

/** Kysely's own driver prepares every statement afresh, and begins transactions that a second process can break. */
class SqliteDriver implements Driver {
  readonly #file: SqliteFile;
  #lastInLine: Promise<void> = Promise.resolve();
  #release = (): void => {};
  #lockedOutAtMs = -Infinity;

  constructor(file: SqliteFile) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const askedAtMs = performance.now();
    const ahead = this.#lastInLine;
    let release = (): void => {};
    this.#lastInLine = new Promise((resolve) => (release = resolve));
    await ahead;
    // Behind a lock, each request in the line would otherwise add a full wait of its own.
    if (this.#lockedOutAtMs - askedAtMs > LOCK_WAIT_MS / 2) {
      release();
      throw new StoreUnavailable('down', 'database is locked');
    }
    this.#release = release;
    return this.#file;
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async beginTransaction(_connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    try {
      await this.#file.exec(accessMode === 'read only' ? 'begin' : 'begin immediate');
    } catch (error) {
      this.#lockedOutAtMs = performance.now();
      throw error;
    }
  }

  commitTransaction(): Promise<void> {
    return this.#file.exec('commit');
  }

  async rollbackTransaction(): Promise<void> {
    // SQLite has already rolled back after some errors, a full disk among them.
    if (this.#file.inTransaction) await this.#file.exec('rollback');
  }

  async destroy(): Promise<void> {
    this.#file.close();
  }
}

export function openSqlite(directory: string, subscribers: Subscribers): Backend {
  const path = join(directory, SQLITE_FILE_NAME);
  const file = new SqliteFile(path);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new SqliteDriver(file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (inspected) => new SqliteIntrospector(inspected),
    },
  });

  const { checkpoint, ...space } = sqliteSpace(db, path);

  return {
    name: 'sqlite',
    variable: 'DATA_DIR',
    db,
    // Every transaction already holds the file's one write lock.
    lockSchema: async () => {},
    lockTables: async () => {},
    async transact(work) {
      const outbox: Message[] = [];
      const result = await db.transaction().execute((transaction) => work(transaction, outbox));
      for (const message of outbox) subscribers.deliver(message);
      return result;
    },
    snapshot: (work) => db.transaction().setAccessMode('read only').execute(work),
    ...space,
    async close() {
      // The driver would leave the latest saves in the log, where a copy of the file alone misses them.
      await checkpoint('passive');
      await db.destroy();
    },
  };
}
