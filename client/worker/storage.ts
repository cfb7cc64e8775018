import { openDB, type IDBPDatabase } from 'idb';
import type { DeviceStorage } from '../../server/offline/copy-store.ts';

const DATABASE = 'scorepad';
const STORE = 'kept';

/** Opened for each use, since Safari drops a connection that a hidden page holds. */
async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE, 1, { upgrade: (made) => void made.createObjectStore(STORE) });
  return work(database).finally(() => database.close());
}

export const indexedStorage: DeviceStorage = {
  get: (key) => withDatabase((database): Promise<unknown> => database.get(STORE, key)),

  update: (key, change) =>
    withDatabase(async (database) => {
      // Strict, so that what is shown as saved outlasts a flat battery.
      const { store, done } = database.transaction(STORE, 'readwrite', { durability: 'strict' });
      const write = async (): Promise<void> => {
        const before: unknown = await store.get(key);
        const after = change(before);
        if (after !== before) await store.put(after, key);
      };
      await Promise.all([write(), done]);
    }),
};
