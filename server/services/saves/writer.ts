import * as v from 'valibot';
import { insertAppend, selectAppend, selectDocument, upsertDocument } from '../../store/documents.ts';
import { StoreUnavailable } from '../../store/errors.ts';
import { putPlace } from '../../store/places.ts';
import type { Db } from '../../store/schema.ts';
import { setUsage, type Visitor } from '../../store/visitors.ts';
import type { ServiceRequest } from '../contract.ts';
import { refuse, ServiceFailure } from '../failure.ts';
import type { Charging, Quota } from '../quota.ts';
import type { Requester } from '../requests/handler.ts';
import { SAVES_METHODS, type Append } from './contract.ts';
import { announceChange } from './documents.ts';
import * as limits from './limits.ts';
import { putChosenList } from './places.ts';

type Save = ServiceRequest<'saves.save'>;

function encodeWithin(value: unknown, maxBytes: number): string {
  let json: string;
  try {
    json = JSON.stringify(value ?? null);
  } catch {
    refuse('That cannot be saved, because it is not plain data.');
  }
  if (Buffer.byteLength(json) > maxBytes) {
    refuse(`That is too large to save: the limit is ${maxBytes / 1024} KB at a time.`);
  }
  return json;
}

/** Adds the events, within the visitor's quota. Their row must be locked. */
async function writeAppend(writing: Charging, visitor: Visitor, append: Append): Promise<void> {
  const { db } = writing;
  const { id, kind, after } = append;
  const count = append.events.length;
  const events = encodeWithin(append.events, limits.MAX_APPEND_BYTES);
  const summary = encodeWithin(append.summary, limits.MAX_SUMMARY_BYTES);
  const [before] = await selectDocument(db, { visitorId: visitor.id, id });
  if ((before?.event_count ?? 0) !== after) {
    throw new ServiceFailure('conflict', 'This was changed in another tab or on another device.');
  }
  if (before && before.kind !== kind) refuse('Another program has saved under that name.');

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

  writing.charge(storedBytes - visitor.stored_bytes, { starts: !before });
  await upsertDocument(db, {
    visitor_id: visitor.id,
    id,
    kind,
    summary,
    event_count: after + count,
    event_bytes: eventBytes,
    listed_bytes: listedBytes,
    updated_at_ms: Date.now(),
    clock: visitor.clock,
  });
  if (count > 0) await insertAppend(db, { visitor_id: visitor.id, document_id: id, first_event: after, events });
  await setUsage(db, { visitorId: visitor.id, documentCount, storedBytes });
}

/** Carries out `saves.save`, the request that a visitor waits for at every Enter. */
export class SaveWriter {
  readonly #quota: Quota;
  /**
   * Where each connection last added events. It may have been told of a failure though they were committed, so the same
   * events sent there again are a success: a conflict would lead its program to enter the score twice.
   */
  readonly #lastAdded = new WeakMap<Requester, Pick<Append, 'id' | 'after'>>();

  constructor(quota: Quota) {
    this.#quota = quota;
  }

  async save(save: Save, requester: Requester): Promise<void> {
    if (save.place || save.append || save.list)
      await this.#quota.write(requester, (writing) => this.#write(writing, save, requester));
  }

  /** Makes two saves and rolls them back, so that the first real one finds its code and its queries compiled. */
  async rehearse(): Promise<void> {
    const rollBack = new Error('rehearsal');
    const closed = AbortSignal.abort();
    const requester: Requester = { id: '', device: 'rehearsal', tab: '', address: '', notify() {}, closed };
    try {
      await this.#quota.write(requester, async (writing) => {
        for (const after of [0, 1]) {
          const append = { id: 'pad', kind: 'pad', after, events: [{}], summary: { title: '', detail: '' } };
          const save = v.parse(SAVES_METHODS['saves.save'].request, { place: { program: 'pad', state: {} }, append });
          await this.#write(writing, save, requester);
        }
        throw rollBack;
      });
    } catch (error) {
      const isExpected = error === rollBack || error instanceof StoreUnavailable || error instanceof ServiceFailure;
      if (!isExpected) throw error;
    }
  }

  async #write(writing: Charging, { place, append, list, ifKnown }: Save, requester: Requester): Promise<void> {
    const { db } = writing;
    const visitor = await (ifKnown ? writing.findVisitor() : writing.claimVisitor());
    if (!visitor) return;

    if (place) {
      const state = encodeWithin(place.state, limits.MAX_PLACE_BYTES);
      const key = { visitor_id: visitor.id, tab: requester.tab, program: place.program };
      writing.charge(await putPlace(db, { ...key, state, clock: visitor.clock }));
    }
    if (list) writing.charge(await putChosenList(db, visitor.id, list));
    if (!append || (await this.#isStored(db, visitor.id, append, requester))) return;
    await writeAppend(writing, visitor, append);
    await announceChange(writing, visitor.id, append.id, requester);
    if (append.events.length > 0) this.#lastAdded.set(requester, { id: append.id, after: append.after });
  }

  async #isStored(db: Db, visitorId: string, { id, after, events }: Append, requester: Requester): Promise<boolean> {
    const last = this.#lastAdded.get(requester);
    if (last?.id !== id || last.after !== after) return false;
    const [stored] = await selectAppend(db, { visitor_id: visitorId, document_id: id, first_event: after });
    return stored?.events === encodeWithin(events, limits.MAX_APPEND_BYTES);
  }
}
