import type { Store, Writing } from '../../store/store.ts';
import { devicesOf } from '../../store/visitors.ts';
import type { Client } from '../requests/handler.ts';

/** No document's id can be this. */
export const EVERY_DOCUMENT = '*';

/** A channel for each device, not each visitor: a tab may start watching before its visitor exists. */
export const channelOf = (device: string): string => `saves:${device}`;

/** Tells the visitor's other connections, once the transaction commits. */
export async function announceChange(
  writing: Writing,
  visitorId: string,
  id: string,
  by: Client | null,
): Promise<void> {
  for (const device of await devicesOf(writing.db, visitorId)) {
    writing.publish(channelOf(device), `${id} ${by?.id ?? ''}`);
  }
}

/** The document that each connection is watching. */
export class Watches {
  readonly #store: Store;
  readonly #watched = new WeakMap<Client, string | null>();

  constructor(store: Store) {
    this.#store = store;
  }

  set(client: Client, id: string | null): void {
    if (!this.#watched.has(client)) {
      client.onClose(this.#store.subscribe(channelOf(client.device), (text) => this.#hear(client, text)));
    }
    this.#watched.set(client, id);
  }

  #hear(client: Client, text: string | null): void {
    const topic = this.#watched.get(client);
    const [changed, by] = (text ?? EVERY_DOCUMENT).split(' ');
    if (!topic || by === client.id) return;
    if (changed === topic || changed === EVERY_DOCUMENT) client.notify({ topic, wakes: false });
  }
}
