/** The whole store to one file, and from that file into an empty store of either kind. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Backend } from '../../store/backend.ts';
import { holdsText, ownTables, type TableName, type TableShape } from '../../store/catalogue.ts';
import { messageOf, StoreUnavailable } from '../../store/errors.ts';
import { migrateWithin, MIGRATIONS, schemaVersion, unmigrate } from '../../store/migrations.ts';
import { batchesOf, countRows, insertRows, type Row } from '../../store/rows.ts';
import type { Db } from '../../store/schema.ts';
import type { StoreOptions } from '../../store/store.ts';
import { describeStore } from '../../store/upkeep.ts';
import * as file from './backup-file.ts';
import { UpkeepError, withSnapshot, withStore } from './opening.ts';

/** Who is connected at this moment, and what is about to be pushed, is untrue by the time of any restore. */
export const NOT_BACKED_UP: readonly TableName[] = ['table_presence', 'pending_pushes'];

export interface Watching {
  readonly onProgress?: (stage: 'Copying' | 'Checking' | 'Restoring', rows: number, allRows: number) => void;
  /** Stops the work, which then leaves nothing behind. */
  readonly signal?: AbortSignal;
}

export interface Copied {
  readonly store: string;
  readonly madeAt: string;
  /** For each table of the database. */
  readonly rows: Readonly<Record<string, number>>;
}

async function lastingTables(db: Db): Promise<TableShape[]> {
  return (await ownTables(db)).filter(({ name }) => !NOT_BACKED_UP.includes(name));
}

function copied(options: StoreOptions, { madeAt, tables }: file.Heading): Copied {
  return {
    store: describeStore(options),
    madeAt,
    rows: Object.fromEntries(tables.map(({ name, rows }) => [name, rows])),
  };
}

/** Gives the function to call after each batch of a stage. */
function pacer(
  stage: Parameters<NonNullable<Watching['onProgress']>>[0],
  { tables }: file.Heading,
  { onProgress, signal }: Watching,
): (rows: readonly Row[]) => Promise<void> {
  const allRows = tables.reduce((sum, { rows }) => sum + rows, 0);
  let done = 0;
  return async (rows) => {
    onProgress?.(stage, (done += rows.length), allRows);
    // SQLite's driver frees its results, and a signal is heard, only between turns of the event loop.
    await nextTurn();
    signal?.throwIfAborted();
  };
}

/** The store is copied in the schema that it has, so a backup before an upgrade leaves the running release alone. */
export function backUp(
  options: StoreOptions,
  path: string,
  watching: Watching = {},
): Promise<Copied & { bytes: number }> {
  return withSnapshot(options, async (db, schema) => {
    const madeAt = new Date().toISOString();
    const heading: file.Heading = { scorepad: 'backup', format: file.BACKUP_FORMAT, schema, madeAt, tables: [] };
    const tables = await lastingTables(db);
    for (const { name, columns } of tables) {
      heading.tables.push({ name, columns: columns.map((column) => column.name), rows: await countRows(db, name) });
    }

    const paced = pacer('Copying', heading, watching);
    async function* batches(): AsyncGenerator<Row[]> {
      for (const table of tables) {
        for await (const rows of batchesOf(db, table)) {
          yield rows;
          await paced(rows);
        }
      }
    }
    return { ...copied(options, heading), bytes: await file.writeBackup(path, heading, batches(), watching.signal) };
  });
}

/** Leaves an empty store with the backup's schema, locked against a server that may be running on it. */
async function prepare(backend: Backend, db: Db, schema: number, where: string): Promise<void> {
  await backend.lockSchema(db);
  const version = await schemaVersion(db);
  if (version > MIGRATIONS.length) throw new UpkeepError(`a newer release of ScorePAD wrote ${where}. Use that one`);
  const names = (await lastingTables(db)).map(({ name }) => name);
  await backend.lockTables(db, names);
  for (const name of names) {
    if ((await countRows(db, name)) === 0) continue;
    throw new UpkeepError(`${where} is not empty. Restore into a new DATA_DIR or a new database`);
  }
  if (version > schema) await unmigrate(db);
  await migrateWithin(backend, db, MIGRATIONS.slice(0, schema));
}

/** Each table, with its columns in the file's order. The file must have all of its schema, and nothing else. */
function shapesIn({ tables }: file.Heading, expected: readonly TableShape[], path: string): Map<string, TableShape> {
  const shapes = expected.map(({ name, columns }): [string, TableShape] => {
    const given = tables.find((table) => table.name === name)?.columns ?? [];
    if (given.length !== columns.length || !columns.every((column) => given.includes(column.name))) {
      throw file.damaged(path, `it does not have the columns of ${name}`);
    }
    return [name, { name, columns: columns.toSorted((a, b) => given.indexOf(a.name) - given.indexOf(b.name)) }];
  });
  if (tables.length !== expected.length) throw file.damaged(path, 'it has a table that is not ours');
  return new Map(shapes);
}

/** SQLite would take a value of any type. */
function fits(row: Row, { columns }: TableShape): boolean {
  return columns.every((column, index) => {
    const value = row[index];
    return value === null || (holdsText(column) ? typeof value === 'string' : Number.isSafeInteger(value));
  });
}

/** One transaction, which begins only when the whole file has been read and found sound. */
export async function restore(options: StoreOptions, path: string, watching: Watching = {}): Promise<Copied> {
  const heading = await file.readHeading(path);
  if (heading.schema > MIGRATIONS.length) throw file.fromTheFuture(path);
  const checked = pacer('Checking', heading, watching);
  for await (const { rows } of file.readBatches(path, heading)) await checked(rows);

  const restored = pacer('Restoring', heading, watching);
  await withStore(options, async (backend) => {
    await backend.transact(async (db) => {
      await prepare(backend, db, heading.schema, describeStore(options));
      const shapes = shapesIn(heading, await lastingTables(db), path);
      for await (const { table, rows } of file.readBatches(path, heading)) {
        const shape = shapes.get(table.name)!;
        if (!rows.every((row) => fits(row, shape)))
          throw file.damaged(path, `a value in ${shape.name} has the wrong type`);
        await insertRows(db, backend.name, shape, rows).catch((error: unknown) => {
          throw error instanceof StoreUnavailable ? error : file.damaged(path, `${shape.name}: ${messageOf(error)}`);
        });
        await restored(rows);
      }
      await migrateWithin(backend, db, MIGRATIONS);
    });
    await backend.settle();
  });
  return copied(options, heading);
}
