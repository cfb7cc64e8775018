import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store, Writing } from '../store/store.ts';
import { deleteVisitor, lockVisitorById, staleVisitorIds, type Visitor } from '../store/visitors.ts';
import type { Charging, Quota } from './quota.ts';
import type { Requester } from './requests/handler.ts';

/** The longest that browsers keep a cookie: after that nobody could ask for the data anyway. */
export const EXPIRY_DAYS = 400;
const EXPIRY_MS = EXPIRY_DAYS * 24 * 60 * 60 * 1000;
/** The first sweep waits this long too, so that someone who runs `scorepad` after a long absence is back before it. */
export const SWEEP_INTERVAL_MS = 10 * 60_000;
/** Each visitor is erased in a transaction of their own, with others' requests served in between. */
const MAX_ERASED_PER_SWEEP = 200;

/** Runs in the transaction that erases a visitor, just before their rows go. `by` is null for expiry. */
type Eraser = (writing: Writing, visitorId: string, by: Requester | null) => Promise<void>;

/** Who a connection belongs to, and the end of a visitor's data. Ask at each request: `forget` changes the answer. */
export class Visitors {
  readonly #store: Store;
  readonly #quota: Quota;
  readonly #erasers: Eraser[] = [];

  constructor(store: Store, quota: Quota) {
    this.#store = store;
    this.#quota = quota;
  }

  /** A transaction that deletes something of the visitor's, having locked them. It does nothing for a stranger. */
  eraseIfKnown<Result>(
    requester: Requester,
    work: (writing: Charging, visitor: Visitor) => Promise<Result>,
  ): Promise<Result | undefined> {
    return this.#quota.erase(requester, async (writing) => {
      const visitor = await writing.findVisitor();
      return visitor && work(writing, visitor);
    });
  }

  /** Joins in `forget` and expiry. Rows that reference `visitors.id` with `on delete cascade` need no eraser. */
  onErase(eraser: Eraser): void {
    this.#erasers.push(eraser);
  }

  forget(requester: Requester): Promise<void> {
    return this.eraseIfKnown(requester, (writing, visitor) => {
      writing.charge(-visitor.stored_bytes);
      return this.#erase(writing, visitor.id, requester);
    });
  }

  /** Erases one batch of expired visitors, and says how many. Any number of instances may do this at once. */
  async sweep(signal?: AbortSignal): Promise<number> {
    const usedBeforeMs = Date.now() - EXPIRY_MS;
    let erased = 0;
    for (const id of await this.#store.read((db) => staleVisitorIds(db, usedBeforeMs, MAX_ERASED_PER_SWEEP))) {
      if (signal?.aborted) break;
      erased += await this.#store.erase(async (writing) => {
        if (!(await lockVisitorById(writing.db, id, usedBeforeMs))) return 0;
        await this.#erase(writing, id, null);
        return 1;
      });
      await nextTurn();
    }
    return erased;
  }

  async #erase(writing: Writing, visitorId: string, by: Requester | null): Promise<void> {
    for (const eraser of this.#erasers) await eraser(writing, visitorId, by);
    await deleteVisitor(writing.db, visitorId);
  }
}
