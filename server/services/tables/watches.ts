import type { Store } from '../../store/store.ts';
import { ConnectionSlots } from '../requests/watcher.ts';
import type { Client } from '../requests/handler.ts';
import type { Loaded } from './storage.ts';
import { channelOf, passOn } from './news.ts';
import type { Presence } from './presence.ts';

interface Watch {
  readonly code: string;
  /** The members that the connection is, as of its last view, each with the function that marks them as gone. */
  readonly sitting: Map<number, () => void>;
  end(): void;
}

/** The table that each connection is watching. */
export class Watches {
  readonly #store: Store;
  readonly #presence: Presence;
  readonly #watches = new ConnectionSlots<Watch>();

  constructor(store: Store, presence: Presence) {
    this.#store = store;
    this.#presence = presence;
  }

  codeOf(client: Client): string | undefined {
    return this.#watches.get(client)?.code;
  }

  /** Call it before reading the table, so that no change can fall between the reading and the listening. */
  start(client: Client, code: string): void {
    if (this.codeOf(client) === code) return;
    const sitting: Watch['sitting'] = new Map();
    const unsubscribe = this.#store.subscribe(channelOf(code), (text) =>
      passOn(client, code, [...sitting.keys()], text),
    );
    function end(): void {
      unsubscribe();
      for (const leave of sitting.values()) leave();
    }
    this.#watches.set(client, { code, sitting, end });
  }

  stop(client: Client): void {
    this.#watches.set(client, undefined);
  }

  /** Nobody else can sit at a table that is not online, so its presence costs no write. */
  sit(client: Client, { code, table, viewer }: Loaded): void {
    const watch = this.#watches.get(client);
    if (watch?.code !== code) return;
    for (const [member, leave] of watch.sitting) {
      if (viewer.members.includes(member)) continue;
      watch.sitting.delete(member);
      leave();
    }
    for (const member of viewer.members) {
      if (watch.sitting.has(member)) continue;
      watch.sitting.set(member, table.online ? this.#presence.arrive(code, member) : () => {});
    }
  }
}
