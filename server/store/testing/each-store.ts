import { describe, it } from 'vitest';
import { TEST_DATABASE_URL, throwawayPostgres, throwawaySqlite } from './databases.ts';
import type { TestDatabase } from './databases.ts';

export interface StoreKind {
  readonly name: 'SQLite' | 'PostgreSQL';
  /** A new, empty database. The caller removes it. */
  readonly create: () => Promise<TestDatabase>;
}

/** Declares a suite that needs PostgreSQL, or says that it was skipped. */
export function describePostgres(title: string, suite: (kind: StoreKind) => void) {
  describe(`${title} (PostgreSQL)`, () => {
    if (TEST_DATABASE_URL) return suite({ name: 'PostgreSQL', create: throwawayPostgres });
    process.stderr.write(`Skipped on PostgreSQL, because TEST_DATABASE_URL is not set: ${title}\n`);
    it.skip('needs TEST_DATABASE_URL', () => {});
  });
}

/** Declares one suite against both databases. */
export function describeEachStore(title: string, suite: (kind: StoreKind) => void) {
  describe(`${title} (SQLite)`, () => suite({ name: 'SQLite', create: throwawaySqlite }));
  describePostgres(title, suite);
}
