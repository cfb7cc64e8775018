import { deleteDocument, listDocuments } from '../../store/documents.ts';
import { setUsage } from '../../store/visitors.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers } from '../requests/handler.ts';
import { Watcher } from '../requests/watcher.ts';
import type { SAVES_METHODS, Summary } from './contract.ts';
import { announceChange, documentWatch, EVERY_DOCUMENT, readSaved } from './documents.ts';
import { MAX_LISTING_BYTES } from './limits.ts';
import { readPlace } from './places.ts';
import { SaveWriter } from './writer.ts';

export function savesHandlers(context: HostContext): Handlers<typeof SAVES_METHODS> {
  const { store, visitors } = context;
  const writer = new SaveWriter(context.quota);
  const watcher = new Watcher(store);
  visitors.onErase((writing, visitorId, by) => announceChange(writing, visitorId, EVERY_DOCUMENT, by));
  context.onStart(() => writer.rehearse());

  return {
    'saves.place': ({ program = '' }, { device, tab }) => store.read((db) => readPlace(db, { device, tab, program })),

    'saves.save': (request, requester) => writer.save(request, requester),

    async 'saves.read'({ id }, { device }) {
      const document = await readSaved(store, { device, id });
      return document && { id, ...document };
    },

    async 'saves.list'({ kind }, { device }) {
      const rows = await store.read((db) => listDocuments(db, device, kind, MAX_LISTING_BYTES));
      return rows.map((row) => ({
        id: row.id,
        kind: row.kind,
        ...(JSON.parse(row.summary) as Summary),
        createdAtMs: row.created_at_ms,
        updatedAtMs: row.updated_at_ms,
      }));
    },

    'saves.remove': ({ id }, requester) =>
      visitors.eraseIfKnown(requester, async (writing, visitor) => {
        const [removed] = await deleteDocument(writing.db, { visitorId: visitor.id, id });
        if (!removed) return;
        const freedBytes = removed.event_bytes + removed.listed_bytes;
        writing.charge(-freedBytes);
        await setUsage(writing.db, {
          visitorId: visitor.id,
          documentCount: visitor.document_count - 1,
          storedBytes: visitor.stored_bytes - freedBytes,
        });
        await announceChange(writing, visitor.id, id, requester);
      }),

    'saves.forget': (_request, requester) => visitors.forget(requester),

    async 'saves.watch'({ id }, requester) {
      if (id === null) watcher.stop(requester);
      else watcher.start(requester, documentWatch({ device: requester.device, id }, { topic: id, wakes: false }));
    },
  };
}
