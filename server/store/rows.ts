/** Whole tables out of one database and into another, a few megabytes at a time. */
import { CompiledQuery, sql, type RawBuilder } from 'kysely';
import type { Backend } from './backend.ts';
import { holdsText, TABLE_KEYS, type TableName, type TableShape } from './catalogue.ts';
import type { Db } from './schema.ts';

/** A row's values, in the order of its table's columns. */
export type Row = readonly (string | number | null)[];

export const MAX_BATCH_ROWS = 1000;
/** A batch ends with the row that takes it past this. */
export const MAX_BATCH_BYTES = 1024 * 1024;

export async function countRows(db: Db, name: TableName): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(name)}`.execute(db);
  return rows[0]?.count ?? 0;
}

function howManyFit(sizes: readonly { bytes: number }[]): number {
  let bytes = 0;
  const last = sizes.findIndex((size) => (bytes += size.bytes) > MAX_BATCH_BYTES);
  return last < 0 ? sizes.length : last + 1;
}

/** Every row, in the order of its key. One may hold megabytes, so each batch is sized before it is fetched. */
export async function* batchesOf(db: Db, { name, columns }: TableShape): AsyncGenerator<Row[]> {
  const keyNames: readonly string[] = TABLE_KEYS[name];
  const key = sql.join(keyNames.map((column) => sql.id(column)));
  const lengths = columns.filter(holdsText).map((column) => sql`coalesce(octet_length(${sql.id(column.name)}), 0)`);
  const rowBytes = sql.join([sql`0`, ...lengths], sql` + `);

  let rest: RawBuilder<unknown> = sql`from ${sql.table(name)} order by ${key}`;
  // Among large rows, looking far ahead would size each of them hundreds of times.
  let ahead = MAX_BATCH_ROWS;
  for (;;) {
    const sizes = await sql<{ bytes: number }>`select ${rowBytes} as bytes ${rest} limit ${ahead}`.execute(db);
    const count = howManyFit(sizes.rows);
    const { rows } = await sql<Record<string, Row[number]>>`select * ${rest} limit ${count}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map((row) => columns.map((column) => row[column.name] ?? null));
    const lastKey = sql.join(keyNames.map((column) => last[column]));
    rest = sql`from ${sql.table(name)} where (${key}) > (${lastKey}) order by ${key}`;
    ahead = Math.min(MAX_BATCH_ROWS, 2 * count);
  }
}

/** The rows travel as one JSON value, so that a table needs one statement, whatever the size of the batch. */
export async function insertRows(
  db: Db,
  dialect: Backend['name'],
  { name, columns }: TableShape,
  rows: readonly Row[],
): Promise<void> {
  const names = columns.map((column) => `"${column.name}"`).join(', ');
  const values = columns.map(({ dataType }, index) => `cast(value ->> ${index} as ${dataType})`).join(', ');
  const source = dialect === 'sqlite' ? 'json_each(?)' : 'jsonb_array_elements($1)';
  const statement = `insert into "${name}" (${names}) select ${values} from ${source}`;
  await db.executeQuery(CompiledQuery.raw(statement, [JSON.stringify(rows)]));
}
