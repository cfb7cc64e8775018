import type { Store } from '../../store/store.ts';
import { selectTableAppends } from '../../store/tables.ts';
import { MAX_CHAT_HISTORY, MAX_GAMES_OF_CHAT } from './limits.ts';
import { applyAppend } from './referee/fold.ts';
import { parseEntries } from './referee/log.ts';
import type { Table } from './referee/table.ts';
import { chatView } from './referee/view.ts';
import type { LoadedTable, TableCache } from './storage.ts';
import type { ChatLine } from './view-contract.ts';

/** A table in memory keeps only its latest lines, so the rest are found by folding its log again. */
async function everyLine(store: Store, { code, table: whole, viewer }: LoadedTable): Promise<ChatLine[]> {
  const lines: ChatLine[] = [];
  let table: Table | undefined;
  for (const row of await store.read((db) => selectTableAppends(db, { code, from: 0, to: whole.length }))) {
    table = applyAppend(table, { atMs: row.at_ms, entries: parseEntries(row.entries) });
    const lastId = lines.at(-1)?.id ?? 0;
    lines.push(
      ...chatView(
        table.chat.filter(({ id }) => id > lastId),
        viewer,
      ),
    );
  }
  return lines;
}

/** Oldest first. A rematch goes on from the games before it, for those who played them; their lines have the id 0. */
export async function chatHistory(
  store: Store,
  cache: TableCache,
  device: string,
  latest: LoadedTable,
): Promise<ChatLine[]> {
  let lines = await everyLine(store, latest);
  let { follows } = latest.table;
  for (let games = 1; follows !== undefined && games < MAX_GAMES_OF_CHAT && lines.length < MAX_CHAT_HISTORY; games++) {
    const earlier = await cache.load(follows, device);
    if (!earlier?.viewer.members.length) break;
    lines = [...(await everyLine(store, earlier)).map((line) => ({ ...line, id: 0 })), ...lines];
    follows = earlier.table.follows;
  }
  return lines.slice(-MAX_CHAT_HISTORY);
}
