import * as v from 'valibot';
import { ServiceFailure } from '../services/failure.ts';
import { COPY, EMPTY_COPY, type Copy } from './copy.ts';

/** The browser's storage, which every tab shares. Any of it may fail at any time. */
export interface DeviceStorage {
  get(key: string): Promise<unknown>;
  /** One transaction. Nothing is written if `change` throws, or returns what it was given. */
  update(key: string, change: (before: unknown) => unknown): Promise<void>;
}

export const COPY_KEY = 'saves';

/** Keeps the copy in the browser's storage or, once that has failed, in memory for as long as the page lasts. */
export class CopyStore {
  isDurable = true;
  /** As last read or written by this tab. */
  latest = EMPTY_COPY;
  readonly #storage: DeviceStorage;
  readonly #onChange: () => void;

  constructor(storage: DeviceStorage, onChange: () => void) {
    this.#storage = storage;
    this.#onChange = onChange;
  }

  read(): Promise<Copy> {
    return this.update((copy) => copy);
  }

  /** `change` may be called twice, and may refuse with a `ServiceFailure`. */
  async update(change: (copy: Copy) => Copy): Promise<Copy> {
    let after: Copy | undefined;
    try {
      if (this.isDurable) {
        await this.#storage.update(COPY_KEY, (stored) => {
          const before = stored ?? EMPTY_COPY;
          // One that is damaged, or a newer release's, is left untouched for whatever can read it.
          if (!v.is(COPY, before)) throw new Error('The saves on this device cannot be read');
          this.latest = before;
          after = change(before);
          return after === before ? stored : after;
        });
      }
    } catch (failure) {
      if (failure instanceof ServiceFailure) throw failure;
      this.isDurable = false;
      after = undefined;
    }
    this.latest = after ?? change(this.latest);
    this.#onChange();
    return this.latest;
  }

  /** Also whatever is in a storage that has failed, if it will allow that much. */
  async erase(): Promise<void> {
    await this.#storage.update(COPY_KEY, () => EMPTY_COPY).catch(() => (this.isDurable = false));
    this.latest = EMPTY_COPY;
    this.#onChange();
  }
}
