import type { Db, Tables } from './schema.ts';
import { statement } from './statement.ts';

export async function insertMember(db: Db, member: Omit<Tables['table_members'], 'seen_at_ms'>): Promise<void> {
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

export const selectMembers = statement<{ code: string }>()((db, bind) =>
  db.selectFrom('table_members').select(['member', 'visitor_id', 'has_left']).where('code', '=', bind('code')),
);

/** In the order of their codes, so that transactions that lock several cannot wait on each other. */
export const selectTablesOf = statement<{ visitorId: string }>()((db, bind) =>
  db
    .selectFrom('table_members')
    .innerJoin('game_tables', 'game_tables.code', 'table_members.code')
    .select(['game_tables.code', 'phase', 'has_left'])
    .distinct()
    .where('visitor_id', '=', bind('visitorId'))
    .orderBy('game_tables.code'),
);

/** A row for each of the device's members, most recently changed first. */
export const listTables = statement<{ device: string }>()((db, bind) =>
  db
    .selectFrom('devices')
    .innerJoin('table_members', 'table_members.visitor_id', 'devices.visitor_id')
    .innerJoin('game_tables', 'game_tables.code', 'table_members.code')
    .select(['game_tables.code', 'member', 'summary', 'created_at_ms', 'updated_at_ms'])
    .where('secret_hash', '=', bind('device'))
    .where('has_left', '=', 0)
    .orderBy('updated_at_ms', 'desc'),
);

type Presence = Tables['table_presence'];

export const putPresence = statement<Presence>()((db, bind) =>
  db
    .insertInto('table_presence')
    .values({ code: bind('code'), member: bind('member'), server: bind('server'), until_ms: bind('until_ms') })
    .onConflict((conflict) =>
      conflict.columns(['code', 'member', 'server']).doUpdateSet({ until_ms: bind('until_ms') }),
    ),
);

export const deletePresence = statement<Omit<Presence, 'until_ms'>>()((db, bind) =>
  db
    .deleteFrom('table_presence')
    .where('code', '=', bind('code'))
    .where('member', '=', bind('member'))
    .where('server', '=', bind('server')),
);

export const markAsSeen = statement<{ code: string; member: number; atMs: number }>()((db, bind) =>
  db
    .updateTable('table_members')
    .set({ seen_at_ms: bind('atMs') })
    .where('code', '=', bind('code'))
    .where('member', '=', bind('member')),
);

export const renewPresence = statement<{ server: string; untilMs: number }>()((db, bind) =>
  db
    .updateTable('table_presence')
    .set({ until_ms: bind('untilMs') })
    .where('server', '=', bind('server'))
    .returning(['code', 'member']),
);

export const selectLapsedPresence = statement<{ nowMs: number }>()((db, bind) =>
  db.selectFrom('table_presence').select('code').where('until_ms', '<=', bind('nowMs')).limit(1),
);

/** Deletes what has lapsed, and everything of `server`'s. */
export const dropPresence = statement<{ nowMs: number; server: string }>()((db, bind) =>
  db
    .deleteFrom('table_presence')
    .where((row) => row.or([row('until_ms', '<=', bind('nowMs')), row('server', '=', bind('server'))]))
    .returning(['code', 'member']),
);
