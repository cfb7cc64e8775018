import { createHash, randomBytes } from 'node:crypto';
import type { Db, Tables } from './schema.ts';
import { statement } from './statement.ts';

export type Visitor = Omit<Tables['visitors'], 'used_at_ms'>;

const COLUMNS = ['id', 'clock', 'document_count', 'stored_bytes'] as const;

/** Secrets are long and random, so a fast hash with no salt is as good as a slow one. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

const selectOwner = statement<{ device: string }>()((db, bind) =>
  db.selectFrom('devices').select('visitor_id').where('secret_hash', '=', bind('device')),
);

export async function findVisitorId(db: Db, device: string): Promise<string | null> {
  return (await selectOwner(db, { device }))[0]?.visitor_id ?? null;
}

const touch = statement<{ device: string; nowMs: number }>()((db, bind) =>
  db
    .updateTable('visitors')
    .set((row) => ({ clock: row('clock', '+', 1), used_at_ms: bind('nowMs') }))
    .where('id', '=', db.selectFrom('devices').select('visitor_id').where('secret_hash', '=', bind('device')))
    .returning(COLUMNS),
);

/**
 * Marks the device's visitor as active and locks their row until the transaction ends. Every write to a visitor's data
 * starts here, so those writes happen one at a time, on however many instances.
 */
export async function lockVisitor(db: Db, device: string, nowMs: number): Promise<Visitor | null> {
  return (await touch(db, { device, nowMs }))[0] ?? null;
}

const insertVisitor = statement<Tables['visitors']>()((db, bind) =>
  db.insertInto('visitors').values({
    id: bind('id'),
    used_at_ms: bind('used_at_ms'),
    clock: bind('clock'),
    document_count: bind('document_count'),
    stored_bytes: bind('stored_bytes'),
  }),
);

const insertDevice = statement<{ device: string; id: string }>()((db, bind) =>
  db
    .insertInto('devices')
    .values({ secret_hash: bind('device'), visitor_id: bind('id') })
    .onConflict((conflict) => conflict.doNothing())
    .returning('visitor_id'),
);

/** `lockVisitor`, making the visitor first if the device has none. */
export async function lockOrCreateVisitor(db: Db, device: string, nowMs: number): Promise<Visitor> {
  const known = await lockVisitor(db, device, nowMs);
  if (known) return known;

  const visitor = { id: randomBytes(12).toString('base64url'), clock: 1, document_count: 0, stored_bytes: 0 };
  await insertVisitor(db, { ...visitor, used_at_ms: nowMs });
  if ((await insertDevice(db, { device, id: visitor.id })).length > 0) return visitor;

  // Another tab's first write got there first.
  await deleteVisitor(db, visitor.id);
  return lockOrCreateVisitor(db, device, nowMs);
}

/** Makes a device name this visitor, whichever it named before. */
export async function attachDevice(db: Db, device: string, visitorId: string): Promise<void> {
  await db
    .insertInto('devices')
    .values({ secret_hash: device, visitor_id: visitorId })
    .onConflict((conflict) => conflict.column('secret_hash').doUpdateSet({ visitor_id: visitorId }))
    .execute();
}

const selectDevices = statement<{ visitorId: string }>()((db, bind) =>
  db.selectFrom('devices').select('secret_hash').where('visitor_id', '=', bind('visitorId')),
);

export async function devicesOf(db: Db, visitorId: string): Promise<string[]> {
  return (await selectDevices(db, { visitorId })).map((row) => row.secret_hash);
}

export const setUsage = statement<{ visitorId: string; documentCount: number; storedBytes: number }>()((db, bind) =>
  db
    .updateTable('visitors')
    .set({ document_count: bind('documentCount'), stored_bytes: bind('storedBytes') })
    .where('id', '=', bind('visitorId')),
);

/** Every row that references the visitor goes too. */
export async function deleteVisitor(db: Db, visitorId: string): Promise<void> {
  await db.deleteFrom('visitors').where('id', '=', visitorId).execute();
}

export async function staleVisitorIds(db: Db, usedBeforeMs: number, limit: number): Promise<string[]> {
  const stale = db.selectFrom('visitors').select('id').where('used_at_ms', '<', usedBeforeMs);
  return (await stale.orderBy('used_at_ms').limit(limit).execute()).map((row) => row.id);
}

/** Locks the visitor's row if they have still not come back. */
export async function lockIfStale(db: Db, visitorId: string, usedBeforeMs: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('visitors')
    .set((row) => ({ clock: row('clock', '+', 1) }))
    .where('id', '=', visitorId)
    .where('used_at_ms', '<', usedBeforeMs)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
