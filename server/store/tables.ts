import type { Db, Tables } from './schema.ts';
import { statement, type Slots } from './statement.ts';

type Row = Tables['game_tables'];
type Code = { code: string };

/** A row for each member who has not left. It is one statement so that the members are those of a log of exactly this length. */
export const selectHead = statement((db, given: Slots<Code & { device: string }>) =>
  db
    .selectFrom('game_tables')
    .innerJoin('table_members', 'table_members.code', 'game_tables.code')
    .leftJoin('devices', (join) =>
      join.onRef('devices.visitor_id', '=', 'table_members.visitor_id').on('secret_hash', '=', given.device),
    )
    .select(['length', 'rewrites', 'table_members.member', 'seen_at_ms', 'read_chat', 'secret_hash as own_device'])
    .select((row) =>
      row
        .selectFrom('table_presence')
        .select(({ fn }) => fn.max('until_ms').as('latest'))
        .whereRef('table_presence.code', '=', 'table_members.code')
        .whereRef('table_presence.member', '=', 'table_members.member')
        .as('present_until_ms'),
    )
    .where('game_tables.code', '=', given.code)
    .where('has_left', '=', 0),
);

export const selectTableAppends = statement((db, given: Slots<Code & { from: number; to: number }>) =>
  db
    .selectFrom('table_appends')
    .select(['position', 'at_ms', 'entries'])
    .where('code', '=', given.code)
    .where('position', '>=', given.from)
    .where('position', '<', given.to)
    .orderBy('position'),
);

/** With an empty log, for `growTable` to fill in. */
export async function insertTable(db: Db, code: string, nowMs: number): Promise<void> {
  const times = { created_at_ms: nowMs, updated_at_ms: nowMs };
  await db
    .insertInto('game_tables')
    .values({ code, length: 0, rewrites: 0, phase: 'lobby', summary: '{}', ...times })
    .execute();
}

/** Claims the next place in the log, and locks the table. No row means that another writer got there first. */
export const growTable = statement((db, given: Slots<Omit<Row, 'created_at_ms'>>) =>
  db
    .updateTable('game_tables')
    .set((row) => ({
      length: row('length', '+', 1),
      phase: given.phase,
      summary: given.summary,
      computer_due_ms: given.computer_due_ms,
      reminder_due_ms: given.reminder_due_ms,
      updated_at_ms: given.updated_at_ms,
    }))
    .where('code', '=', given.code)
    .where('length', '=', given.length)
    .where('rewrites', '=', given.rewrites)
    .returning('code'),
);

export const insertTableAppend = statement((db, given: Slots<Tables['table_appends']>) =>
  db.insertInto('table_appends').values(given),
);

/** Locks the table, and makes every server read its log afresh. */
export const beginRewrite = statement((db, given: Slots<Code>) =>
  db
    .updateTable('game_tables')
    .set((row) => ({ rewrites: row('rewrites', '+', 1) }))
    .where('code', '=', given.code)
    .returning(['length', 'rewrites', 'phase']),
);

export async function rewriteTableAppend(db: Db, code: string, position: number, entries: string): Promise<void> {
  await db
    .updateTable('table_appends')
    .set({ entries })
    .where('code', '=', code)
    .where('position', '=', position)
    .execute();
}

/** Does nothing if the summary is no longer `was`. */
export async function replaceSummary(db: Db, code: string, was: string, summary: string): Promise<void> {
  await db.updateTable('game_tables').set({ summary }).where('code', '=', code).where('summary', '=', was).execute();
}

export async function deleteTable(db: Db, code: string): Promise<void> {
  await db.deleteFrom('game_tables').where('code', '=', code).execute();
}

export async function deleteLobbies(db: Db, changedBeforeMs: number): Promise<string[]> {
  const stale = db.deleteFrom('game_tables').where('phase', '=', 'lobby').where('updated_at_ms', '<', changedBeforeMs);
  return (await stale.returning('code').execute()).map(({ code }) => code);
}

export const selectDueTables = statement((db, given: Slots<{ dueByMs: number; limit: number }>) =>
  db
    .selectFrom('game_tables')
    .select('code')
    .where('computer_due_ms', '<=', given.dueByMs)
    .orderBy('computer_due_ms')
    .limit(given.limit),
);

/** No row means that the turn has been played, or that another server has taken it on. */
export const claimDueTable = statement((db, given: Slots<Code & { dueByMs: number; untilMs: number }>) =>
  db
    .updateTable('game_tables')
    .set({ computer_due_ms: given.untilMs })
    .where('code', '=', given.code)
    .where('computer_due_ms', '<=', given.dueByMs)
    .returning('code'),
);

export const selectDueReminders = statement((db, given: Slots<{ nowMs: number; limit: number }>) =>
  db
    .selectFrom('game_tables')
    .select('code')
    .where('reminder_due_ms', '<=', given.nowMs)
    .orderBy('reminder_due_ms')
    .limit(given.limit),
);

/** For a table whose turn was passed on by a release that knew of no reminders. */
export const putOffReminder = statement((db, given: Slots<Code & { length: number; dueMs: number | null }>) =>
  db
    .updateTable('game_tables')
    .set({ reminder_due_ms: given.dueMs })
    .where('code', '=', given.code)
    .where('length', '=', given.length),
);
