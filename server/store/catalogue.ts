/** Our tables as a whole, for the work that must cover every one: measuring, backing up and restoring. */
import { sql, type ColumnMetadata } from 'kysely';
import type { Db, Tables } from './schema.ts';

export type TableName = Exclude<keyof Tables, 'schema_version'>;

/** Each table's primary key, with a table after those that it refers to. The compiler refuses to leave one out. */
export const TABLE_KEYS: { readonly [Name in TableName]: readonly (keyof Tables[Name] & string)[] } = {
  visitors: ['id'],
  devices: ['secret_hash'],
  documents: ['visitor_id', 'id'],
  appends: ['visitor_id', 'document_id', 'first_event'],
  places: ['visitor_id', 'tab', 'program'],
  shares: ['code'],
  links: ['visitor_id'],
  game_tables: ['code'],
  table_appends: ['code', 'position'],
  table_members: ['code', 'member'],
  table_presence: ['code', 'member', 'server'],
  seat_links: ['code', 'member'],
  site_settings: ['name'],
  push_subscriptions: ['secret_hash'],
  pending_pushes: ['secret_hash', 'code', 'kind'],
};

export interface TableShape {
  readonly name: TableName;
  readonly columns: readonly ColumnMetadata[];
}

/** The columns of every table in the schema that we use, by its name. A shared database may have others' too. */
export async function columnsByTable(db: Db): Promise<Map<string, ColumnMetadata[]>> {
  const tables = await db.introspection.getTables();
  const hasSchemas = tables.some(({ schema }) => schema !== undefined);
  const own = hasSchemas ? (await sql<{ name: string }>`select current_schema() as name`.execute(db)).rows[0] : null;
  return new Map(tables.filter(({ schema }) => schema === own?.name).map(({ name, columns }) => [name, columns]));
}

/** Those of our tables that this database has, which are fewer before a migration. */
export async function ownTables(db: Db): Promise<TableShape[]> {
  const found = await columnsByTable(db);
  return (Object.keys(TABLE_KEYS) as TableName[]).flatMap((name) => {
    const columns = found.get(name);
    return columns ? { name, columns } : [];
  });
}

export function holdsText({ dataType }: ColumnMetadata): boolean {
  return dataType.toLowerCase() === 'text';
}
