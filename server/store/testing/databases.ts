import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import pg from 'pg';

/** A superuser's URL for a PostgreSQL server that tests may fill with databases. */
export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL || undefined;

export interface TestDatabase {
  /** For `openServices` or `openStore`. */
  readonly options: { dataDir?: string; databaseUrl?: string };
  /** The same, for a server's environment. */
  readonly env: Record<string, string>;
  remove(): Promise<void>;
}

export async function throwawaySqlite(): Promise<TestDatabase> {
  const dataDir = mkdtempSync(join(tmpdir(), 'scorepad-store-'));
  return {
    options: { dataDir },
    env: { DATA_DIR: dataDir, DATABASE_URL: '' },
    remove: async () => rmSync(dataDir, { recursive: true, force: true }),
  };
}

/** Runs SQL on a connection of its own. */
export async function queryPostgres(url: string | undefined, sql: string) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function throwawayPostgres(): Promise<TestDatabase> {
  if (!TEST_DATABASE_URL) throw new Error('TEST_DATABASE_URL is not set');
  const name = `scorepad_test_${randomBytes(6).toString('hex')}`;
  await queryPostgres(TEST_DATABASE_URL, `create database ${name}`);
  const url = new URL(TEST_DATABASE_URL);
  url.pathname = `/${name}`;
  return {
    options: { databaseUrl: url.href },
    env: { DATABASE_URL: url.href },
    async remove() {
      await queryPostgres(TEST_DATABASE_URL, `drop database ${name} with (force)`);
    },
  };
}

/** Runs statements that both databases accept. The file's name is spelled out, since a release has fixed it. */
export async function loadSql({ options }: TestDatabase, sql: string): Promise<void> {
  if (options.dataDir === undefined) await queryPostgres(options.databaseUrl, sql);
  else {
    const file = new Database(join(options.dataDir, 'scorepad.db'));
    file.exec(sql);
    file.close();
  }
}
