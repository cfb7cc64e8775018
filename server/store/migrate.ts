import type { Backend } from './backend.ts';
import { StoreUnavailable } from './errors.ts';
import type { Migration } from './migrations.ts';

/**
 * Brings the schema up to date in one transaction, so that a crash leaves the old version whole and a second process
 * waits, then finds nothing to do. Kysely's own migrator gives neither on SQLite.
 */
export function migrate(backend: Backend, migrations: readonly Migration[]): Promise<void> {
  return backend.transact(async (db) => {
    await backend.lockSchema(db);
    await db.schema
      .createTable('schema_version')
      .ifNotExists()
      .addColumn('version', 'integer', (column) => column.notNull())
      .execute();

    const version = (await db.selectFrom('schema_version').select('version').executeTakeFirst())?.version ?? 0;
    if (version === migrations.length) return;
    if (version > migrations.length) {
      throw new StoreUnavailable(
        'newer',
        `The database (${backend.variable}) was written by a newer release of ScorePAD: its schema is version ` +
          `${version}, and this release knows versions up to ${migrations.length}. Upgrade ScorePAD to use it.`,
      );
    }

    for (const migration of migrations.slice(version)) await migration(db);
    await db.deleteFrom('schema_version').execute();
    await db.insertInto('schema_version').values({ version: migrations.length }).execute();
  });
}
