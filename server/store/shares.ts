import type { Db } from './schema.ts';
import { statement } from './statement.ts';

type Key = { visitorId: string; id: string };

/** Gives the code that the document already has, if any, in place of the one offered. */
export const upsertShare = statement<Key & { code: string }>()((db, bind) =>
  db
    .insertInto('shares')
    .values({ code: bind('code'), visitor_id: bind('visitorId'), document_id: bind('id') })
    .onConflict((conflict) => conflict.columns(['visitor_id', 'document_id']).doUpdateSet({ document_id: bind('id') }))
    .returning('code'),
);

export const deleteShare = statement<Key>()((db, bind) =>
  db.deleteFrom('shares').where('visitor_id', '=', bind('visitorId')).where('document_id', '=', bind('id')),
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
