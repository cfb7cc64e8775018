import type { ColumnDefinitionBuilder } from 'kysely';
import type { Backend } from './backend.ts';
import { columnsByTable, ownTables } from './catalogue.ts';
import { StoreUnavailable } from './errors.ts';
import type { Db } from './schema.ts';

type Migration = (db: Db) => Promise<void>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ownedByVisitor = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('visitors.id').onDelete('cascade');

async function createSaves({ schema }: Db): Promise<void> {
  await schema
    .createTable('visitors')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('used_at_ms', 'bigint', required)
    .addColumn('clock', 'bigint', required)
    .addColumn('document_count', 'integer', required)
    .addColumn('stored_bytes', 'bigint', required)
    .execute();
  await schema.createIndex('visitors_by_use').on('visitors').column('used_at_ms').execute();

  await schema
    .createTable('devices')
    .addColumn('secret_hash', 'text', (column) => column.notNull().primaryKey())
    .addColumn('visitor_id', 'text', ownedByVisitor)
    .execute();
  await schema.createIndex('devices_by_visitor').on('devices').column('visitor_id').execute();

  await schema
    .createTable('documents')
    .addColumn('visitor_id', 'text', ownedByVisitor)
    .addColumn('id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('summary', 'text', required)
    .addColumn('event_count', 'integer', required)
    .addColumn('event_bytes', 'integer', required)
    .addColumn('listed_bytes', 'integer', required)
    .addColumn('created_at_ms', 'bigint', required)
    .addColumn('updated_at_ms', 'bigint', required)
    .addColumn('clock', 'bigint', required)
    .addPrimaryKeyConstraint('documents_key', ['visitor_id', 'id'])
    .execute();

  await schema
    .createTable('appends')
    .addColumn('visitor_id', 'text', required)
    .addColumn('document_id', 'text', required)
    .addColumn('first_event', 'integer', required)
    .addColumn('events', 'text', required)
    .addPrimaryKeyConstraint('appends_key', ['visitor_id', 'document_id', 'first_event'])
    .addForeignKeyConstraint(
      'appends_document',
      ['visitor_id', 'document_id'],
      'documents',
      ['visitor_id', 'id'],
      (key) => key.onDelete('cascade'),
    )
    .execute();

  await schema
    .createTable('places')
    .addColumn('visitor_id', 'text', ownedByVisitor)
    .addColumn('tab', 'text', required)
    .addColumn('program', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('clock', 'bigint', required)
    .addPrimaryKeyConstraint('places_key', ['visitor_id', 'tab', 'program'])
    .execute();
}

async function createTables({ schema }: Db): Promise<void> {
  const partOfTable = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
    column.notNull().references('game_tables.code').onDelete('cascade');

  await schema
    .createTable('game_tables')
    .addColumn('code', 'text', (column) => column.notNull().primaryKey())
    .addColumn('length', 'integer', required)
    .addColumn('rewrites', 'integer', required)
    .addColumn('phase', 'text', required)
    .addColumn('summary', 'text', required)
    .addColumn('computer_due_ms', 'bigint')
    .addColumn('created_at_ms', 'bigint', required)
    .addColumn('updated_at_ms', 'bigint', required)
    .execute();
  await schema.createIndex('game_tables_by_due').on('game_tables').column('computer_due_ms').execute();
  await schema.createIndex('game_tables_by_phase').on('game_tables').column('phase').execute();

  await schema
    .createTable('table_appends')
    .addColumn('code', 'text', partOfTable)
    .addColumn('position', 'integer', required)
    .addColumn('at_ms', 'bigint', required)
    .addColumn('entries', 'text', required)
    .addPrimaryKeyConstraint('table_appends_key', ['code', 'position'])
    .execute();

  await schema
    .createTable('table_members')
    .addColumn('code', 'text', partOfTable)
    .addColumn('member', 'integer', required)
    .addColumn('visitor_id', 'text', ownedByVisitor)
    .addColumn('has_left', 'integer', required)
    .addPrimaryKeyConstraint('table_members_key', ['code', 'member'])
    .execute();
  await schema.createIndex('table_members_by_visitor').on('table_members').column('visitor_id').execute();

  await schema
    .createTable('table_presence')
    .addColumn('code', 'text', required)
    .addColumn('member', 'integer', required)
    .addColumn('server', 'text', required)
    .addColumn('until_ms', 'bigint', required)
    .addPrimaryKeyConstraint('table_presence_key', ['code', 'member', 'server'])
    .execute();

  await schema
    .createTable('shares')
    .addColumn('code', 'text', (column) => column.notNull().primaryKey())
    .addColumn('visitor_id', 'text', required)
    .addColumn('document_id', 'text', required)
    .addUniqueConstraint('shares_one_each', ['visitor_id', 'document_id'])
    .addForeignKeyConstraint(
      'shares_document',
      ['visitor_id', 'document_id'],
      'documents',
      ['visitor_id', 'id'],
      (key) => key.onDelete('cascade'),
    )
    .execute();

  await schema
    .createTable('links')
    .addColumn('visitor_id', 'text', (column) => ownedByVisitor(column).primaryKey())
    .addColumn('code_hash', 'text', (column) => column.notNull().unique())
    .addColumn('expires_at_ms', 'bigint', required)
    .execute();
}

async function addLastSeen({ schema }: Db): Promise<void> {
  await schema.alterTable('table_members').addColumn('seen_at_ms', 'bigint').execute();
}

async function addSlowGames({ schema }: Db): Promise<void> {
  await schema.alterTable('game_tables').addColumn('reminder_due_ms', 'bigint').execute();
  await schema.createIndex('game_tables_by_reminder').on('game_tables').column('reminder_due_ms').execute();
  await schema.alterTable('table_members').addColumn('read_chat', 'integer').execute();

  await schema
    .createTable('seat_links')
    .addColumn('code', 'text', (column) => column.notNull().references('game_tables.code').onDelete('cascade'))
    .addColumn('member', 'integer', required)
    .addColumn('code_hash', 'text', (column) => column.notNull().unique())
    .addColumn('expires_at_ms', 'bigint', required)
    .addPrimaryKeyConstraint('seat_links_key', ['code', 'member'])
    .execute();

  await schema
    .createTable('site_settings')
    .addColumn('name', 'text', (column) => column.notNull().primaryKey())
    .addColumn('value', 'text', required)
    .execute();

  await schema
    .createTable('push_subscriptions')
    .addColumn('secret_hash', 'text', (column) =>
      column.notNull().primaryKey().references('devices.secret_hash').onDelete('cascade'),
    )
    .addColumn('endpoint', 'text', required)
    .addColumn('details', 'text', required)
    .execute();
  await schema.createIndex('push_subscriptions_by_endpoint').on('push_subscriptions').column('endpoint').execute();

  await schema
    .createTable('pending_pushes')
    .addColumn('secret_hash', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('message', 'text', required)
    .addColumn('due_ms', 'bigint', required)
    .addColumn('tries', 'integer', required)
    .addPrimaryKeyConstraint('pending_pushes_key', ['secret_hash', 'code', 'kind'])
    .execute();
}

/**
 * A schema's version is the number of these that it has had. Add to the end and never edit a released one. During a
 * deploy the previous release is still writing, so a migration adds tables and columns and takes none away.
 */
export const MIGRATIONS: readonly Migration[] = [createSaves, createTables, addLastSeen, addSlowGames];

/**
 * Brings the schema up to date in one transaction, so that a crash leaves the old version whole and a second process
 * waits, then finds nothing to do. Kysely's own migrator gives neither on SQLite.
 */
export function migrate(backend: Backend, migrations: readonly Migration[]): Promise<void> {
  return backend.transact((db) => migrateWithin(backend, db, migrations));
}

/** `migrate`, as part of a larger transaction. */
export async function migrateWithin(backend: Backend, db: Db, migrations: readonly Migration[]): Promise<void> {
  await backend.lockSchema(db);
  await db.schema
    .createTable('schema_version')
    .ifNotExists()
    .addColumn('version', 'integer', (column) => column.notNull())
    .execute();

  const version = await recordedVersion(db);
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
}

/** It is 0 for a database that ScorePAD has never opened. */
export async function schemaVersion(db: Db): Promise<number> {
  return (await columnsByTable(db)).has('schema_version') ? recordedVersion(db) : 0;
}

async function recordedVersion(db: Db): Promise<number> {
  return (await db.selectFrom('schema_version').select('version').executeTakeFirst())?.version ?? 0;
}

/** Takes an empty store back to version 0, so that an older backup can pass through the migrations since. */
export async function unmigrate(db: Db): Promise<void> {
  for (const { name } of (await ownTables(db)).toReversed()) await db.schema.dropTable(name).execute();
  await db.deleteFrom('schema_version').execute();
}
