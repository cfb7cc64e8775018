/**
 * A backup is lines of JSON in gzip: a heading that lists each table's columns and number of rows, then every row as
 * an array, table after table. gzip's checksum finds damage, and the numbers find a missing line.
 */
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { errorCode, messageOf } from '../../store/errors.ts';
import { MAX_BATCH_BYTES, MAX_BATCH_ROWS, type Row } from '../../store/rows.ts';
import { UpkeepError } from './opening.ts';

export const BACKUP_FORMAT = 1;
/** The largest row is 3.5 MB of events, and quoting it again can double that. */
export const MAX_LINE_CHARACTERS = 8 * 1024 * 1024;
/** Twice as quick as the default, for a file a little larger. */
const COMPRESSION_LEVEL = 3;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SIGNATURE = v.object({ scorepad: v.literal('backup'), format: COUNT });
const HEADING = v.object({
  ...SIGNATURE.entries,
  schema: v.pipe(COUNT, v.minValue(1)),
  madeAt: v.pipe(v.string(), v.isoTimestamp()),
  tables: v.array(v.object({ name: v.string(), columns: v.array(v.string()), rows: COUNT })),
});

export type Heading = v.InferOutput<typeof HEADING>;

export interface Batch {
  readonly table: Heading['tables'][number];
  readonly rows: readonly Row[];
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
};

function fileFault(verb: string, path: string, error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error)) return error;
  return new UpkeepError(`cannot ${verb} ${path}: ${FILE_FAULTS[errorCode(error)] ?? messageOf(error)}`);
}

export function damaged(path: string, how: string): UpkeepError {
  return new UpkeepError(`${path} is damaged: ${how}`);
}

const cutShort = (path: string): UpkeepError => new UpkeepError(`${path} is cut short. Copy it again`);

/** Says what the file is instead, where that suggests a remedy. */
async function foreign(path: string): Promise<UpkeepError> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(64)).finally(() => file.close());
  const start = buffer.toString('latin1');
  if (bytesRead === 0) return new UpkeepError(`${path} is empty`);
  if (start.startsWith('SQLite format')) {
    return new UpkeepError(`${path} is a SQLite database. Set DATA_DIR to its folder, and make a backup of that`);
  }
  if (start.includes('{"scorepad":"backup"')) return new UpkeepError(`${path} has been unpacked. Pack it with gzip`);
  return new UpkeepError(`${path} is not a ScorePAD backup`);
}

/** The lines that are not blank, in whatever groups they arrive. */
async function* linesOf(path: string): AsyncGenerator<string[]> {
  // A failure of either stream ends the loop below.
  const unpacked = connect(createReadStream(path), createGunzip({ chunkSize: 256 * 1024 }), () => {});
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let unfinished = '';
  for await (const chunk of unpacked) {
    const lines = decoder.decode(chunk as Buffer, { stream: true }).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > MAX_LINE_CHARACTERS) throw new RangeError('a line is longer than any row');
    yield lines.filter((line) => line.trim() !== '');
  }
  if (unfinished.trim() !== '') yield [unfinished];
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

async function firstLine(path: string): Promise<unknown> {
  try {
    for await (const [line] of linesOf(path)) if (line !== undefined) return parsed(line);
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
    if (errorCode(error) === 'Z_BUF_ERROR' && (await stat(path)).size > 0) throw cutShort(path);
    if (messageOf(error) !== 'incorrect header check' && errorCode(error) === 'Z_DATA_ERROR') {
      throw damaged(path, messageOf(error));
    }
  }
  return undefined;
}

export async function readHeading(path: string): Promise<Heading> {
  try {
    // It is read twice, which a pipe cannot be.
    if (!(await stat(path)).isFile()) throw new UpkeepError(`${path} is not a file`);
    const heading = await firstLine(path);
    if (!v.is(SIGNATURE, heading)) throw await foreign(path);
    if (heading.format > BACKUP_FORMAT) throw fromTheFuture(path);
    if (!v.is(HEADING, heading)) throw damaged(path, 'its heading cannot be read');
    return heading;
  } catch (error) {
    throw fileFault('read', path, error);
  }
}

export function fromTheFuture(path: string): UpkeepError {
  return new UpkeepError(`a newer release of ScorePAD made ${path}. Upgrade to restore it`);
}

function isRow(row: unknown, width: number): row is Row {
  const isValue = (value: unknown): boolean => value === null || typeof value === 'string' || typeof value === 'number';
  return Array.isArray(row) && row.length === width && row.every(isValue);
}

/** Ends only if the file is whole, and holds exactly the rows that its heading promises. */
export async function* readBatches(path: string, { tables }: Heading): AsyncGenerator<Batch> {
  const awaited = tables.filter((table) => table.rows > 0);
  let headingsToSkip = 1;
  let rowsRead = 0;
  let rows: Row[] = [];
  let characters = 0;
  try {
    for await (const lines of linesOf(path)) {
      for (const line of lines) {
        if (headingsToSkip-- > 0) continue;
        const [table] = awaited;
        if (!table) throw damaged(path, 'it has more rows than its heading says');
        const row = parsed(line);
        rowsRead += 1;
        if (!isRow(row, table.columns.length)) throw damaged(path, `row ${rowsRead} of ${table.name} cannot be read`);
        rows.push(row);
        characters += line.length;
        if (rowsRead < table.rows && rows.length < MAX_BATCH_ROWS && characters < MAX_BATCH_BYTES) continue;
        yield { table, rows };
        [rows, characters] = [[], 0];
        if (rowsRead < table.rows) continue;
        awaited.shift();
        rowsRead = 0;
      }
    }
  } catch (error) {
    if (errorCode(error) === 'Z_BUF_ERROR') throw cutShort(path);
    const fault = fileFault('read', path, error);
    throw fault instanceof UpkeepError ? fault : damaged(path, messageOf(error));
  }
  if (awaited.length > 0) throw cutShort(path);
}

/** An earlier backup may be replaced, and nothing else: a slip of the keys could name the database itself. */
async function checkReplaceable(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found || (found.isFile() && (found.size === 0 || v.is(SIGNATURE, await firstLine(path))))) return;
  throw new UpkeepError(`${path} is already there, and is not a backup. Choose another name`);
}

/** The file appears whole or not at all, and only its owner can read it. Gives its size. */
export async function writeBackup(
  path: string,
  heading: Heading,
  batches: AsyncIterable<readonly Row[]>,
  signal: AbortSignal | undefined,
): Promise<number> {
  async function* text(): AsyncGenerator<string> {
    yield `${JSON.stringify(heading)}\n`;
    for await (const rows of batches) yield rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  }

  const partial = `${path}.${process.pid}.partial`;
  try {
    await checkReplaceable(path);
    const file = createWriteStream(partial, { mode: 0o600, flags: 'wx', flush: true });
    await pipeline(text, createGzip({ level: COMPRESSION_LEVEL, chunkSize: 256 * 1024 }), file, { signal });
    await rename(partial, path);
    return file.bytesWritten;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw fileFault('write', path, error);
  }
}
