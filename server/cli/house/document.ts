/** A visitor's house rules, for each language. They are one document, which no history lists. */
import * as v from 'valibot';
import type { Services } from '../../services/contract.ts';
import { LANGUAGES, type Language } from '../../words/alphabet.ts';
import { HOUSE_CHANGE, withChange, type HouseChange, type HouseRules } from '../../words/house.ts';
import { beginDocument, extendDocument, loadDocument, type DocumentKind } from '../shell/document.ts';

export const HOUSE_ID = 'house';

const HOUSE_EVENT = v.variant('type', [
  v.object({ type: v.literal('house'), version: v.literal(1) }),
  v.object({ type: v.literal('change'), language: v.picklist(LANGUAGES), change: HOUSE_CHANGE }),
]);

type HouseEvent = v.InferOutput<typeof HOUSE_EVENT>;

export type Houses = { readonly [Each in Language]?: HouseRules | undefined };

function applyEvent(houses: Houses, event: HouseEvent): Houses {
  if (event.type === 'house') return houses;
  return { ...houses, [event.language]: withChange(houses[event.language], event.change) };
}

export const HOUSE: DocumentKind<HouseEvent, { readonly houses: Houses }> = {
  kind: 'house',
  noun: 'list of house words',
  event: HOUSE_EVENT,
  fold: (before, events) => ({ houses: events.reduce(applyEvent, before?.houses ?? {}) }),
  summarise: () => ({ title: 'House words', detail: '' }),
  merge: (_, ours) => ours.filter(({ type }) => type === 'change'),
};

export async function loadHouses(services: Services): Promise<Houses> {
  return (await loadDocument(HOUSE, HOUSE_ID, services))?.houses ?? {};
}

/** The document is read afresh, since another tab may have added to it. */
export async function storeChanges(
  language: Language,
  changes: readonly HouseChange[],
  services: Services,
): Promise<Houses> {
  const before =
    (await loadDocument(HOUSE, HOUSE_ID, services)) ?? beginDocument(HOUSE, HOUSE_ID, [{ type: 'house', version: 1 }]);
  const events = changes.map((change): HouseEvent => ({ type: 'change', language, change }));
  const { document, append } = extendDocument(HOUSE, before, events);
  await services.call('saves.save', { append });
  return document.houses;
}
