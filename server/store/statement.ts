import { sql, type Compilable, type CompiledQuery, type RawBuilder } from 'kysely';
import type { Db } from './schema.ts';

type Values = Record<string, string | number | null>;

/** What stands in a query for each of the values that it will be given. */
export type Slots<V> = { readonly [Name in keyof V]: RawBuilder<V[Name]> };

/** Runs a query and gives its rows. To learn what a write touched, end it with `returning`. */
type Statement<V, Row> = (db: Db, values: V) => Promise<Row[]>;

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/**
 * A Kysely query that is built and compiled once for each dialect, then run with new values. Building costs more than
 * SQLite takes to run it, and a visitor waits for several at every Enter.
 *
 *     const find = statement((db, { id }: Slots<{ id: string }>) => db.selectFrom('visitors').where('id', '=', id));
 */
export function statement<V extends Values, Row>(
  build: (db: Db, slots: Slots<V>) => Compilable<Row>,
): Statement<V, Row> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, values) => {
    const dialect = db.getExecutor().adapter;
    let compiled = byDialect.get(dialect);
    if (!compiled) {
      const slots = Object.fromEntries(Object.keys(values).map((name) => [name, sql`${new Slot(name)}`]));
      compiled = build(db, slots as Slots<V>).compile();
      byDialect.set(dialect, compiled);
    }
    const parameters = compiled.parameters.map((given) => (given instanceof Slot ? values[given.name] : given));
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
  };
}
