import { HOUSE_ID } from '../cli/house/document.ts';
import type { SavedChange } from '../cli/mirror.ts';
import { loadPortable } from '../cli/portable-programs.ts';
import type { Remembered } from '../cli/shell/shell.ts';
import type { Standing } from '../protocol/page.ts';
import { readMemo } from '../terminal/memo.ts';
import type { CopyStore } from './copy-store.ts';
import { documentIn, without, withPlace, withServerAppend, withServerDocument, type Copy } from './copy.ts';

function withChange(copy: Copy, change: SavedChange): Copy {
  if (change.type === 'append') return withServerAppend(copy, change.append, Date.now());
  if (change.type === 'read') return withServerDocument(copy, change.document);
  return change.type === 'remove' ? without(copy, change.id) : copy;
}

function lengthAfter(change: SavedChange): { id: string; length: number } | undefined {
  if (change.type === 'append')
    return { id: change.append.id, length: change.append.after + change.append.events.length };
  if (change.type === 'read') return { id: change.document.id, length: change.document.events.length };
  return change.type === 'seen' ? change : undefined;
}

/** Keeps the copy in step with a hosted process, so that the page could take over from it at any moment. */
export class Follower {
  /** The word list that the process is using. */
  list: string | undefined;
  /** The copy may have nothing to do with the visitor that the device now is. */
  needsPull = true;
  readonly #store: CopyStore;
  readonly #tab: string;
  /** The document that the process last read or added to. */
  #seen: { id: string; length: number } | undefined;

  constructor(store: CopyStore, tab: string) {
    this.#store = store;
    this.#tab = tab;
  }

  /** The id of that document, if the copy has more or less of it than the process saw. */
  outOfStep(copy: Copy): string | undefined {
    const seen = this.#seen;
    return seen && documentIn(copy, seen.id)?.events.length !== seen.length ? seen.id : undefined;
  }

  /** The page has taken over. */
  reset(): void {
    this.#seen = undefined;
  }

  async follow(standing: Standing): Promise<void> {
    const all = standing.changes as readonly SavedChange[];
    const forgotAt = all.findLastIndex(({ type }) => type === 'forget');
    if (forgotAt >= 0) await this.#store.erase();
    if (forgotAt >= 0 || all.some(({ type }) => type === 'remove')) this.reset();
    const changes = all.slice(forgotAt + 1);
    this.needsPull ||= changes.some(({ type }) => type === 'link');
    this.#seen = changes.map(lengthAfter).findLast((seen) => seen && seen.id !== HOUSE_ID) ?? this.#seen;

    const { route, carried } = (readMemo(standing.memo)?.screen ?? {}) as Partial<Remembered>;
    const program = route?.program;
    const isDetour = program === undefined || (await loadPortable(program))?.transient;
    const list = carried?.list;
    this.list = list ?? this.list;
    await this.#store.update((before) => {
      let copy = changes.reduce(withChange, before);
      if (!isDetour) copy = withPlace(copy, { tab: this.#tab, program, state: route?.place ?? null, isStored: true });
      return list === undefined || list === copy.list?.id ? copy : { ...copy, list: { id: list, isStored: true } };
    });
  }
}
