import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import pg from 'pg';
import { errorCode, messageOf, StoreUnavailable } from './errors.ts';

/** With the listener that makes five, so four instances fit the 20 connections of Heroku's smallest plan. */
const MAX_POOLED_CONNECTIONS = 4;
/** Longer than a turn at the table, so that the next score does not wait for a new connection. */
const IDLE_CONNECTION_MS = 5 * 60_000;

const DISK_FULL = '53100';
/** Bad data, a broken constraint, a statement after an error, bad SQL. Lacking a privilege (42501) is not a bug. */
const BUG = /^(22|23|25P02|42(?!501))/;

function translate(error: unknown): unknown {
  if (error instanceof pg.DatabaseError && BUG.test(errorCode(error))) return error;
  return new StoreUnavailable(errorCode(error) === DISK_FULL ? 'full' : 'down', messageOf(error));
}

/** Ends a connection without waiting for a goodbye that a dead peer would never send. */
export function hangUp(client: pg.Client): void {
  void client.end();
  client.connection.stream.destroy();
}

class PooledConnection implements DatabaseConnection {
  readonly client: pg.PoolClient;
  /** Whether the server's side of it is unknown. It is then dropped, which also rolls back. */
  lost = false;

  constructor(client: pg.PoolClient) {
    this.client = client;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      const { rows, rowCount } = await this.client.query(sql, [...parameters]);
      return { rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      const translated = translate(error);
      this.lost ||= translated instanceof StoreUnavailable;
      throw translated;
    }
  }

  streamQuery(): never {
    throw new Error('The store does not stream queries');
  }
}

/** Kysely's own driver waits a second timeout to roll back on a silent connection, or returns it to the pool. */
export class PostgresDriver implements Driver {
  readonly #pool: pg.Pool;
  readonly #clients = new Set<pg.PoolClient>();

  constructor(settings: pg.ClientConfig) {
    this.#pool = new pg.Pool({ ...settings, max: MAX_POOLED_CONNECTIONS, idleTimeoutMillis: IDLE_CONNECTION_MS });
    // An unheard error event would end the process. The query that meets the broken connection reports it.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => {
      this.#clients.add(client);
      client.on('error', () => {}).on('end', () => this.#clients.delete(client));
    });
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<PooledConnection> {
    try {
      return new PooledConnection(await this.#pool.connect());
    } catch (error) {
      throw new StoreUnavailable('down', messageOf(error));
    }
  }

  async releaseConnection({ client, lost }: PooledConnection): Promise<void> {
    client.release(lost);
    if (lost) hangUp(client);
  }

  async beginTransaction(connection: PooledConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin'));
  }

  async commitTransaction(connection: PooledConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(connection: PooledConnection): Promise<void> {
    if (!connection.lost) await connection.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy(): Promise<void> {
    await this.#pool.end();
    for (const client of this.#clients) hangUp(client);
  }
}
