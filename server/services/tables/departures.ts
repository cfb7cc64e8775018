/** How people leave tables for good, and how tables end up deleted. */
import type { Writing } from '../../store/store.ts';
import { markAsLeft, selectMembers, selectTablesOf } from '../../store/table-members.ts';
import * as queries from '../../store/tables.ts';
import { DAY_MS } from '../../time.ts';
import type { HostContext } from '../host-context.ts';
import { SWEEP_INTERVAL_MS } from '../visitors.ts';
import { LOBBY_EXPIRY_DAYS } from './limits.ts';
import { announceAt } from './news.ts';
import { leave } from './referee/commands.ts';
import { applyAppend } from './referee/fold.ts';
import { parseEntries, withoutWordsOf } from './referee/log.ts';
import type { Table } from './referee/table.ts';
import { append, worldNow } from './storage.ts';
import { announceTurnsAt } from './telling.ts';

/** Deletes a table whose row is locked. A rematch that goes is no longer on offer at the table that it `follows`. */
export async function closeTable(writing: Writing, code: string, follows: string | undefined): Promise<void> {
  await announceTurnsAt(writing, code);
  await queries.deleteTable(writing.db, code);
  for (const each of follows === undefined ? [code] : [code, follows]) announceAt(writing, each, 'change');
}

/**
 * Takes a visitor from a table and, if `erasing`, their name and chat from its log.
 * The last to leave takes the table too. The visitor's row must be locked.
 */
export async function depart(
  writing: Writing,
  code: string,
  visitorId: string,
  { erasing }: { erasing: boolean },
): Promise<Table | undefined> {
  const { db } = writing;
  const [head] = await queries.beginRewrite(db, { code });
  const everyone = await selectMembers(db, { code });
  const members = everyone.filter((row) => row.visitor_id === visitorId).map(({ member }) => member);
  if (!head || members.length === 0) return undefined;
  if (everyone.every((row) => row.has_left || row.visitor_id === visitorId)) {
    const [first] = await queries.selectTableAppends(db, { code, from: 0, to: 1 });
    const [opening] = parseEntries(first?.entries ?? '[]');
    await closeTable(writing, code, opening?.type === 'open' ? opening.follows : undefined);
    return undefined;
  }

  let table: Table | undefined;
  for (const row of await queries.selectTableAppends(db, { code, from: 0, to: head.length })) {
    const stored = parseEntries(row.entries);
    const entries = erasing ? withoutWordsOf(members, stored) : stored;
    if (entries.some((entry, index) => entry !== stored[index])) {
      await queries.rewriteTableAppend(db, code, row.position, JSON.stringify(entries));
    }
    table = applyAppend(table, { atMs: row.at_ms, entries });
  }
  await markAsLeft(db, code, members);
  // Even with no entries to add, appending brings the summary up to date and tells the others.
  const entries = table ? leave(table, members, worldNow()) : [];
  return append(writing, { code, table, rewrites: head.rewrites }, entries, { requester: null });
}

export function scheduleDepartures(context: HostContext): void {
  const { store, visitors } = context;
  visitors.onErase(async (writing, visitorId) => {
    for (const { code } of await selectTablesOf(writing.db, { visitorId }))
      await depart(writing, code, visitorId, { erasing: true });
  });

  async function closeLobbies(writing: Writing): Promise<void> {
    const codes = await queries.deleteLobbies(writing.db, Date.now() - LOBBY_EXPIRY_DAYS * DAY_MS);
    for (const code of codes) announceAt(writing, code, 'change');
  }

  context.repeat(SWEEP_INTERVAL_MS, 'Unused tables could not be closed this time', () => store.write(closeLobbies));
}
