import { insertAppend, selectAppend, selectDocument, upsertDocument } from '../../store/documents.ts';
import type { Db } from '../../store/schema.ts';
import { setUsage } from '../../store/visitors.ts';
import type { Visitor } from '../../store/visitors.ts';
import { ServiceFailure } from '../failure.ts';
import type { Append } from './contract.ts';
import * as limits from './limits.ts';

/** An append as it is stored. */
export interface EncodedAppend {
  readonly id: string;
  readonly kind: string;
  readonly after: number;
  readonly count: number;
  readonly events: string;
  readonly summary: string;
}

export function encodeWithin(value: unknown, maxBytes: number): string {
  let json: string;
  try {
    json = JSON.stringify(value ?? null);
  } catch {
    throw new ServiceFailure('refused', 'That cannot be saved, because it is not plain data.');
  }
  if (Buffer.byteLength(json) > maxBytes) {
    throw new ServiceFailure('refused', `That is too large to save: the limit is ${maxBytes / 1024} KB at a time.`);
  }
  return json;
}

export function encodeAppend({ id, kind, after, events, summary }: Append): EncodedAppend {
  return {
    id,
    kind,
    after,
    count: events.length,
    events: encodeWithin(events, limits.MAX_APPEND_BYTES),
    summary: encodeWithin(summary, limits.MAX_SUMMARY_BYTES),
  };
}

/** Whether the document already holds these very events at this position. */
export async function holdsAppend(db: Db, visitorId: string, append: EncodedAppend): Promise<boolean> {
  const [stored] = await selectAppend(db, { visitorId, id: append.id, firstEvent: append.after });
  return stored?.events === append.events;
}

/** Adds the events, within the visitor's quota. Their row must be locked. */
export async function writeAppend(db: Db, visitor: Visitor, append: EncodedAppend, nowMs: number): Promise<void> {
  const { id, kind, after, count, events, summary } = append;
  const [before] = await selectDocument(db, { visitorId: visitor.id, id });
  if ((before?.event_count ?? 0) !== after) {
    throw new ServiceFailure('conflict', 'This was changed in another tab or on another device.');
  }
  if (before && before.kind !== kind) throw new ServiceFailure('refused', 'Another program has saved under that name.');

  const addedBytes = count > 0 ? Buffer.byteLength(events) + limits.APPEND_OVERHEAD_BYTES : 0;
  const eventBytes = (before?.event_bytes ?? 0) + addedBytes;
  if (after + count > limits.MAX_DOCUMENT_EVENTS || eventBytes > limits.MAX_DOCUMENT_BYTES) {
    throw new ServiceFailure('quota', 'This one is full. Start a new one; this one stays in /history.');
  }

  const listedBytes = Buffer.byteLength(summary) + id.length + kind.length + limits.LISTED_OVERHEAD_BYTES;
  const storedBytes = visitor.stored_bytes + addedBytes + listedBytes - (before?.listed_bytes ?? 0);
  const documentCount = visitor.document_count + (before ? 0 : 1);
  if (documentCount > limits.MAX_DOCUMENTS || storedBytes > limits.MAX_VISITOR_BYTES) {
    throw new ServiceFailure('quota', 'Your history is full. Delete something in /history, then try again.');
  }

  await upsertDocument(db, {
    visitor_id: visitor.id,
    id,
    kind,
    summary,
    event_count: after + count,
    event_bytes: eventBytes,
    listed_bytes: listedBytes,
    updated_at_ms: nowMs,
    clock: visitor.clock,
  });
  if (count > 0) await insertAppend(db, { visitorId: visitor.id, id, firstEvent: after, events });
  await setUsage(db, { visitorId: visitor.id, documentCount, storedBytes });
}
