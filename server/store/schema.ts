import type { Kysely } from 'kysely';

/**
 * The tables as the latest migration leaves them.
 *
 * Whatever a visitor typed is stored as JSON in a text column. JSON escapes NUL and lone surrogates, which the two
 * databases would otherwise treat differently. Bind only strings, numbers and null: SQLite has no booleans.
 */
export interface Tables {
  schema_version: { version: number };
  visitors: {
    /** Random, and never sent to a terminal. */
    id: string;
    used_at_ms: number;
    /** Counts this visitor's writes. Rows are ordered by it, since wall clocks tie and differ between instances. */
    clock: number;
    document_count: number;
    stored_bytes: number;
  };
  /** A cookie. Several may name one visitor. */
  devices: { secret_hash: string; visitor_id: string };
  documents: {
    visitor_id: string;
    id: string;
    kind: string;
    summary: string;
    event_count: number;
    event_bytes: number;
    /** What it adds to a listing. */
    listed_bytes: number;
    created_at_ms: number;
    updated_at_ms: number;
    clock: number;
  };
  /** The events of one append, as a JSON array. */
  appends: { visitor_id: string; document_id: string; first_event: number; events: string };
  places: { visitor_id: string; tab: string; program: string; state: string; clock: number };
}

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;
