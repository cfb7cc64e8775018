import type { Db, Tables } from './schema.ts';

type SeatLink = Tables['seat_links'];

export async function putSeatLink(db: Db, link: SeatLink): Promise<void> {
  await db
    .insertInto('seat_links')
    .values(link)
    .onConflict((conflict) => conflict.columns(['code', 'member']).doUpdateSet(link))
    .execute();
}

export function findSeatLink(db: Db, codeHash: string): Promise<SeatLink | undefined> {
  const live = db.selectFrom('seat_links').where('code_hash', '=', codeHash).where('expires_at_ms', '>', Date.now());
  return live.selectAll().executeTakeFirst();
}

/** Gives the link's seat to this visitor. True for exactly one caller. */
export async function spendSeatLink(
  db: Db,
  { code, member, code_hash }: SeatLink,
  visitorId: string,
): Promise<boolean> {
  const spent = await db.deleteFrom('seat_links').where('code_hash', '=', code_hash).returning('code').execute();
  if (spent.length === 0) return false;
  await db
    .updateTable('table_members')
    .set({ visitor_id: visitorId })
    .where((row) => row.and({ code, member }))
    .execute();
  return true;
}
