import type { Db } from './schema.ts';

export type Log = (level: 'info' | 'warn' | 'error', message: string, fields?: Record<string, unknown>) => void;

/** Word of a change. It is small (PostgreSQL allows 8,000 bytes in all) and says what to read again, not the data. */
export interface Message {
  readonly channel: string;
  readonly text: string;
}

export interface Size {
  readonly usedBytes: number;
  /** What more the disk could take; infinite where that cannot be known. */
  readonly roomBytes: number;
}

/** A database and its disk. */
export interface Space {
  measure(): Promise<Size>;
  /** Runs work that has just failed for lack of space, with whatever space can be found. */
  withLastRoom<T>(work: () => Promise<T>): Promise<T>;
  /** The disk's free bytes, if they can be known at once. */
  freeBytes(): number | undefined;
  /** A server's regular care of its database. */
  tend(): Promise<void>;
  /** Tidies up after a restore. */
  settle(): Promise<void>;
}

/** All that differs between SQLite and PostgreSQL. Failures of the database itself are `StoreUnavailable`. */
export interface Backend extends Space {
  readonly name: 'sqlite' | 'postgres';
  /** The environment variable that chose this database, for messages. */
  readonly variable: string;
  readonly db: Db;
  /** Keeps other processes from migrating until this transaction ends. */
  lockSchema(transaction: Db): Promise<void>;
  /** Keeps others from writing to these until this transaction ends. */
  lockTables(transaction: Db, names: readonly string[]): Promise<void>;
  /** Runs a transaction. The messages it has pushed by its end reach subscribers if, and after, it commits. */
  transact<T>(work: (transaction: Db, outbox: Message[]) => Promise<T>): Promise<T>;
  /** Reads the database as it was at one moment, and holds up no writer. */
  snapshot<T>(work: (db: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
