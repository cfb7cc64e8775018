import type { Db, Tables } from './schema.ts';
import { deleteVisitor, setUsage, type Visitor } from './visitors.ts';

export async function putLink(db: Db, link: Tables['links']): Promise<void> {
  await db
    .insertInto('links')
    .values(link)
    .onConflict((conflict) => conflict.column('visitor_id').doUpdateSet(link))
    .execute();
}

/** The id of the visitor whose link this is, if it still works. */
export async function findLink(db: Db, codeHash: string): Promise<string | undefined> {
  const live = db.selectFrom('links').where('code_hash', '=', codeHash).where('expires_at_ms', '>', Date.now());
  return (await live.select('visitor_id').executeTakeFirst())?.visitor_id;
}

/** True for exactly one caller. */
export async function spendLink(db: Db, codeHash: string): Promise<boolean> {
  return (await db.deleteFrom('links').where('code_hash', '=', codeHash).returning('visitor_id').execute()).length > 0;
}

/** Both visitors may have a document of one id, such as the same day's puzzle. The newcomer's then gets another. */
function unusedId(id: string, taken: ReadonlySet<string>): string {
  for (let copy = 2; ; copy++) {
    const candidate = `${id.slice(0, 56)}.${copy}`;
    if (!taken.has(candidate)) return candidate;
  }
}

async function copyDocuments(db: Db, from: Visitor, into: Visitor): Promise<void> {
  const documents = db.selectFrom('documents');
  const moving = await documents.where('visitor_id', '=', from.id).selectAll().execute();
  const theirs = new Set(
    (await documents.where('visitor_id', '=', into.id).select('id').execute()).map(({ id }) => id),
  );
  const taken = new Set([...theirs, ...moving.map(({ id }) => id)]);
  for (const document of moving) {
    const id = theirs.has(document.id) ? unusedId(document.id, taken) : document.id;
    taken.add(id);
    await db
      .insertInto('documents')
      .values({ ...document, visitor_id: into.id, id })
      .execute();
    for (const table of ['appends', 'shares'] as const) {
      await db
        .updateTable(table)
        .set({ visitor_id: into.id, document_id: id })
        .where('visitor_id', '=', from.id)
        .where('document_id', '=', document.id)
        .execute();
    }
  }
}

/**
 * Gives `into` the devices, documents and seats of `from`, who is then no more. Only their places are dropped, so
 * that the device carries on from where `into` is. Both rows must be locked.
 */
export async function mergeVisitors(db: Db, from: Visitor, into: Visitor): Promise<void> {
  await copyDocuments(db, from, into);
  for (const table of ['devices', 'table_members'] as const) {
    await db.updateTable(table).set({ visitor_id: into.id }).where('visitor_id', '=', from.id).execute();
  }
  await deleteVisitor(db, from.id);
  await setUsage(db, {
    visitorId: into.id,
    documentCount: from.document_count + into.document_count,
    storedBytes: from.stored_bytes + into.stored_bytes,
  });
  // Later writes must sort after every document of either.
  await db
    .updateTable('visitors')
    .set({ clock: Math.max(from.clock, into.clock) })
    .where('id', '=', into.id)
    .execute();
}
