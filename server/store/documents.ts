import type { Db, Tables } from './schema.ts';
import { statement, type Slots } from './statement.ts';

type Key = { visitorId: string; id: string };

export const selectDocument = statement((db, given: Slots<Key>) =>
  db
    .selectFrom('documents')
    .select(['kind', 'event_count', 'event_bytes', 'listed_bytes'])
    .where('visitor_id', '=', given.visitorId)
    .where('id', '=', given.id),
);

/** An existing document keeps its kind and the time it was made. */
export const upsertDocument = statement((db, row: Slots<Omit<Tables['documents'], 'created_at_ms'>>) => {
  const { visitor_id: _visitorId, id: _id, kind: _kind, ...changes } = row;
  return db
    .insertInto('documents')
    .values({ ...row, created_at_ms: row.updated_at_ms })
    .onConflict((conflict) => conflict.columns(['visitor_id', 'id']).doUpdateSet(changes));
});

export const insertAppend = statement((db, row: Slots<Tables['appends']>) => db.insertInto('appends').values(row));

export const selectAppend = statement((db, key: Slots<Omit<Tables['appends'], 'events'>>) =>
  db
    .selectFrom('appends')
    .select('events')
    .where((row) => row.and(key)),
);

/** A row for each append, in order; one row with no events for an empty document; none if there is no document. */
export const selectEvents = statement((db, given: Slots<{ device: string; id: string }>) =>
  db
    .selectFrom('devices')
    .innerJoin('documents', 'documents.visitor_id', 'devices.visitor_id')
    .leftJoin('appends', (join) =>
      join.onRef('appends.visitor_id', '=', 'documents.visitor_id').onRef('appends.document_id', '=', 'documents.id'),
    )
    .select(['documents.kind', 'appends.events'])
    .where('devices.secret_hash', '=', given.device)
    .where('documents.id', '=', given.id)
    .orderBy('appends.first_event'),
);

export const deleteDocument = statement((db, given: Slots<Key>) =>
  db
    .deleteFrom('documents')
    .where('visitor_id', '=', given.visitorId)
    .where('id', '=', given.id)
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
