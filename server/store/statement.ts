import { sql } from 'kysely';
import type { Compilable, CompiledQuery, RawBuilder } from 'kysely';
import type { Db } from './schema.ts';

type Values = Record<string, string | number | null>;

/** Stands in a query for the value of that name. */
type Bind<V> = <Name extends keyof V & string>(name: Name) => RawBuilder<V[Name]>;

type Build<V, Row> = (db: Db, bind: Bind<V>) => Compilable<Row>;

/** Runs a query and gives its rows. To learn what a write touched, end it with `returning`. */
export type Statement<V, Row> = (db: Db, values: V) => Promise<Row[]>;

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
 *     const find = statement<{ id: string }>()((db, bind) => db.selectFrom('visitors').where('id', '=', bind('id')));
 */
export function statement<V extends Values>(): <Row>(build: Build<V, Row>) => Statement<V, Row> {
  return <Row>(build: Build<V, Row>): Statement<V, Row> => {
    const byDialect = new WeakMap<object, CompiledQuery<Row>>();
    const bind: Bind<V> = (name) => sql`${new Slot(name)}`;

    return async (db, values) => {
      const dialect = db.getExecutor().adapter;
      let compiled = byDialect.get(dialect);
      if (!compiled) {
        compiled = build(db, bind).compile();
        byDialect.set(dialect, compiled);
      }
      const parameters = compiled.parameters.map((given) => (given instanceof Slot ? values[given.name] : given));
      return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
    };
  };
}
