import { Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from 'kysely';
import type { Backend, Log, Message } from './backend.ts';
import { ownTables } from './catalogue.ts';
import { PostgresConnector } from './postgres-connector.ts';
import { PostgresDriver } from './postgres-driver.ts';
import { formatPayload, NOTIFY_CHANNEL, PostgresListener } from './postgres-listener.ts';
import { BEGIN_WITH_TIMEOUTS, postgresSettings } from './postgres-settings.ts';
import { liveBytes } from './postgres-size.ts';
import type { Db, Tables } from './schema.ts';
import type { Subscribers } from './subscribers.ts';

/** Any number will do, as long as every release uses the same one. */
const SCHEMA_LOCK = 0x5c07e9ad;

async function notify(db: Db, messages: readonly Message[]): Promise<void> {
  const payloads = messages.map(formatPayload);
  await sql`select pg_notify(${NOTIFY_CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(db);
}

function connectedBy(driver: PostgresDriver): Db {
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (inspected) => new PostgresIntrospector(inspected),
    },
  });
}

function backendOn(db: Db): Backend {
  return {
    name: 'postgres',
    variable: 'DATABASE_URL',
    db,
    async lockSchema(transaction) {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },
    async lockTables(transaction, names) {
      for (const name of names) await sql`lock table ${sql.table(name)} in exclusive mode`.execute(transaction);
    },
    transact: (work) =>
      db.transaction().execute(async (transaction) => {
        const outbox: Message[] = [];
        const result = await work(transaction, outbox);
        if (outbox.length > 0) await notify(transaction, outbox);
        return result;
      }),
    snapshot: (work) =>
      db.transaction().execute(async (transaction) => {
        await sql`set transaction isolation level repeatable read, read only`.execute(transaction);
        return work(transaction);
      }),
    measure: async () => ({ usedBytes: await liveBytes(db), roomBytes: Infinity }),
    withLastRoom: (work) => work(),
    freeBytes: () => undefined,
    tend: async () => {},
    async settle() {
      for (const { name } of await ownTables(db)) await sql`analyze ${sql.table(name)}`.execute(db);
    },
    close: () => db.destroy(),
  };
}

/** For work on the whole store, which nobody is waiting at a prompt for: it has no time limits, and hears nothing. */
export function openPostgresForUpkeep(databaseUrl: string): Backend {
  const ways = postgresSettings(databaseUrl).map((way) => ({ ...way, query_timeout: undefined }));
  return backendOn(connectedBy(new PostgresDriver(new PostgresConnector(ways), 'begin')));
}

export async function openPostgres(
  { databaseUrl, directUrl }: { databaseUrl: string; directUrl: string | undefined },
  subscribers: Subscribers,
  log: Log,
): Promise<Backend> {
  const connector = new PostgresConnector(postgresSettings(databaseUrl));
  const direct = directUrl ? new PostgresConnector(postgresSettings(directUrl, 'DATABASE_DIRECT_URL')) : connector;
  const backend = backendOn(connectedBy(new PostgresDriver(connector, BEGIN_WITH_TIMEOUTS)));
  const send = (message: Message): Promise<void> => notify(backend.db, [message]);
  const listener = new PostgresListener({ connector: direct, subscribers, send, log });
  await listener.connect();

  return {
    ...backend,
    async transact(work) {
      let sent: readonly Message[] = [];
      const result = await backend.transact((transaction, outbox) => work(transaction, (sent = outbox)));
      // This server's own visitors need no help from the database to hear of each other.
      if (!listener.hears) for (const message of sent) subscribers.deliver(message);
      return result;
    },
    async close() {
      listener.close();
      await backend.close();
    },
  };
}
