import { Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql } from 'kysely';
import type { Backend, Message } from './backend.ts';
import { PostgresDriver } from './postgres-driver.ts';
import { formatPayload, NOTIFY_CHANNEL, PostgresListener } from './postgres-listener.ts';
import { postgresSettings } from './postgres-settings.ts';
import type { Tables } from './schema.ts';
import type { Subscribers } from './subscribers.ts';

/** Any number will do, as long as every release uses the same one. */
const SCHEMA_LOCK = 0x5c07e9ad;

export async function openPostgres(databaseUrl: string, subscribers: Subscribers): Promise<Backend> {
  const settings = postgresSettings(databaseUrl);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new PostgresDriver(settings),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (inspected) => new PostgresIntrospector(inspected),
    },
  });
  const listener = new PostgresListener(settings, subscribers);
  await listener.connect();

  return {
    name: 'postgres',
    variable: 'DATABASE_URL',
    db,
    async lockSchema(transaction) {
      await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK})`.execute(transaction);
    },
    transact: (work) =>
      db.transaction().execute(async (transaction) => {
        const outbox: Message[] = [];
        const result = await work(transaction, outbox);
        if (outbox.length > 0) {
          const payloads = outbox.map(formatPayload);
          await sql`select pg_notify(${NOTIFY_CHANNEL}, payload) from unnest(${payloads}::text[]) as payload`.execute(
            transaction,
          );
        }
        return result;
      }),
    async close() {
      listener.close();
      await db.destroy();
    },
  };
}
