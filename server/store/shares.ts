import type { Db } from './schema.ts';
import { statement, type Slots } from './statement.ts';

type Key = { visitorId: string; id: string };

/** Gives the code that the document already has, if any, in place of the one offered. */
export const upsertShare = statement((db, given: Slots<Key & { code: string }>) =>
  db
    .insertInto('shares')
    .values({ code: given.code, visitor_id: given.visitorId, document_id: given.id })
    .onConflict((conflict) => conflict.columns(['visitor_id', 'document_id']).doUpdateSet({ document_id: given.id }))
    .returning('code'),
);

export const deleteShare = statement((db, given: Slots<Key>) =>
  db.deleteFrom('shares').where('visitor_id', '=', given.visitorId).where('document_id', '=', given.id),
);

/** The document, and one of its owner's devices by which to read and watch it. */
export async function findShare(db: Db, code: string): Promise<{ device: string; id: string } | undefined> {
  return db
    .selectFrom('shares')
    .innerJoin('devices', 'devices.visitor_id', 'shares.visitor_id')
    .select(['secret_hash as device', 'document_id as id'])
    .where('code', '=', code)
    .orderBy('secret_hash')
    .limit(1)
    .executeTakeFirst();
}
