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
  game_tables: {
    code: string;
    /** How many appends its log has. A write succeeds only by raising it from what the writer read. */
    length: number;
    /** How often the log has been rewritten to erase someone's words. A copy read before that is out of date. */
    rewrites: number;
    phase: string;
    summary: string;
    /** While the computer is to move: the time from which any server may take the turn on. */
    computer_due_ms: number | null;
    /** In a slow game: when whoever has the turn is to be reminded of it. */
    reminder_due_ms: number | null;
    created_at_ms: number;
    updated_at_ms: number;
  };
  /** The entries of one append, as a JSON array. */
  table_appends: { code: string; position: number; at_ms: number; entries: string };
  /**
   * A row stays after its member has left, so that erasing the visitor can still find what they typed. `seen_at_ms` is
   * when the member last stopped being present, if they ever have. `read_chat` is the last line that they have read.
   */
  table_members: {
    code: string;
    member: number;
    visitor_id: string;
    has_left: 0 | 1;
    seen_at_ms: number | null;
    read_chat: number | null;
  };
  /** A member has the table open on that server. The server keeps putting off `until_ms` for as long as it lives. */
  table_presence: { code: string; member: number; server: string; until_ms: number };
  shares: { code: string; visitor_id: string; document_id: string };
  /** The code is as good as the visitor's cookie, so only its hash is kept. */
  links: { visitor_id: string; code_hash: string; expires_at_ms: number };
  seat_links: { code: string; member: number; code_hash: string; expires_at_ms: number };
  site_settings: { name: string; value: string };
  /** A device's. `details` is the rest of its subscription. */
  push_subscriptions: { secret_hash: string; endpoint: string; details: string };
  /** Each waits a few seconds. It refers to no other row, so that a device that goes meanwhile cannot fail a move. */
  pending_pushes: { secret_hash: string; code: string; kind: string; message: string; due_ms: number; tries: number };
}

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;
