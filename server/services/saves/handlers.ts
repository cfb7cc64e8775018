import * as v from 'valibot';
import { deleteDocument, listDocuments } from '../../store/documents.ts';
import { lockVisitor, setUsage } from '../../store/visitors.ts';
import type { HostContext } from '../host-context.ts';
import type { Handlers } from '../requests/handler.ts';
import { Watcher } from '../requests/watcher.ts';
import type { SavesContract, Summary } from './contract.ts';
import { announceChange, BY_ID, documentWatch, EVERY_DOCUMENT, loadDocument, NAME } from './documents.ts';
import { MAX_LISTING_BYTES } from './limits.ts';
import { readPlace } from './places.ts';
import { SAVE, SaveWriter } from './writer.ts';

export function savesHandlers(context: HostContext): Handlers<SavesContract> {
  const { store, visitors } = context;
  const writer = new SaveWriter(store);
  const watcher = new Watcher(store);
  visitors.onErase((writing, visitorId, by) => announceChange(writing, visitorId, EVERY_DOCUMENT, by));
  context.onStart(() => writer.rehearse());

  return {
    'saves.place': {
      schema: v.object({ program: v.optional(NAME) }),
      run: ({ program = '' }, { device, tab }) => store.read((db) => readPlace(db, { device, tab, program })),
    },

    'saves.save': {
      schema: SAVE,
      async run(request, requester) {
        await writer.save(request, requester);
        return null;
      },
    },

    'saves.read': {
      schema: BY_ID,
      async run({ id }, { device }) {
        const document = await loadDocument(store, { device, id });
        return document && { id, ...document };
      },
    },

    'saves.list': {
      schema: v.object({ kind: v.optional(NAME) }),
      async run({ kind }, { device }) {
        const rows = await store.read((db) => listDocuments(db, device, kind, MAX_LISTING_BYTES));
        return rows.map((row) => ({
          id: row.id,
          kind: row.kind,
          ...(JSON.parse(row.summary) as Summary),
          createdAtMs: row.created_at_ms,
          updatedAtMs: row.updated_at_ms,
        }));
      },
    },

    'saves.remove': {
      schema: BY_ID,
      run: ({ id }, requester) =>
        store.write(async (writing) => {
          const visitor = await lockVisitor(writing.db, requester.device, Date.now());
          if (!visitor) return null;
          const [removed] = await deleteDocument(writing.db, { visitorId: visitor.id, id });
          if (!removed) return null;
          await setUsage(writing.db, {
            visitorId: visitor.id,
            documentCount: visitor.document_count - 1,
            storedBytes: visitor.stored_bytes - removed.event_bytes - removed.listed_bytes,
          });
          await announceChange(writing, visitor.id, id, requester);
          return null;
        }),
    },

    'saves.forget': {
      schema: v.null(),
      async run(_request, requester) {
        await visitors.forget(requester);
        return null;
      },
    },

    'saves.watch': {
      schema: v.object({ id: v.nullable(NAME) }),
      async run({ id }, requester) {
        if (id === null) watcher.stop(requester);
        else watcher.start(requester, documentWatch({ device: requester.device, id }, { topic: id, wakes: false }));
        return null;
      },
    },
  };
}
