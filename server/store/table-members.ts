import type { Db, Tables } from './schema.ts';
import { statement, type Slots } from './statement.ts';

export async function insertMember(
  db: Db,
  member: Omit<Tables['table_members'], 'seen_at_ms' | 'read_chat'>,
): Promise<void> {
  await db.insertInto('table_members').values(member).execute();
}

export async function markAsLeft(db: Db, code: string, members: readonly number[]): Promise<void> {
  if (members.length === 0) return;
  await db
    .updateTable('table_members')
    .set({ has_left: 1 })
    .where('code', '=', code)
    .where('member', 'in', members)
    .execute();
}

export const selectMembers = statement((db, given: Slots<{ code: string }>) =>
  db.selectFrom('table_members').select(['member', 'visitor_id', 'has_left']).where('code', '=', given.code),
);

/** In the order of their codes, so that transactions that lock several cannot wait on each other. */
export const selectTablesOf = statement((db, given: Slots<{ visitorId: string }>) =>
  db
    .selectFrom('table_members')
    .innerJoin('game_tables', 'game_tables.code', 'table_members.code')
    .select(['game_tables.code', 'phase', 'has_left'])
    .distinct()
    .where('visitor_id', '=', given.visitorId)
    .orderBy('game_tables.code'),
);

/** A row for each of the device's members, most recently changed first. */
export const listTables = statement((db, given: Slots<{ device: string }>) =>
  db
    .selectFrom('devices')
    .innerJoin('table_members', 'table_members.visitor_id', 'devices.visitor_id')
    .innerJoin('game_tables', 'game_tables.code', 'table_members.code')
    .select(['game_tables.code', 'member', 'read_chat', 'summary', 'created_at_ms', 'updated_at_ms'])
    .where('secret_hash', '=', given.device)
    .where('has_left', '=', 0)
    .orderBy('updated_at_ms', 'desc'),
);

/** The same for unfinished tables alone, with the one that has waited longest first. */
export const listUnfinishedTables = statement((db, given: Slots<{ device: string }>) =>
  db
    .selectFrom('devices')
    .innerJoin('table_members', 'table_members.visitor_id', 'devices.visitor_id')
    .innerJoin('game_tables', 'game_tables.code', 'table_members.code')
    .select(['game_tables.code', 'member', 'summary'])
    .where('secret_hash', '=', given.device)
    .where('has_left', '=', 0)
    .where('phase', '!=', 'over')
    .orderBy('updated_at_ms'),
);

export const markChatAsRead = statement((db, given: Slots<{ code: string; member: number; chat: number }>) =>
  db
    .updateTable('table_members')
    .set({ read_chat: given.chat })
    .where('code', '=', given.code)
    .where('member', '=', given.member),
);

type Presence = Tables['table_presence'];

export const putPresence = statement((db, given: Slots<Presence>) =>
  db
    .insertInto('table_presence')
    .values(given)
    .onConflict((conflict) => conflict.columns(['code', 'member', 'server']).doUpdateSet({ until_ms: given.until_ms })),
);

export const deletePresence = statement((db, given: Slots<Omit<Presence, 'until_ms'>>) =>
  db.deleteFrom('table_presence').where((row) => row.and(given)),
);

export const markAsSeen = statement((db, given: Slots<{ code: string; member: number; atMs: number }>) =>
  db
    .updateTable('table_members')
    .set({ seen_at_ms: given.atMs })
    .where('code', '=', given.code)
    .where('member', '=', given.member),
);

export const renewPresence = statement((db, given: Slots<{ server: string; untilMs: number }>) =>
  db
    .updateTable('table_presence')
    .set({ until_ms: given.untilMs })
    .where('server', '=', given.server)
    .returning(['code', 'member']),
);

export const selectLapsedPresence = statement((db, given: Slots<{ nowMs: number }>) =>
  db.selectFrom('table_presence').select('code').where('until_ms', '<=', given.nowMs).limit(1),
);

/** Deletes what has lapsed, and everything of `server`'s. */
export const dropPresence = statement((db, given: Slots<{ nowMs: number; server: string }>) =>
  db
    .deleteFrom('table_presence')
    .where((row) => row.or([row('until_ms', '<=', given.nowMs), row('server', '=', given.server)]))
    .returning(['code', 'member']),
);
