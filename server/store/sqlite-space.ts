import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { sql } from 'kysely';
import type { Space } from './backend.ts';
import { DiskReserve } from './disk-reserve.ts';
import { isOutOfSpace } from './errors.ts';
import type { Db } from './schema.ts';

const PAGE_BYTES = sql<{ total: number; free: number }>`
  select page_count * page_size as total, freelist_count * page_size as free
  from pragma_page_count, pragma_freelist_count, pragma_page_size`;

/** The log holds a second copy of what is written: 4 MB between checkpoints, and then the largest save. */
const LOG_BYTES = 8 * 1024 * 1024;
/** On a tiny disk, saves are not expected to be of the largest. */
const MAX_SHARE_FOR_LOG = 0.4;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** How a SQLite database lives within its disk. */
export function sqliteSpace(db: Db, path: string): Space & { checkpoint: (mode: 'passive') => Promise<void> } {
  const reserve = new DiskReserve(dirname(path));
  const pragma = (setting: string): Promise<unknown> => sql.raw(`pragma ${setting}`).execute(db);
  const pageBytes = async (): Promise<{ total: number; free: number }> => (await PAGE_BYTES.execute(db)).rows[0]!;

  /** Moves the log into the database's own file, so that the log's space can be used again. */
  async function checkpoint(mode: 'passive' | 'truncate'): Promise<void> {
    try {
      // One that stopped half way would have used up the disk and freed nothing.
      const growthBytes = (await pageBytes()).total - sizeOf(path);
      if (growthBytes <= reserve.freeBytes()) await pragma(`wal_checkpoint(${mode})`);
    } catch {
      // The log still holds everything, and the next write reports whatever is wrong.
    }
  }

  return {
    checkpoint,
    async measure() {
      const { total, free } = await pageBytes();
      const usedBytes = total - free;
      const oursBytes = sizeOf(path) + sizeOf(`${path}-wal`) + reserve.freeBytes();
      const logBytes = Math.min(LOG_BYTES, MAX_SHARE_FOR_LOG * oursBytes);
      return { usedBytes, roomBytes: Math.max(0, oursBytes - logBytes - usedBytes) };
    },
    withLastRoom: (work) =>
      reserve.lendTo(async () => {
        await checkpoint('passive');
        try {
          return await work();
        } catch (error) {
          if (!isOutOfSpace(error)) throw error;
          // Overwriting what is erased takes as much log as it frees. Later saves will overwrite it instead.
          await pragma('secure_delete = fast');
          return await work().finally(() => pragma('secure_delete = on'));
        } finally {
          await checkpoint('truncate');
        }
      }),
    freeBytes: () => reserve.freeBytes(),
    settle: () => checkpoint('truncate'),
    async tend() {
      await checkpoint('passive');
      reserve.topUp();
    },
  };
}
