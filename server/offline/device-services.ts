import { PAGE_METHODS } from '../protocol/saves.ts';
import type { Method, ServiceReply, ServiceRequest, Services } from '../services/contract.ts';
import { NEEDS_SERVER, orNothing, refuse } from '../services/failure.ts';
import type { CopyStore } from './copy-store.ts';
import { documentIn, placeIn, renamed, withAppend, without, withPlace, type Copy } from './copy.ts';
import type { Remote } from './remote.ts';
import { listingOver, type Sync } from './sync.ts';

type Handlers = { [M in Method]?: (request: ServiceRequest<M>) => Promise<ServiceReply<M>> };

/** Someone is waiting for the answer, and the copy has one too. */
const BRIEFLY = { timeoutMs: 2000 };

interface Parts {
  readonly store: CopyStore;
  readonly remote: Remote;
  readonly sync: Sync;
  /** Something has been saved in the copy. */
  readonly onSaved: (id: string | undefined) => void;
}

/** The services as one run of the programs sees them in a page. Every save goes to the copy, and is sent from there. */
export class DeviceServices implements Services {
  /** While set, documents are read as the screen last showed them, and not asked of the server. */
  isReplaying = true;
  /** The document that the program has open. */
  watched: string | undefined;
  readonly #parts: Parts;
  /** How many forks each document had when this run first met it. The next one is the version that it is working on. */
  readonly #forksKnown = new Map<string, number>();

  readonly #handlers: Handlers = {
    'saves.place': async ({ program }) => {
      const copy = await this.#parts.store.read();
      return { place: placeIn(copy, this.#parts.remote.tab, program), list: copy.list?.id ?? null };
    },

    'saves.save': async (request) => {
      await this.#parts.store.update((copy) => this.#saved(copy, request));
      this.#parts.onSaved(request.append?.id);
      return null;
    },

    'saves.read': async ({ id }) => {
      const isFresh = this.#asksServer && (await this.#parts.sync.fetch(id, BRIEFLY).then(() => true, orNothing));
      const copy = await this.#parts.store.read();
      const document = documentIn(copy, this.#versionOf(copy, id));
      if (document) return { id, kind: document.kind, events: document.events };
      if (isFresh || !copy.listing.some((entry) => entry.id === id)) return null;
      return refuse('That one is not on this device. It opens once there is a connection.');
    },

    'saves.list': async ({ kind }) => {
      const { remote, store } = this.#parts;
      const listed = this.#asksServer && (await remote.call('saves.list', { kind }, BRIEFLY).catch(orNothing));
      const copy = await store.read();
      return (listed ? listingOver(copy, listed) : copy.listing).filter((entry) => !kind || entry.kind === kind);
    },

    'tables.list': async () =>
      (this.#asksServer && (await this.#parts.remote.call('tables.list', null, BRIEFLY).catch(orNothing))) || [],

    'saves.remove': (request) =>
      this.#erase('saves.remove', request, () => this.#parts.store.update((copy) => without(copy, request.id))),

    'saves.forget': () => this.#erase('saves.forget', null, () => this.#parts.store.erase()),

    'saves.watch': async ({ id }) => {
      this.watched = id ?? undefined;
      return null;
    },
  };

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async call<M extends Method>(method: M, request: ServiceRequest<M>): Promise<ServiceReply<M>> {
    const handler: Handlers[M] = this.#handlers[method];
    // Through JSON, as on its way to the server.
    if (handler) return handler(JSON.parse(JSON.stringify(request)));
    const { remote, sync } = this.#parts;
    if (remote.state === 'away' || !PAGE_METHODS.some((allowed) => allowed === method)) refuse(NEEDS_SERVER);
    await sync.push();
    return remote.call(method, request);
  }

  /** JSON with the ids that this run's documents have now. */
  withCurrentIds(json: string, copy: Copy): string {
    return [...this.#forksKnown.keys()].reduce((text, id) => renamed(text, id, this.#versionOf(copy, id)), json);
  }

  /** Whether a document that this run has met has since been given another id. */
  hasForked(copy: Copy): boolean {
    return [...this.#forksKnown.keys()].some((id) => this.#versionOf(copy, id) !== id);
  }

  get #asksServer(): boolean {
    return !this.isReplaying && this.#parts.remote.state !== 'away';
  }

  #versionOf(copy: Copy, id: string): string {
    const forks = documentIn(copy, id)?.forks ?? [];
    if (!this.#forksKnown.has(id)) this.#forksKnown.set(id, forks.length);
    const fork = forks[this.#forksKnown.get(id) ?? 0];
    return fork === undefined ? id : this.#versionOf(copy, fork);
  }

  #saved(before: Copy, { place, append, list, ifKnown }: ServiceRequest<'saves.save'>): Copy {
    if (ifKnown && before.places.length === 0 && before.documents.length === 0) return before;
    let copy = append ? withAppend(before, { ...append, id: this.#versionOf(before, append.id) }, Date.now()) : before;
    if (place) {
      const state: unknown = JSON.parse(this.withCurrentIds(JSON.stringify(place.state ?? null), copy));
      copy = withPlace(copy, { tab: this.#parts.remote.tab, program: place.program, state, isStored: false });
    }
    return list === undefined ? copy : { ...copy, list: { id: list, isStored: false } };
  }

  /** On the server first, and with no push under way that could bring it back. */
  async #erase<M extends Method>(method: M, request: ServiceRequest<M>, here: () => Promise<unknown>): Promise<null> {
    const { remote, sync } = this.#parts;
    if (remote.state === 'away') refuse('Erasing needs a connection, so that it is erased everywhere.');
    await sync.inTurn(() => remote.call(method, request).then(here));
    this.#parts.onSaved(undefined);
    return null;
  }
}
