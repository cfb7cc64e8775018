import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import Database from 'libsql';
import { errorCode, messageOf, StoreUnavailable } from './errors.ts';

/** Another process's write takes about a millisecond, so a lock held this long is not about to be released. */
export const LOCK_WAIT_MS = 2_000;
const LOCK_RETRY_MS = 5;
/** Well above the number of distinct queries; it only stops generated SQL from filling memory. */
const MAX_PREPARED_STATEMENTS = 200;

const SETTINGS = [
  'journal_mode = wal',
  // A commit reaches the operating system before it is shown, so it survives any end of this process. Waiting for the
  // disk too would put a flush into every Enter.
  'synchronous = normal',
  'foreign_keys = on',
  // What a visitor erases is overwritten, not left in free pages.
  'secure_delete = on',
  'journal_size_limit = 4194304',
];

/** The second is from a database that cannot even be opened, for want of room for its log's index. */
const OUT_OF_SPACE = ['SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', 'ENOSPC'];

interface Prepared {
  readonly statement: Database.Statement;
  readonly givesRows: boolean;
}

/** A mistake in a query is a bug and is left as it is. Anything else is the database's trouble. */
function translate(error: unknown): unknown {
  const code = errorCode(error);
  if (/^SQLITE_(ERROR|CONSTRAINT|MISMATCH|MISUSE|RANGE)/.test(code)) return error;
  return new StoreUnavailable(OUT_OF_SPACE.includes(code) ? 'full' : 'down', messageOf(error));
}

/** The one connection to a SQLite file. It opens on first use, and again after failing to. */
export class SqliteFile implements DatabaseConnection {
  readonly #path: string;
  readonly #prepared = new Map<string, Prepared>();
  #database: Database.Database | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  get inTransaction(): boolean {
    return this.#database?.inTransaction ?? false;
  }

  exec(sql: string): Promise<void> {
    return this.#whenUnlocked((database) => void database.exec(sql));
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return this.#whenUnlocked((database) => {
      const { statement, givesRows } = this.#prepare(database, sql);
      if (givesRows) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    });
  }

  streamQuery(): never {
    throw new Error('The store does not stream queries');
  }

  close(): void {
    this.#prepared.clear();
    this.#database?.close();
    this.#database = undefined;
  }

  /** SQLite's own busy timeout would stop the event loop, and with it every visitor's typing. */
  async #whenUnlocked<T>(work: (database: Database.Database) => T): Promise<T> {
    const deadlineMs = performance.now() + LOCK_WAIT_MS;
    for (;;) {
      try {
        return work((this.#database ??= this.#open()));
      } catch (error) {
        if (!errorCode(error).startsWith('SQLITE_BUSY') || performance.now() > deadlineMs) throw translate(error);
      }
      await delay(LOCK_RETRY_MS);
    }
  }

  #open(): Database.Database {
    mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
    const database = new Database(this.#path);
    try {
      for (const setting of SETTINGS) database.exec(`pragma ${setting}`);
    } catch (error) {
      database.close();
      throw error;
    }
    return database;
  }

  #prepare(database: Database.Database, sql: string): Prepared {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      if (this.#prepared.size >= MAX_PREPARED_STATEMENTS) this.#prepared.clear();
      const statement = database.prepare(sql);
      prepared = { statement, givesRows: statement.columns().length > 0 };
      this.#prepared.set(sql, prepared);
    }
    return prepared;
  }
}
