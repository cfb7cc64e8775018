import type { Db, Tables } from './schema.ts';
import { statement, type Slots } from './statement.ts';

/** Eight programs in each of eight tabs. A tab whose place is dropped resumes from the visitor's latest. */
export const MAX_PLACES = 64;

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
    .onConflict((conflict) => conflict.columns(['visitor_id', 'tab', 'program']).doUpdateSet({ state, clock }))
    .returning(
      db
        .selectFrom('places as kept')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where('kept.visitor_id', '=', given.visitor_id)
        .where((row) => row.or([row('kept.tab', '!=', given.tab), row('kept.program', '!=', given.program)]))
        .as('others'),
    );
});

/** The oldest place that a later one in the same program can stand in for; failing that, the oldest of all. */
async function leastNeeded(db: Db, visitorId: string): Promise<Key | undefined> {
  const oldestFirst = await db
    .selectFrom('places')
    .select(['visitor_id', 'tab', 'program'])
    .where('visitor_id', '=', visitorId)
    .orderBy('clock')
    .execute();
  const latest = new Map(oldestFirst.map((place) => [place.program, place]));
  return oldestFirst.find((place) => latest.get(place.program) !== place) ?? oldestFirst[0];
}

/** The visitor's row must be locked. */
export async function putPlace(db: Db, place: Place): Promise<void> {
  const [stored] = await upsertPlace(db, place);
  if ((stored?.others ?? 0) < MAX_PLACES) return;
  const dropped = await leastNeeded(db, place.visitor_id);
  if (dropped)
    await db
      .deleteFrom('places')
      .where((row) => row.and(dropped))
      .execute();
}
