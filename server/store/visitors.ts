import { createHash, randomBytes } from 'node:crypto';
import type { Db, Tables } from './schema.ts';
import { statement, type Slots } from './statement.ts';

export type Visitor = Omit<Tables['visitors'], 'used_at_ms'>;

const COLUMNS = ['id', 'clock', 'document_count', 'stored_bytes'] as const;

/** Secrets are long and random, so a fast hash with no salt is as good as a slow one. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export async function findVisitorId(db: Db, device: string): Promise<string | null> {
  const owner = db.selectFrom('devices').select('visitor_id').where('secret_hash', '=', device);
  return (await owner.executeTakeFirst())?.visitor_id ?? null;
}

const touch = statement((db, given: Slots<{ device: string; nowMs: number }>) =>
  db
    .updateTable('visitors')
    .set((row) => ({ clock: row('clock', '+', 1), used_at_ms: given.nowMs }))
    .where('id', '=', db.selectFrom('devices').select('visitor_id').where('secret_hash', '=', given.device))
    .returning(COLUMNS),
);

/**
 * Marks the device's visitor as active and locks their row until the transaction ends. Every write to a visitor's data
 * starts here, so those writes happen one at a time, on however many instances.
 */
export async function lockVisitor(db: Db, device: string): Promise<Visitor | undefined> {
  return (await touch(db, { device, nowMs: Date.now() }))[0];
}

const insertVisitor = statement((db, given: Slots<Tables['visitors']>) => db.insertInto('visitors').values(given));

const insertDevice = statement((db, given: Slots<{ device: string; id: string }>) =>
  db
    .insertInto('devices')
    .values({ secret_hash: given.device, visitor_id: given.id })
    .onConflict((conflict) => conflict.doNothing())
    .returning('visitor_id'),
);

/** `lockVisitor`, making the visitor first if the device has none. */
export async function lockOrCreateVisitor(db: Db, device: string): Promise<Visitor> {
  const known = await lockVisitor(db, device);
  if (known) return known;

  const visitor = { id: randomBytes(12).toString('base64url'), clock: 1, document_count: 0, stored_bytes: 0 };
  await insertVisitor(db, { ...visitor, used_at_ms: Date.now() });
  if ((await insertDevice(db, { device, id: visitor.id })).length > 0) return visitor;

  // Another tab's first write got there first.
  await deleteVisitor(db, visitor.id);
  return lockOrCreateVisitor(db, device);
}

/** Makes a device name this visitor, whichever it named before. */
export async function attachDevice(db: Db, device: string, visitorId: string): Promise<void> {
  await db
    .insertInto('devices')
    .values({ secret_hash: device, visitor_id: visitorId })
    .onConflict((conflict) => conflict.column('secret_hash').doUpdateSet({ visitor_id: visitorId }))
    .execute();
}

const selectDevices = statement((db, given: Slots<{ visitorId: string }>) =>
  db.selectFrom('devices').select('secret_hash').where('visitor_id', '=', given.visitorId),
);

export async function devicesOf(db: Db, visitorId: string): Promise<string[]> {
  return (await selectDevices(db, { visitorId })).map((row) => row.secret_hash);
}

export const setUsage = statement(
  (db, given: Slots<{ visitorId: string; documentCount: number; storedBytes: number }>) =>
    db
      .updateTable('visitors')
      .set({ document_count: given.documentCount, stored_bytes: given.storedBytes })
      .where('id', '=', given.visitorId),
);

/** Every row that references the visitor goes too. */
export async function deleteVisitor(db: Db, visitorId: string): Promise<void> {
  await db.deleteFrom('visitors').where('id', '=', visitorId).execute();
}

export async function staleVisitorIds(db: Db, usedBeforeMs: number, limit: number): Promise<string[]> {
  const stale = db.selectFrom('visitors').select('id').where('used_at_ms', '<', usedBeforeMs);
  return (await stale.orderBy('used_at_ms').limit(limit).execute()).map((row) => row.id);
}

/** Locks the visitor's row, as `lockVisitor` does. With `usedBeforeMs`, only if they have not been back since. */
export function lockVisitorById(db: Db, id: string, usedBeforeMs?: number): Promise<Visitor | undefined> {
  const locking = db
    .updateTable('visitors')
    .set((row) => ({ clock: row('clock', '+', 1), used_at_ms: Date.now() }))
    .where('id', '=', id)
    .returning(COLUMNS);
  return (usedBeforeMs === undefined ? locking : locking.where('used_at_ms', '<', usedBeforeMs)).executeTakeFirst();
}
