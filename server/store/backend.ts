import type { Db } from './schema.ts';

export type Log = (level: 'info' | 'warn' | 'error', message: string, fields?: Record<string, unknown>) => void;

/** Word of a change. It is small (PostgreSQL allows 8,000 bytes in all) and says what to read again, not the data. */
export interface Message {
  readonly channel: string;
  readonly text: string;
}

/** All that differs between SQLite and PostgreSQL. Failures of the database itself are `StoreUnavailable`. */
export interface Backend {
  readonly name: 'sqlite' | 'postgres';
  /** The environment variable that chose this database, for messages. */
  readonly variable: string;
  readonly db: Db;
  /** Keeps other processes from migrating until this transaction ends. */
  lockSchema(transaction: Db): Promise<void>;
  /** Runs a transaction. The messages it has pushed by its end reach subscribers if, and after, it commits. */
  transact<T>(work: (transaction: Db, outbox: Message[]) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}
