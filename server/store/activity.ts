/** Counts for the owner. Nothing is recorded for them: they are worked out from what is stored now. */
import { sql } from 'kysely';
import { DAY_MS } from '../time.ts';
import type { Db } from './schema.ts';

const dayOf = (column: string): ReturnType<typeof sql<number>> => sql<number>`${sql.ref(column)} / ${sql.lit(DAY_MS)}`;

/** A day is counted from 1970, in UTC. */
export interface Begun {
  readonly day: number;
  readonly count: number;
  readonly bytes: number;
}

export function documentsByDay(db: Db, sinceMs: number): Promise<(Begun & { kind: string })[]> {
  return db
    .selectFrom('documents')
    .select(['kind', dayOf('created_at_ms').as('day'), sql<number>`count(*)`.as('count')])
    .select(sql<number>`sum(event_bytes + listed_bytes)`.as('bytes'))
    .where('created_at_ms', '>=', sinceMs)
    .groupBy(['kind', 'day'])
    .execute();
}

export function tablesByDay(db: Db, sinceMs: number): Promise<Begun[]> {
  return db
    .selectFrom('game_tables')
    .innerJoin('table_appends', 'table_appends.code', 'game_tables.code')
    .select([dayOf('created_at_ms').as('day'), sql<number>`count(distinct game_tables.code)`.as('count')])
    .select(sql<number>`sum(octet_length(entries))`.as('bytes'))
    .where('created_at_ms', '>=', sinceMs)
    .groupBy('day')
    .execute();
}

/** Those who began or last changed a document that day, sat at a table that was played at, or last saved anything. */
export async function visitorsByDay(db: Db, sinceMs: number): Promise<Omit<Begun, 'bytes'>[]> {
  const since = (column: string): ReturnType<typeof sql> => sql`${sql.ref(column)} >= ${sinceMs}`;
  const counting = sql<Omit<Begun, 'bytes'>>`
    select day, count(*) as count from (
      select id, ${dayOf('used_at_ms')} as day from visitors where ${since('used_at_ms')}
      union select visitor_id, ${dayOf('created_at_ms')} from documents where ${since('created_at_ms')}
      union select visitor_id, ${dayOf('updated_at_ms')} from documents where ${since('updated_at_ms')}
      union select visitor_id, ${dayOf('at_ms')} from table_members join table_appends using (code)
        where ${since('at_ms')} and position >= member
    ) as visits group by day`;
  return (await counting.execute(db)).rows;
}

export function documentsByKind(db: Db): Promise<{ kind: string; count: number }[]> {
  return db
    .selectFrom('documents')
    .select(['kind', sql<number>`count(*)`.as('count')])
    .groupBy('kind')
    .execute();
}
