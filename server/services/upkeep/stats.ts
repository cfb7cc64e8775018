import * as activity from '../../store/activity.ts';
import { MIGRATIONS } from '../../store/migrations.ts';
import { countRows } from '../../store/rows.ts';
import type { StoreOptions } from '../../store/store.ts';
import { describeStore } from '../../store/upkeep.ts';
import { DAY_MS } from '../../time.ts';
import { UpkeepError, withSnapshot, withStore } from './opening.ts';

export interface Counts {
  readonly visitors: number;
  /** By kind, such as `pad`. */
  readonly documents: Readonly<Record<string, number>>;
  readonly tables: number;
  readonly bytes: number;
}

export interface Stats extends Counts {
  readonly store: string;
  /** Oldest first, without those on which nothing happened. `bytes` is the size now of what was begun that day. */
  readonly days: readonly (Counts & { readonly date: string })[];
}

const byKind = (rows: readonly { kind: string; count: number }[]): Counts['documents'] =>
  Object.fromEntries(rows.map(({ kind, count }) => [kind, count]));

/** The whole store, and each of the last `dayCount` days in UTC. */
export async function readStats(options: StoreOptions, dayCount: number): Promise<Stats> {
  const sinceMs = (Math.floor(Date.now() / DAY_MS) - dayCount + 1) * DAY_MS;
  const store = describeStore(options);
  const counts = await withSnapshot(options, async (db, version) => {
    if (version < MIGRATIONS.length) throw new UpkeepError(`${store} is from an earlier release. Start this one on it`);
    const visitors = await activity.visitorsByDay(db, sinceMs);
    const documents = await activity.documentsByDay(db, sinceMs);
    const tables = await activity.tablesByDay(db, sinceMs);
    const busyDays = new Set([...visitors, ...documents, ...tables].map(({ day }) => day));
    const days = [...busyDays]
      .toSorted((a, b) => a - b)
      .map((day) => {
        const isThatDay = (row: { day: number }): boolean => row.day === day;
        return {
          date: new Date(day * DAY_MS).toISOString().slice(0, 10),
          visitors: visitors.find(isThatDay)?.count ?? 0,
          documents: byKind(documents.filter(isThatDay)),
          tables: tables.find(isThatDay)?.count ?? 0,
          bytes: [...documents, ...tables].filter(isThatDay).reduce((sum, { bytes }) => sum + bytes, 0),
        };
      });
    return {
      visitors: await countRows(db, 'visitors'),
      documents: byKind(await activity.documentsByKind(db)),
      tables: await countRows(db, 'game_tables'),
      days,
    };
  });
  const { usedBytes } = await withStore(options, (backend) => backend.measure());
  return { store, bytes: usedBytes, ...counts };
}
