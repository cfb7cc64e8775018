import type { Turns } from '../../protocol/page.ts';
import type { Store } from '../../store/store.ts';
import { listTables, listUnfinishedTables } from '../../store/table-members.ts';
import { replaceSummary } from '../../store/tables.ts';
import { listed } from '../../text/prose.ts';
import type { ListedTable } from './contract.ts';
import { listingOf, summaryOf, type TableSummary } from './referee/summary.ts';
import type { TableCache } from './storage.ts';

/** Each replays a game, which takes a few milliseconds. The rest wait for the next listing. */
const MAX_RECOUNTS = 20;

/** A finished game is seldom written to again, so its summary would never come right by itself. */
async function recount(
  store: Store,
  cache: TableCache,
  code: string,
  stale: string,
): Promise<TableSummary | undefined> {
  const loaded = await cache.load(code, '');
  if (!loaded) return undefined;
  const summary = summaryOf(loaded.table);
  // A store that is full can still be listed, and this is tried again next time.
  await store.write(({ db }) => replaceSummary(db, code, stale, JSON.stringify(summary))).catch(() => undefined);
  return summary;
}

export async function tablesOf(store: Store, cache: TableCache, device: string): Promise<ListedTable[]> {
  const rows = await store.read((db) => listTables(db, { device }));
  const members = new Map<string, number[]>();
  const found = new Map<string, ListedTable>();
  let recounts = 0;
  for (const row of rows) {
    const { code, member, summary: stored, created_at_ms: createdAtMs, updated_at_ms: updatedAtMs } = row;
    let summary = JSON.parse(stored) as TableSummary;
    if (summary.phase === 'over' && !summary.countsSpecials && recounts++ < MAX_RECOUNTS) {
      summary = (await recount(store, cache, code, stored)) ?? summary;
    }
    const own = [...(members.get(code) ?? []), member];
    members.set(code, own);
    found.set(code, { code, ...listingOf(summary, own, row.read_chat ?? 0), createdAtMs, updatedAtMs });
  }
  return [...found.values()];
}

export async function turnsOf(store: Store, device: string): Promise<Turns> {
  const rows = await store.read((db) => listUnfinishedTables(db, { device }));
  const tables = rows
    .map(({ code, member, summary }) => ({ code, ...listingOf(JSON.parse(summary) as TableSummary, [member]) }))
    .filter(({ online }) => online);
  const waiting = tables
    .filter(({ waitingOnMe }) => waitingOnMe)
    .map(({ code, phase, players }) => {
      const others = listed(players.filter(({ mine }) => !mine).map(({ name }) => name));
      return { code, text: phase === 'lobby' ? `Start your game with ${others}` : `Your turn against ${others}` };
    });
  return { waiting, seatedAt: tables.map(({ code }) => code) };
}
