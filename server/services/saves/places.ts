/** Where a visitor is in each program, and the word list that follows them into all of them. */
import { putPlace, selectPlace } from '../../store/places.ts';
import type { Db } from '../../store/schema.ts';
import { installed } from '../../words/installed.ts';
import type { Place } from './contract.ts';

/**
 * The word list is stored as one more place, so it belongs to the visitor and goes when they do. No tab or program can
 * have these names, and every real place is later.
 */
const CHOSEN_LIST = { tab: '*', program: '*list', clock: 0 };

/** Gives the bytes that this adds to the store. */
export function putChosenList(db: Db, visitorId: string, list: string): Promise<number> {
  return putPlace(db, { ...CHOSEN_LIST, visitor_id: visitorId, state: JSON.stringify(list) });
}

/** An empty `program` means the one used last. */
export async function readPlace(
  db: Db,
  asked: { device: string; tab: string; program: string },
): Promise<{ place: Place | null; list: string | null }> {
  const [[place], [chosen]] = await Promise.all([
    selectPlace(db, asked),
    selectPlace(db, { ...asked, ...CHOSEN_LIST }),
  ]);
  const isReal = place && place.program !== CHOSEN_LIST.program;
  return {
    place: isReal ? { program: place.program, state: JSON.parse(place.state) as unknown } : null,
    list: (chosen && installed.find(JSON.parse(chosen.state) as string)?.id) ?? null,
  };
}
