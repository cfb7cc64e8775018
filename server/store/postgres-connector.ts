import type pg from 'pg';
import { errorCode, messageOf } from './errors.ts';

/** The server's pg_hba.conf, or a pooler, does not take this kind of connection. */
const NOT_ADMITTED = ['28000', '08P01'];

function mayBeAboutTls(error: unknown): boolean {
  return NOT_ADMITTED.includes(errorCode(error)) || /\b(SSL|TLS)\b/.test(messageOf(error));
}

/** Connects by the first of a database's ways that it accepts, as psql does for `prefer`, and remembers which. */
export class PostgresConnector {
  #ways: readonly pg.ClientConfig[];

  constructor(ways: readonly pg.ClientConfig[]) {
    this.#ways = ways;
  }

  async connect<Connected>(attempt: (settings: pg.ClientConfig) => Promise<Connected>): Promise<Connected> {
    const ways = this.#ways;
    const failures: unknown[] = [];
    for (const way of ways) {
      try {
        const connected = await attempt(way);
        this.#ways = [way, ...ways.filter((other) => other !== way)];
        return connected;
      } catch (error) {
        failures.push(error);
        if (!mayBeAboutTls(error)) break;
      }
    }
    throw new AggregateError(failures);
  }
}
