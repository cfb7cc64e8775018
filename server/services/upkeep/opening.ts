import type { Backend } from '../../store/backend.ts';
import { messageOf, StoreUnavailable } from '../../store/errors.ts';
import { MIGRATIONS, schemaVersion } from '../../store/migrations.ts';
import type { Db } from '../../store/schema.ts';
import type { StoreOptions } from '../../store/store.ts';
import { describeStore, mayExist, openForUpkeep } from '../../store/upkeep.ts';

/** Why a backup, a restore or a count was not made, in words for the owner. */
export class UpkeepError extends Error {}

export async function withStore<T>(options: StoreOptions, work: (backend: Backend) => Promise<T>): Promise<T> {
  const backend = await openForUpkeep(options).catch((error: unknown) => {
    throw new UpkeepError(messageOf(error));
  });
  try {
    return await work(backend);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new UpkeepError(`cannot use ${describeStore(options)}: ${error.message}`);
  } finally {
    await backend.close();
  }
}

/** Reads a store that exists, as it was at one moment, while its server goes on. */
export async function withSnapshot<T>(
  options: StoreOptions,
  work: (db: Db, version: number) => Promise<T>,
): Promise<T> {
  const where = describeStore(options);
  const absent = new UpkeepError(`there is no store in ${where}. Set DATA_DIR or DATABASE_URL as the server has it`);
  if (!mayExist(options)) throw absent;
  return withStore(options, (backend) =>
    backend.snapshot(async (db) => {
      const version = await schemaVersion(db);
      if (version === 0) throw absent;
      if (version > MIGRATIONS.length)
        throw new UpkeepError(`a newer release of ScorePAD wrote ${where}. Use that one`);
      return work(db, version);
    }),
  );
}
