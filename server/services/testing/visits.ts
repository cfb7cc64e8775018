import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll } from 'vitest';
import { openStore } from '../../store/store.ts';
import type { Store } from '../../store/store.ts';
import type { TestDatabase } from '../../store/testing/databases.ts';
import type { StoreKind } from '../../store/testing/each-store.ts';
import type { Notice, ServiceHost } from '../contract.ts';
import { openServices } from '../host.ts';

/** Connects as a new visitor, or as another tab of the one whose secret is given. */
export function visit(host: ServiceHost, { secret = randomUUID() as string, tab = '', address = '127.0.0.1' } = {}) {
  const notices: Notice[] = [];
  const connection = host.connect({ secret, tab, address, onNotice: (notice) => notices.push(notice) });
  return { ...connection, secret, notices };
}

export function append(id: string, after: number, events: unknown[], kind = 'pad') {
  return { append: { id, kind, after, events, summary: { title: id, detail: `${after + events.length} entries` } } };
}

/** One database for the suite, a host on it, and a store for looking behind the host's back. */
export function useHost(kind: StoreKind) {
  const shared = {} as { database: TestDatabase; host: ServiceHost; store: Store };
  beforeAll(async () => {
    shared.database = await kind.create();
    shared.host = await openServices(shared.database.options);
    shared.store = await openStore(shared.database.options);
  });
  afterAll(async () => {
    await shared.host.close();
    await shared.store.close();
    await shared.database.remove();
  });
  return shared;
}
