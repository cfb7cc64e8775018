import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import pg from 'pg';
import { errorCode, messageOf, StoreUnavailable } from './errors.ts';
import type { PostgresConnector } from './postgres-connector.ts';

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
      // Several statements in one text, as when a transaction begins, have no rows of their own.
      return { rows: (rows ?? []) as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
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
  readonly #connector: PostgresConnector;
  readonly #begin: string;
  /** One for each way of connecting that has been tried. Only the way that works has any connections. */
  readonly #pools = new Map<pg.ClientConfig, pg.Pool>();
  readonly #clients = new Set<pg.PoolClient>();

  /** `begin` is the SQL that starts a transaction. */
  constructor(connector: PostgresConnector, begin: string) {
    this.#connector = connector;
    this.#begin = begin;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<PooledConnection> {
    try {
      return new PooledConnection(await this.#connector.connect((settings) => this.#poolFor(settings).connect()));
    } catch (error) {
      throw new StoreUnavailable('down', messageOf(error));
    }
  }

  async releaseConnection({ client, lost }: PooledConnection): Promise<void> {
    client.release(lost);
    if (lost) hangUp(client);
  }

  async beginTransaction(connection: PooledConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(this.#begin));
  }

  async commitTransaction(connection: PooledConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(connection: PooledConnection): Promise<void> {
    if (!connection.lost) await connection.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy(): Promise<void> {
    for (const pool of this.#pools.values()) await pool.end();
    for (const client of this.#clients) hangUp(client);
  }

  #poolFor(settings: pg.ClientConfig): pg.Pool {
    const known = this.#pools.get(settings);
    if (known) return known;
    const pool = new pg.Pool({ ...settings, max: MAX_POOLED_CONNECTIONS, idleTimeoutMillis: IDLE_CONNECTION_MS });
    // An unheard error event would end the process. The query that meets the broken connection reports it.
    pool.on('error', () => {});
    pool.on('connect', (client) => {
      this.#clients.add(client);
      client.on('error', () => {}).on('end', () => this.#clients.delete(client));
    });
    this.#pools.set(settings, pool);
    return pool;
  }
}
