/** `backup`, `restore` and `stats`, which find the store as the server does. */
import { setFlagsFromString } from 'node:v8';
import { Collector, heldBytes } from '../../garbage.ts';
import { GAME_KIND } from '../../scrabble/journal.ts';
import { backUp, restore, type Copied, type Watching } from '../../services/upkeep/backup.ts';
import { UpkeepError } from '../../services/upkeep/opening.ts';
import { readStats, type Counts } from '../../services/upkeep/stats.ts';
import { visibleText } from '../../text/printable.ts';
import { counted, listed } from '../../text/prose.ts';
import type { CommonOptions } from './options.ts';
import { UsageError } from './outcome.ts';
import { printLine } from './print.ts';
import { Progress } from './progress.ts';

type Options = Pick<CommonOptions, 'json'>;

const STORE = { databaseUrl: process.env['DATABASE_URL']?.trim(), dataDir: process.env['DATA_DIR']?.trim() };
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** V8 would let hundreds of megabytes of copied rows lie, perhaps on a small instance beside the server. */
const COLLECT_AFTER_BYTES = 16 * 2 ** 20;

function asUsage(error: unknown): never {
  throw error instanceof UpkeepError ? new UsageError(error.message) : error;
}

/** Shows progress, and lets Ctrl-C end the work tidily. */
async function watched<T>(work: (watching: Watching) => Promise<T>): Promise<T> {
  const progress = new Progress();
  // The young generation would otherwise grow to over 100 MB.
  setFlagsFromString('--semi-space-growth-factor=1');
  const collector = new Collector(heldBytes, COLLECT_AFTER_BYTES);
  const stopping = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stopping.abort());
  try {
    return await work({
      signal: stopping.signal,
      onProgress(stage, rows, allRows) {
        progress.show(() => `${stage}: ${Math.floor((100 * rows) / allRows)}% of ${counted(allRows, 'row')}`);
        collector.collectIfGrown();
      },
    });
  } catch (error) {
    if (stopping.signal.aborted) throw new UsageError('stopped, and nothing was changed');
    return asUsage(error);
  } finally {
    progress.end();
  }
}

function sizeOf(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

function contentsOf({ rows }: Copied): string {
  const { visitors = 0, documents = 0, game_tables: tables = 0 } = rows;
  return listed([counted(visitors, 'visitor'), counted(documents, 'document'), counted(tables, 'table')]);
}

export async function runBackup(path: string, { json }: Options): Promise<void> {
  if (path === '-') throw new UsageError('give the name of a file: a backup is not written to standard output');
  const made = await watched((watching) => backUp(STORE, path, watching));
  const summary = `Backed up ${contentsOf(made)} from ${made.store} to ${path} (${sizeOf(made.bytes)})`;
  printLine(json ? JSON.stringify(made) : visibleText(summary));
}

export async function runRestore(path: string, { json }: Options): Promise<void> {
  const made = await watched((watching) => restore(STORE, path, watching));
  const asOf = `${made.madeAt.slice(0, 16).replace('T', ' ')} UTC`;
  const summary = `Restored ${contentsOf(made)}, as of ${asOf}, into ${made.store}`;
  printLine(json ? JSON.stringify(made) : visibleText(summary));
}

/** Games are those that were scored and those played at a table. */
function withGames<Counted extends Counts>(counts: Counted): Counted & { games: number } {
  return { ...counts, games: (counts.documents[GAME_KIND] ?? 0) + counts.tables };
}

function statsLine(label: string, cells: readonly (string | number)[]): string {
  return label.padEnd(10) + cells.map((cell) => cell.toLocaleString('en').padStart(13)).join('');
}

function countsLine(label: string, { visitors, documents, tables, bytes }: Counts): string {
  const { [GAME_KIND]: scored = 0, ...others } = documents;
  const otherCount = Object.values(others).reduce((sum, count) => sum + count, 0);
  return statsLine(label, [visitors, scored, tables, otherCount, sizeOf(bytes)]);
}

export async function runStats({ days, json }: Options & { days: number }): Promise<void> {
  const stats = await readStats(STORE, days).catch(asUsage);
  if (json) return printLine(JSON.stringify({ ...withGames(stats), days: stats.days.map(withGames) }));
  printLine(visibleText(`The last ${counted(days, 'day')} of ${stats.store}`));
  printLine(statsLine('Day (UTC)', ['Visitors', 'Games scored', 'Games played', 'Other saves', 'Size']));
  for (const day of stats.days) printLine(countsLine(day.date, day));
  printLine(countsLine('All time', stats));
}
