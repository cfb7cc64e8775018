/** Opening the store in order to look after it. Unlike a server's, this opening migrates nothing. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Backend } from './backend.ts';
import { dataDirOf, prepareDataDir } from './data-dir.ts';
import { openSqlite, SQLITE_FILE_NAME } from './sqlite.ts';
import type { StoreOptions } from './store.ts';
import { Subscribers } from './subscribers.ts';

/** In words for its owner, and without the password. */
export function describeStore({ databaseUrl, dataDir }: StoreOptions): string {
  return databaseUrl ? 'the PostgreSQL database at DATABASE_URL' : join(dataDirOf(dataDir), SQLITE_FILE_NAME);
}

/** Asked before opening, which would make an empty SQLite store wherever a mistyped DATA_DIR points. */
export function mayExist({ databaseUrl, dataDir }: StoreOptions): boolean {
  return Boolean(databaseUrl) || existsSync(join(dataDirOf(dataDir), SQLITE_FILE_NAME));
}

export async function openForUpkeep({ databaseUrl, dataDir }: StoreOptions): Promise<Backend> {
  if (databaseUrl) return (await import('./postgres.ts')).openPostgresForUpkeep(databaseUrl);
  return openSqlite(prepareDataDir(dataDir), new Subscribers(() => {}));
}
