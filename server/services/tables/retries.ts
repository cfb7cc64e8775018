/**
 * A request can fail after its commit: the store's answer is lost, or a later read fails. Each connection's latest
 * writes are noted before they commit, so that the log can say whether a request sent again was carried out.
 */
import type { Store } from '../../store/store.ts';
import { selectTableAppends } from '../../store/tables.ts';
import type { Requester } from '../requests/handler.ts';
import type { Retriable } from './contract.ts';

/** One input makes a write or two, and only the latest input is entered again. */
const MAX_NOTED = 8;

interface SentAppend {
  readonly code: string;
  readonly position: number;
  /** As stored. */
  readonly entries: string;
}

/** What the caller has seen of the table is no part of it, since it may have looked again before retrying. */
function keyOf(request: Retriable): string {
  return JSON.stringify({ ...request, version: undefined, known: undefined });
}

export class Retries {
  readonly #store: Store;
  /** The latest comes first. */
  readonly #sent = new WeakMap<Requester, (SentAppend & { readonly key: string })[]>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Call it in the transaction, once the append has its place in the log. */
  note(requester: Requester, request: Retriable, sent: SentAppend): void {
    if (request.attempt === undefined) return;
    const earlier = this.#sent.get(requester) ?? [];
    this.#sent.set(requester, [{ ...sent, key: keyOf(request) }, ...earlier].slice(0, MAX_NOTED));
  }

  /** The table that this request was written to before, and whether that write is in the store. */
  async find(requester: Requester, request: Retriable): Promise<{ code: string; isStored: boolean } | undefined> {
    const wanted = keyOf(request);
    const sent = this.#sent.get(requester)?.find(({ key }) => key === wanted);
    if (!sent) return undefined;
    const { code, position, entries } = sent;
    const [row] = await this.#store.read((db) => selectTableAppends(db, { code, from: position, to: position + 1 }));
    return { code, isStored: row?.entries === entries };
  }
}
