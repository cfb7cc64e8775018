import type { Store } from '../store/store.ts';
import { ConnectionSlots } from './requests/watcher.ts';
import type { Client } from './requests/handler.ts';
import { channelOf, EVERY_DOCUMENT } from './saves/news.ts';

interface Shared {
  readonly code: string;
  /** One of the owner's devices. */
  readonly device: string;
  readonly id: string;
}

/** The shared document that each connection is watching. It overhears what the owner's other tabs are told. */
export class ShareWatches {
  readonly #store: Store;
  readonly #watches = new ConnectionSlots<{ code: string; end(): void }>();

  constructor(store: Store) {
    this.#store = store;
  }

  codeOf(client: Client): string | undefined {
    return this.#watches.get(client)?.code;
  }

  set(client: Client, shared: Shared | undefined): void {
    this.#watches.set(client, shared && { code: shared.code, end: this.#subscribe(client, shared) });
  }

  #subscribe(client: Client, { code, device, id }: Shared): () => void {
    return this.#store.subscribe(channelOf(device), (text) => {
      const [changed] = (text ?? EVERY_DOCUMENT).split(' ');
      if (changed === id || changed === EVERY_DOCUMENT) client.notify({ topic: `share:${code}`, wakes: true });
    });
  }
}
