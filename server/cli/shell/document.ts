/** A saved document is a list of events that only grows. A program says what they are and what they add up to. */
import * as v from 'valibot';
import type { Services } from '../../services/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { Append, Summary } from '../../services/saves/contract.ts';

export interface DocumentKind<Event, Content> {
  /** The program that opens it from the history. */
  readonly kind: string;
  /** What a message calls it. */
  readonly noun: string;
  /** A stored format: add to it, and change nothing. The first event carries the version. */
  readonly event: v.GenericSchema<unknown, Event>;
  /** `before` is absent at the first event. Gives nothing if a document cannot begin so. */
  fold(before: Content | undefined, events: readonly Event[]): Content | undefined;
  /** Its entry in the history. */
  summarise(content: Content): Summary;
  /** An event without what differs when the same entry is made twice, such as the time. */
  essence?(event: Event): unknown;
  /**
   * Two devices each added to the first `common` events. Gives what to add after `theirs` to keep `ours` too, or
   * nothing if that is not certain.
   */
  merge?(theirs: readonly Event[], ours: readonly Event[], common: number): readonly Event[] | undefined;
}

export type Document<Event, Content> = Content & {
  readonly id: string;
  readonly storedEvents: number;
  /** Its first events wait here until there is something worth storing. */
  readonly unstored: readonly Event[];
};

function folded<Event, Content>(
  kind: DocumentKind<Event, Content>,
  before: Content | undefined,
  events: readonly Event[] | undefined,
): Content {
  const content = events && kind.fold(before, events);
  if (content) return content;
  throw new ServiceFailure('refused', `That ${kind.noun} was saved by a newer version of ScorePAD.`);
}

/** Nothing is stored until it is extended. */
export function beginDocument<Event, Content>(
  kind: DocumentKind<Event, Content>,
  id: string,
  events: readonly Event[],
): Document<Event, Content> {
  return { ...folded(kind, undefined, events), id, storedEvents: 0, unstored: events };
}

export function readDocument<Event, Content>(
  kind: DocumentKind<Event, Content>,
  id: string,
  stored: readonly unknown[],
): Document<Event, Content> {
  const parsed = v.safeParse(v.array(kind.event), stored);
  const content = folded(kind, undefined, parsed.success ? parsed.output : undefined);
  return { ...content, id, storedEvents: stored.length, unstored: [] };
}

/** Nothing if it was never stored, or has been deleted. */
export async function loadDocument<Event, Content>(
  kind: DocumentKind<Event, Content>,
  id: string,
  services: Services,
): Promise<Document<Event, Content> | undefined> {
  const stored = await services.call('saves.read', { id });
  return stored ? readDocument(kind, id, stored.events) : undefined;
}

/** The document with more events, and the `append` for an outcome to store them with. */
export function extendDocument<Event, Content>(
  kind: DocumentKind<Event, Content>,
  before: Document<Event, Content>,
  added: readonly Event[],
): { document: Document<Event, Content>; append: Append } {
  const { id, storedEvents } = before;
  const content = folded(kind, before, added);
  const events = [...before.unstored, ...added];
  return {
    document: { ...content, id, storedEvents: storedEvents + events.length, unstored: [] },
    append: { id, kind: kind.kind, after: storedEvents, events, summary: kind.summarise(content) },
  };
}
