import type { Db, Tables } from './schema.ts';
import { statement } from './statement.ts';

type Key = { visitorId: string; id: string };

export const selectDocument = statement<Key>()((db, bind) =>
  db
    .selectFrom('documents')
    .select(['kind', 'event_count', 'event_bytes', 'listed_bytes'])
    .where('visitor_id', '=', bind('visitorId'))
    .where('id', '=', bind('id')),
);

/** An existing document keeps its kind and the time it was made. */
export const upsertDocument = statement<Omit<Tables['documents'], 'created_at_ms'>>()((db, bind) => {
  const changes = {
    summary: bind('summary'),
    event_count: bind('event_count'),
    event_bytes: bind('event_bytes'),
    listed_bytes: bind('listed_bytes'),
    updated_at_ms: bind('updated_at_ms'),
    clock: bind('clock'),
  };
  return db
    .insertInto('documents')
    .values({
      visitor_id: bind('visitor_id'),
      id: bind('id'),
      kind: bind('kind'),
      created_at_ms: bind('updated_at_ms'),
      ...changes,
    })
    .onConflict((conflict) => conflict.columns(['visitor_id', 'id']).doUpdateSet(changes));
});

export const insertAppend = statement<Key & { firstEvent: number; events: string }>()((db, bind) =>
  db.insertInto('appends').values({
    visitor_id: bind('visitorId'),
    document_id: bind('id'),
    first_event: bind('firstEvent'),
    events: bind('events'),
  }),
);

export const selectAppend = statement<Key & { firstEvent: number }>()((db, bind) =>
  db
    .selectFrom('appends')
    .select('events')
    .where('visitor_id', '=', bind('visitorId'))
    .where('document_id', '=', bind('id'))
    .where('first_event', '=', bind('firstEvent')),
);

/** A row for each append, in order; one row with no events for an empty document; none if there is no document. */
export const selectEvents = statement<{ device: string; id: string }>()((db, bind) =>
  db
    .selectFrom('devices')
    .innerJoin('documents', 'documents.visitor_id', 'devices.visitor_id')
    .leftJoin('appends', (join) =>
      join.onRef('appends.visitor_id', '=', 'documents.visitor_id').onRef('appends.document_id', '=', 'documents.id'),
    )
    .select(['documents.kind', 'appends.events'])
    .where('devices.secret_hash', '=', bind('device'))
    .where('documents.id', '=', bind('id'))
    .orderBy('appends.first_event'),
);

export const deleteDocument = statement<Key>()((db, bind) =>
  db
    .deleteFrom('documents')
    .where('visitor_id', '=', bind('visitorId'))
    .where('id', '=', bind('id'))
    .returning(['event_bytes', 'listed_bytes']),
);

export type Listed = Pick<Tables['documents'], 'id' | 'kind' | 'summary' | 'created_at_ms' | 'updated_at_ms'>;

/** The most recently changed documents, as many as fit in `maxBytes`. */
export function listDocuments(db: Db, device: string, kind: string | undefined, maxBytes: number): Promise<Listed[]> {
  let owned = db
    .selectFrom('devices')
    .innerJoin('documents', 'documents.visitor_id', 'devices.visitor_id')
    .where('secret_hash', '=', device)
    .selectAll('documents')
    .select(({ fn }) =>
      fn
        .sum<number>('listed_bytes')
        .over((over) => over.orderBy('clock', 'desc'))
        .as('running_bytes'),
    );
  if (kind !== undefined) owned = owned.where('kind', '=', kind);

  return db
    .selectFrom(owned.as('owned'))
    .select(['id', 'kind', 'summary', 'created_at_ms', 'updated_at_ms'])
    .where('running_bytes', '<=', maxBytes)
    .orderBy('clock', 'desc')
    .execute();
}
