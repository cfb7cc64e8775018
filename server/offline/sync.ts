import { HOUSE } from '../cli/house/document.ts';
import { loadPortable } from '../cli/portable-programs.ts';
import { PROGRAMS } from '../cli/shell/catalogue.ts';
import { needsServer } from '../protocol/page.ts';
import { ServiceFailure } from '../services/failure.ts';
import type { Append, ListedDocument } from '../services/saves/contract.ts';
import { randomId } from '../text/random-id.ts';
import type { CopyStore } from './copy-store.ts';
import {
  documentIn,
  hasUnsent,
  isEqual,
  isUnsentIn,
  PRACTICE,
  withListing,
  without,
  withPlaceSent,
  withSent,
  withServerDocument,
  type Copy,
  type KeptDocument,
} from './copy.ts';
import { reconcile, type Resolution } from './reconcile.ts';
import type { CallOptions, Remote } from './remote.ts';

export interface SyncListener {
  /** The copy of a document has changed under any program that has it open. */
  onChanged(id: string): void;
  tell(text: string, brief: boolean): void;
}

/** Fetched ahead, for the history to open with no signal. */
const RECENT_DOCUMENTS = 10;
/** Keeps an append well within what the services take at once. */
const MAX_EVENTS_PER_APPEND = 500;
/** Leaves room for the fork's own part within the 64 characters of an id. */
const FORK_STEM_LENGTH = 40;

function newsOf(resolution: Resolution, noun: string): string | undefined {
  return {
    same: undefined,
    merged: `This ${noun} was also added to elsewhere. It now has the words from both.`,
    forked: `This ${noun} was also changed elsewhere, so both versions are kept. This is yours, and History has the other.`,
    restored: `This ${noun} had been deleted elsewhere. It has been saved again, with what you added.`,
  }[resolution];
}

function nextAppend(copy: Copy, { id, kind, events, stored }: KeptDocument): Append {
  const { title = '', detail = '', facts } = copy.listing.find((entry) => entry.id === id) ?? {};
  const unsent = events.slice(stored, stored + MAX_EVENTS_PER_APPEND);
  return { id, kind, after: stored, events: unsent, summary: { title, detail, facts } };
}

/** The server's listing, under the entries of work that it has not got. */
export function listingOver(copy: Copy, listed: readonly ListedDocument[]): ListedDocument[] {
  const own = copy.listing.filter(({ id }) => isUnsentIn(copy, id));
  return [...own, ...listed.filter(({ id }) => !isUnsentIn(copy, id))];
}

/** Sends the copy's unsent work to the server, and brings the copy up to date. Each method may be cut off anywhere. */
export class Sync {
  /** The last push left work unsent. */
  isBehind = false;
  readonly #store: CopyStore;
  readonly #remote: Remote;
  readonly #listener: SyncListener;
  /** Why each was last refused, so that it is said once. */
  readonly #refusals = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: CopyStore, remote: Remote, listener: SyncListener) {
    this.#store = store;
    this.#remote = remote;
    this.#listener = listener;
  }

  /** Stores the documents in the order that they were used, and then the places. What is refused stays unsent. */
  push(): Promise<void> {
    return this.inTurn(async () => {
      let isWhole = false;
      try {
        isWhole = await this.#sendDocuments();
      } finally {
        this.isBehind = !isWhole;
      }
      await this.#sendPlaces();
    });
  }

  /** Runs work with no push under way. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Brings a document up to date. An answer that has been overtaken on its way is ignored. */
  async fetch(id: string, options?: CallOptions): Promise<void> {
    const known = documentIn(await this.#store.read(), id);
    if (known && hasUnsent(known)) return;
    const document = await this.#remote.call('saves.read', { id }, options);
    if (!document || isEqual(known?.events, document.events)) return;
    await this.#store.update((copy) => {
      const { stored = 0 } = documentIn(copy, id) ?? {};
      const isOvertaken = stored !== (known?.stored ?? 0) && stored >= document.events.length;
      return isOvertaken ? copy : withServerDocument(copy, document);
    });
    this.#listener.onChanged(id);
  }

  /** Brings the history, the recent documents and the places up to date, and drops what has been deleted. */
  async pull(): Promise<void> {
    const before = await this.#store.read();
    const listed = await this.#remote.call('saves.list', {});
    const entryOf = ({ listing }: Pick<Copy, 'listing'>, id: string): ListedDocument | undefined =>
      listing.find((entry) => entry.id === id);
    await this.#store.update((copy) => {
      const isTouched = (id: string): boolean =>
        isUnsentIn(copy, id) ||
        isUnsentIn(before, id) ||
        !isEqual(entryOf(copy, id), entryOf(before, id)) ||
        documentIn(copy, id)?.stored !== documentIn(before, id)?.stored;
      const deleted = copy.documents.filter(({ id }) => !isTouched(id) && !entryOf({ listing: listed }, id));
      const own = copy.listing.filter(({ id }) => isTouched(id));
      const others = listed.filter(({ id }) => !entryOf({ listing: own }, id));
      return withListing(
        deleted.reduce((rest, { id }) => without(rest, id), copy),
        [...own, ...others],
      );
    });
    const stale = listed
      .filter(({ kind }, index) => index < RECENT_DOCUMENTS || kind === PRACTICE)
      .filter(({ id, updatedAtMs }) => !documentIn(before, id) || entryOf(before, id)?.updatedAtMs !== updatedAtMs);
    for (const { id } of stale.toReversed()) await this.fetch(id);
    await this.#pullPlaces();
  }

  /** False if the server will not take them all. */
  async #sendDocuments(): Promise<boolean> {
    const refused = new Set<string>();
    for (;;) {
      const copy = await this.#store.read();
      const document = copy.documents.find((each) => hasUnsent(each) && !refused.has(each.id));
      if (!document) return refused.size === 0;
      if (!(await this.#send(copy, document))) refused.add(document.id);
    }
  }

  async #send(copy: Copy, document: KeptDocument): Promise<boolean> {
    const append = nextAppend(copy, document);
    const place = copy.places.findLast(({ tab, isStored }) => tab === this.#remote.tab && !isStored);
    // The usual case, an entry and where it led, is one request.
    const along = copy.places.every((each) => each.isStored || each === place) ? place : undefined;
    try {
      await this.#remote.call('saves.save', { append, place: along });
      await this.#store.update((now) => withSent(along ? withPlaceSent(now, along) : now, append));
      return true;
    } catch (failure) {
      if (!(failure instanceof ServiceFailure) || failure.isPassing) throw failure;
      if (failure.code === 'conflict') return this.#reconcile(document).then(() => true);
      if (this.#refusals.get(document.id) !== failure.message)
        this.#listener.tell(`${failure.message} Until then, your latest work is on this device only.`, false);
      this.#refusals.set(document.id, failure.message);
      return false;
    }
  }

  async #reconcile({ id, kind: name }: KeptDocument): Promise<void> {
    const theirs = await this.#remote.call('saves.read', { id });
    const kind = name === HOUSE.kind ? HOUSE : (await loadPortable(name))?.saves;
    const forkId = `${id.slice(0, FORK_STEM_LENGTH)}.${randomId(Math.random)}`;
    let resolution: Resolution = 'same';
    await this.#store.update((before) => {
      const [after, how] = reconcile(before, { id, theirs, kind, forkId, nowMs: Date.now() });
      resolution = how;
      return after;
    });
    this.#listener.onChanged(id);
    const news = newsOf(resolution, kind?.noun ?? 'document');
    if (news) this.#listener.tell(news, (resolution as Resolution) === 'merged');
  }

  /** A place that is refused costs only a question, so it is let go. */
  async #sendPlaces(): Promise<void> {
    const letGo = (failure: unknown): void => {
      if (!(failure instanceof ServiceFailure) || failure.isPassing) throw failure;
    };
    const { places, list } = await this.#store.read();
    for (const place of places.filter(({ isStored }) => !isStored)) {
      await this.#remote.call('saves.save', { place }, { tab: place.tab }).catch(letGo);
      await this.#store.update((copy) => withPlaceSent(copy, place));
    }
    if (!list || list.isStored) return;
    await this.#remote.call('saves.save', { list: list.id }).catch(letGo);
    await this.#store.update((copy) =>
      copy.list?.id === list.id ? { ...copy, list: { ...list, isStored: true } } : copy,
    );
  }

  /** The server's places replace the stored ones, and go under any that are unsent or have been made meanwhile. */
  async #pullPlaces(): Promise<void> {
    const before = await this.#store.read();
    const programs = PROGRAMS.filter(({ name }) => !needsServer(name)).map(({ name }) => ({ program: name }));
    const [last, ...answers] = await this.#remote.callEach('saves.place', [{}, ...programs]);
    const { tab } = this.#remote;
    const pulled = answers
      .flatMap(({ place }) => (place ? { tab, program: place.program, state: place.state, isStored: true } : []))
      .toSorted((a, b) => Number(a.program === last?.place?.program) - Number(b.program === last?.place?.program));
    await this.#store.update((copy) => {
      const isOld = (place: unknown): boolean => before.places.some((old) => old.isStored && isEqual(old, place));
      const others = copy.places.filter((place) => place.tab !== tab && isOld(place) && last?.place);
      const newer = copy.places.filter((place) => !isOld(place));
      const current = pulled.filter(({ program }) => !newer.some((place) => place.program === program));
      const isListOld = isEqual(copy.list, before.list) && copy.list?.isStored !== false;
      const list = isListOld ? (last?.list ? { id: last.list, isStored: true } : null) : copy.list;
      return { ...copy, places: [...others, ...current, ...newer], list };
    });
  }
}
