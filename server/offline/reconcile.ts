/** What becomes of a document that changed on the server while this device had unsent events for it. */
import * as v from 'valibot';
import type { DocumentKind } from '../cli/shell/document.ts';
import type { SavedDocument } from '../services/saves/contract.ts';
import {
  documentIn,
  hasUnsent,
  isEqual,
  renamed,
  withAmended,
  withDocument,
  withListed,
  withListing,
  type Copy,
  type KeptDocument,
} from './copy.ts';

/**
 * `same`: one side only lacked the other's latest events. `merged`: both had new ones, and they fit together.
 * `forked`: they do not, so this device's version is now a document of its own. `restored`: it had been deleted.
 */
export type Resolution = 'same' | 'merged' | 'forked' | 'restored';

export interface Reconciling {
  readonly id: string;
  readonly theirs: SavedDocument | null;
  /** Absent for a kind that this release does not know. */
  readonly kind: DocumentKind<unknown, unknown> | undefined;
  readonly forkId: string;
  readonly nowMs: number;
}

function forked(copy: Copy, ours: KeptDocument, theirs: SavedDocument, forkId: string): Copy {
  const { id } = ours;
  const events = [...theirs.events];
  const replaced = withAmended(copy, { ...ours, events, stored: events.length, forks: [...ours.forks, forkId] });
  const both = withDocument(replaced, { ...ours, id: forkId, stored: 0, forks: [] });
  const listing = copy.listing.flatMap((entry) => (entry.id === id ? [{ ...entry, id: forkId }, entry] : entry));
  const places = copy.places.map((place) => {
    const state: unknown = JSON.parse(renamed(JSON.stringify(place.state), id, forkId));
    return isEqual(state, place.state) ? place : { ...place, state, isStored: false };
  });
  return { ...withListing(both, listing), places };
}

/**
 * The result is kept before anything more is sent, and begins with the server's events. So if a reply is lost, the next
 * attempt finds its own events on the server as a common start, and sends none of them twice.
 */
export function reconcile(copy: Copy, { id, theirs, kind, forkId, nowMs }: Reconciling): [Copy, Resolution] {
  const ours = documentIn(copy, id);
  if (!ours || !hasUnsent(ours)) return [copy, 'same'];
  if (!theirs) return [withAmended(copy, { ...ours, stored: 0 }), ours.stored > 0 ? 'restored' : 'same'];

  const read = (events: readonly unknown[]): unknown[] | undefined => {
    const parsed = kind && v.safeParse(v.array(kind.event), events);
    return parsed?.success ? parsed.output : undefined;
  };
  const [own, other] = [read(ours.events), theirs.kind === ours.kind ? read(theirs.events) : undefined];
  if (!kind || !own || !other) return [forked(copy, ours, theirs, forkId), 'forked'];

  const essence = (event: unknown): unknown => kind.essence?.(event) ?? event;
  const differsAt = own.findIndex((event, at) => at >= other.length || !isEqual(essence(event), essence(other[at])));
  const common = differsAt < 0 ? own.length : differsAt;
  const isDiverged = common < own.length && common < other.length;
  const added = isDiverged ? kind.merge?.(other, own.slice(common), common) : ours.events.slice(common);
  const content = added && kind.fold(undefined, [...other, ...(isDiverged ? added : own.slice(common))]);
  if (!added || content === undefined) return [forked(copy, ours, theirs, forkId), 'forked'];

  const amended = withAmended(copy, { ...ours, events: [...theirs.events, ...added], stored: theirs.events.length });
  const summary = kind.summarise(content);
  return [withListed(amended, { id, kind: ours.kind, summary }, nowMs), isDiverged ? 'merged' : 'same'];
}
