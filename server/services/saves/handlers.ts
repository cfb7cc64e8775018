import * as v from 'valibot';
import { deleteDocument, listDocuments, selectEvents } from '../../store/documents.ts';
import type { Store } from '../../store/store.ts';
import { lockVisitor, setUsage } from '../../store/visitors.ts';
import type { Handlers, HostContext } from '../requests/handler.ts';
import type { SavesContract, Summary } from './contract.ts';
import { MAX_LIST_BYTES } from './limits.ts';
import { readPlace } from './places.ts';
import { Saver } from './saver.ts';
import { announceChange, EVERY_DOCUMENT, Watches } from './news.ts';

export const NAME = v.pipe(v.string(), v.regex(/^[A-Za-z0-9_:.-]{1,64}$/));

const SAVE = v.object({
  place: v.optional(v.object({ program: NAME, state: v.optional(v.unknown(), null) })),
  append: v.optional(
    v.object({
      id: NAME,
      kind: NAME,
      after: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
      events: v.array(v.unknown()),
      summary: v.object({ title: v.string(), detail: v.string(), facts: v.optional(v.unknown()) }),
    }),
  ),
  list: v.optional(v.pipe(v.string(), v.maxLength(256))),
  ifKnown: v.optional(v.boolean()),
});

/** Null unless it is this device's visitor's. */
export async function readDocument(
  store: Store,
  device: string,
  id: string,
): Promise<SavesContract['saves.read']['reply']> {
  const rows = await store.read((db) => selectEvents(db, { device, id }));
  if (!rows[0]) return null;
  return { id, kind: rows[0].kind, events: rows.flatMap((row) => JSON.parse(row.events ?? '[]') as unknown[]) };
}

export function savesHandlers(context: HostContext): Handlers<SavesContract> {
  const { store, visitors } = context;
  const saver = new Saver(store);
  const watches = new Watches(store);
  visitors.onErase((writing, visitorId, by) => announceChange(writing, visitorId, EVERY_DOCUMENT, by));
  context.onStart(() => saver.rehearse((request) => v.parse(SAVE, request)));

  return {
    'saves.place': {
      schema: v.object({ program: v.optional(NAME) }),
      run: ({ program = '' }, { device, tab }) => store.read((db) => readPlace(db, { device, tab, program })),
    },

    'saves.save': {
      schema: SAVE,
      async run(request, client) {
        await saver.save(request, client);
        return null;
      },
    },

    'saves.read': {
      schema: v.object({ id: NAME }),
      run: ({ id }, { device }) => readDocument(store, device, id),
    },

    'saves.list': {
      schema: v.object({ kind: v.optional(NAME) }),
      async run({ kind }, { device }) {
        const rows = await store.read((db) => listDocuments(db, device, kind, MAX_LIST_BYTES));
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
      schema: v.object({ id: NAME }),
      run: ({ id }, client) =>
        store.write(async (writing) => {
          const visitor = await lockVisitor(writing.db, client.device, Date.now());
          if (!visitor) return null;
          const [removed] = await deleteDocument(writing.db, { visitorId: visitor.id, id });
          if (!removed) return null;
          await setUsage(writing.db, {
            visitorId: visitor.id,
            documentCount: visitor.document_count - 1,
            storedBytes: visitor.stored_bytes - removed.event_bytes - removed.listed_bytes,
          });
          await announceChange(writing, visitor.id, id, client);
          return null;
        }),
    },

    'saves.forget': {
      schema: v.null(),
      async run(_request, client) {
        await visitors.forget(client);
        return null;
      },
    },

    'saves.watch': {
      schema: v.object({ id: v.nullable(NAME) }),
      async run({ id }, client) {
        watches.set(client, id);
        return null;
      },
    },
  };
}
