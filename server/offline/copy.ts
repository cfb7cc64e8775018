/**
 * The device's copy of its visitor's saves, and each thing that can happen to it, as pure functions. This is a stored
 * format: add to it, and change nothing.
 */
import * as v from 'valibot';
import { ServiceFailure } from '../services/failure.ts';
import type { Append, ListedDocument, Place, SavedDocument } from '../services/saves/contract.ts';

const KEPT_DOCUMENT = v.object({
  id: v.string(),
  kind: v.string(),
  events: v.array(v.unknown()),
  /** How many of the events the server is known to have. */
  stored: v.number(),
  /** The ids that this device's versions were given, when they could not be merged with another's. */
  forks: v.array(v.string()),
});

const KEPT_PLACE = v.object({ tab: v.string(), program: v.string(), state: v.unknown(), isStored: v.boolean() });

export const COPY = v.object({
  version: v.literal(1),
  /** The one used last comes last, as does the latest place. */
  documents: v.array(KEPT_DOCUMENT),
  places: v.array(KEPT_PLACE),
  /** The history, latest first. It reaches further back than the documents do. */
  listing: v.array(v.custom<ListedDocument>((entry) => v.is(v.object({ id: v.string(), title: v.string() }), entry))),
  list: v.nullable(v.object({ id: v.string(), isStored: v.boolean() })),
});

export type Copy = v.InferOutput<typeof COPY>;
export type KeptDocument = v.InferOutput<typeof KEPT_DOCUMENT>;
export type KeptPlace = v.InferOutput<typeof KEPT_PLACE>;

export const EMPTY_COPY: Copy = { version: 1, documents: [], places: [], listing: [], list: null };

/** The program, and the kind of document, that is kept at hand however long ago it was used. */
export const PRACTICE = 'study';

/** Of those that the server has too. Work that it has not got is never let go. */
export const MAX_KEPT_DOCUMENTS = 20;
const MAX_LISTED_DOCUMENTS = 200;
const MAX_KEPT_PLACES = 64;
/** A month of games and puzzles with no signal, several times over. */
const MAX_UNSENT_DOCUMENTS = 500;

export function hasUnsent({ stored, events }: KeptDocument): boolean {
  return stored < events.length;
}

export function documentIn({ documents }: Copy, id: string): KeptDocument | undefined {
  return documents.find((document) => document.id === id);
}

export function isUnsentIn(copy: Copy, id: string): boolean {
  const document = documentIn(copy, id);
  return document !== undefined && hasUnsent(document);
}

/** The tab's own place if it has one, or else the latest, as on the server. */
export function placeIn({ places }: Copy, tab: string, program: string | undefined): Place | null {
  const fitting = places.filter((place) => program === undefined || place.program === program);
  const found = fitting.findLast((place) => place.tab === tab) ?? fitting.at(-1);
  return found ? { program: found.program, state: found.state } : null;
}

export function withDocument(copy: Copy, document: KeptDocument): Copy {
  const documents = [...copy.documents.filter(({ id }) => id !== document.id), document];
  const surplus = documents.filter((each) => !hasUnsent(each) && each.kind !== PRACTICE).slice(0, -MAX_KEPT_DOCUMENTS);
  return { ...copy, documents: documents.filter((each) => !surplus.includes(each)) };
}

/** Changes a document without making it the latest. */
export function withAmended(copy: Copy, document: KeptDocument): Copy {
  return { ...copy, documents: copy.documents.map((each) => (each.id === document.id ? document : each)) };
}

export function withListing(copy: Copy, entries: readonly ListedDocument[]): Copy {
  const isKept = ({ id, kind }: ListedDocument, index: number): boolean =>
    index < MAX_LISTED_DOCUMENTS || kind === PRACTICE || isUnsentIn(copy, id);
  return { ...copy, listing: entries.filter(isKept) };
}

export function withListed(copy: Copy, { id, kind, summary }: Omit<Append, 'after' | 'events'>, nowMs: number): Copy {
  const createdAtMs = copy.listing.find((entry) => entry.id === id)?.createdAtMs ?? nowMs;
  const others = copy.listing.filter((entry) => entry.id !== id);
  return withListing(copy, [{ id, kind, ...summary, createdAtMs, updatedAtMs: nowMs }, ...others]);
}

/** Events made on this device. Like the server, it refuses them unless the document is as the program last saw it. */
export function withAppend(copy: Copy, append: Append, nowMs: number): Copy {
  const { id, kind, after } = append;
  const before = documentIn(copy, id) ?? { id, kind, events: [], stored: 0, forks: [] };
  if (before.events.length !== after) throw new ServiceFailure('conflict', 'This was changed in another tab.');
  if (!hasUnsent(before) && copy.documents.filter(hasUnsent).length >= MAX_UNSENT_DOCUMENTS)
    throw new ServiceFailure('quota', 'This device holds all that it can. Connect, so that it can be stored.');
  return withListed(withDocument(copy, { ...before, events: [...before.events, ...append.events] }), append, nowMs);
}

/** A document as the server has it. Unsent work stays as it is, to be reconciled when it is sent. */
export function withServerDocument(copy: Copy, { id, kind, events }: SavedDocument): Copy {
  if (isUnsentIn(copy, id)) return copy;
  const forks = documentIn(copy, id)?.forks ?? [];
  return withDocument(copy, { id, kind, events: [...events], stored: events.length, forks });
}

/** Events that the server has stored for a hosted process. They are left out if they do not follow on. */
export function withServerAppend(copy: Copy, append: Append, nowMs: number): Copy {
  const { id, kind, after } = append;
  const before = documentIn(copy, id)?.events ?? [];
  if (before.length !== after || isUnsentIn(copy, id)) return copy;
  return withListed(withServerDocument(copy, { id, kind, events: [...before, ...append.events] }), append, nowMs);
}

/** The server has taken an append. Another tab may have reconciled the document meanwhile. */
export function withSent(copy: Copy, { id, after, events }: Append): Copy {
  const document = documentIn(copy, id);
  const stored = after + events.length;
  const isSame = document?.stored === after && isEqual(document.events.slice(after, stored), events);
  return isSame ? withAmended(copy, { ...document, stored }) : copy;
}

export function without(copy: Copy, id: string): Copy {
  const isOther = (each: { id: string }): boolean => each.id !== id;
  return { ...copy, documents: copy.documents.filter(isOther), listing: copy.listing.filter(isOther) };
}

export function withPlace(copy: Copy, place: KeptPlace): Copy {
  if (isEqual(copy.places.at(-1), place)) return copy;
  const others = copy.places.filter(({ tab, program }) => tab !== place.tab || program !== place.program);
  return { ...copy, places: [...others, place].slice(-MAX_KEPT_PLACES) };
}

export function withPlaceSent(copy: Copy, sent: KeptPlace): Copy {
  return { ...copy, places: copy.places.map((place) => (isEqual(place, sent) ? { ...place, isStored: true } : place)) };
}

/** For plain data whose fields were written by the same code, and so in the same order. */
export function isEqual(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** JSON with one document's id in place of another's. */
export function renamed(json: string, from: string, to: string): string {
  return json.replaceAll(`"id":${JSON.stringify(from)}`, `"id":${JSON.stringify(to)}`);
}
