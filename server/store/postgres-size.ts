import { sql } from 'kysely';
import { ownTables, type TableShape } from './catalogue.ts';
import type { Db } from './schema.ts';

/** A row's header, and its entry in an index whose pages are part empty. */
const ROW_OVERHEAD_BYTES = 110;
/** 16 MB at a time, which is well within a statement's time. */
const PAGES_AT_ONCE = 2048;

async function tableBytes(db: Db, { name, columns }: TableShape): Promise<number> {
  const counting = sql<{ pages: number }>`
    select pg_relation_size(${name}::regclass) / current_setting('block_size')::int as pages`;
  const pages = (await counting.execute(db)).rows[0]?.pages ?? 0;
  const sizes = columns.map((column) => sql`coalesce(pg_column_size(${sql.id(column.name)}), 0)`);
  const rowBytes = sql.join([sql.lit(ROW_OVERHEAD_BYTES), ...sizes], sql` + `);
  let bytes = 0;
  for (let page = 0; page < pages; page += PAGES_AT_ONCE) {
    const adding = sql<{ bytes: number | null }>`
      select sum(${rowBytes}) as bytes from ${sql.table(name)}
      where ctid >= ${`(${page},0)`}::tid and ctid < ${`(${page + PAGES_AT_ONCE},0)`}::tid`;
    bytes += (await adding.execute(db)).rows[0]?.bytes ?? 0;
  }
  return bytes;
}

/** What the live rows take. The size of the files would not do, since deleting leaves those as large as they were. */
export async function liveBytes(db: Db): Promise<number> {
  let bytes = 0;
  for (const table of await ownTables(db)) bytes += await tableBytes(db, table);
  return bytes;
}
