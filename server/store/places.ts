import { sql } from 'kysely';
import type { Db, Tables } from './schema.ts';
import { statement, type Slots } from './statement.ts';

/** Eight programs in each of eight tabs. A tab whose place is dropped resumes from the visitor's latest. */
export const MAX_PLACES = 64;
/** A place's key at its longest, in the row and again in the index. */
const PLACE_OVERHEAD_BYTES = 300;

type Place = Tables['places'];
type Key = Pick<Place, 'visitor_id' | 'tab' | 'program'>;

/** The tab's own place if it has one, else the latest. An empty `program` means any. */
export const selectPlace = statement((db, given: Slots<{ device: string; tab: string; program: string }>) =>
  db
    .selectFrom('devices')
    .innerJoin('places', 'places.visitor_id', 'devices.visitor_id')
    .select(['program', 'state'])
    .where('secret_hash', '=', given.device)
    .where((row) => row.or([row(given.program, '=', ''), row('program', '=', given.program)]))
    .orderBy((row) => row('tab', '=', given.tab), 'desc')
    .orderBy('clock', 'desc')
    .limit(1),
);

const upsertPlace = statement((db, given: Slots<Place>) => {
  const { state, clock } = given;
  return db
    .insertInto('places')
    .values(given)
    .onConflict((conflict) => conflict.columns(['visitor_id', 'tab', 'program']).doUpdateSet({ state, clock }));
});

const STATE_BYTES = sql<number>`octet_length(state)`.as('bytes');

const selectSize = statement((db, key: Slots<Key>) =>
  db
    .selectFrom('places')
    .select(STATE_BYTES)
    .where((row) => row.and(key)),
);

/** The oldest place that a later one in the same program can stand in for; failing that, the oldest of all. */
async function oneTooMany(db: Db, visitorId: string): Promise<(Key & { bytes: number }) | undefined> {
  const oldestFirst = await db
    .selectFrom('places')
    .select(['visitor_id', 'tab', 'program', STATE_BYTES])
    .where('visitor_id', '=', visitorId)
    .orderBy('clock')
    .execute();
  if (oldestFirst.length <= MAX_PLACES) return undefined;
  const latest = new Map(oldestFirst.map((place) => [place.program, place]));
  return oldestFirst.find((place) => latest.get(place.program) !== place) ?? oldestFirst[0];
}

/** Gives the bytes that this adds to the store. The visitor's row must be locked. */
export async function putPlace(db: Db, place: Place): Promise<number> {
  const { visitor_id, tab, program } = place;
  const [replaced] = await selectSize(db, { visitor_id, tab, program });
  await upsertPlace(db, place);
  const bytes = Buffer.byteLength(place.state);
  if (replaced) return bytes - replaced.bytes;

  const excess = await oneTooMany(db, visitor_id);
  if (!excess) return bytes + PLACE_OVERHEAD_BYTES;
  const { bytes: droppedBytes, ...dropped } = excess;
  await db
    .deleteFrom('places')
    .where((row) => row.and(dropped))
    .execute();
  return bytes - droppedBytes;
}
