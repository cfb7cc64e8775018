import { StoreUnavailable } from '../../store/errors.ts';
import { putPlace } from '../../store/places.ts';
import type { Store, Writing } from '../../store/store.ts';
import { lockOrCreateVisitor, lockVisitor } from '../../store/visitors.ts';
import type { Request } from '../contract.ts';
import type { Client } from '../requests/handler.ts';
import { MAX_PLACE_BYTES } from './limits.ts';
import { putChosenList } from './places.ts';
import { announceChange } from './news.ts';
import { encodeAppend, encodeWithin, holdsAppend, writeAppend } from './append.ts';
import type { EncodedAppend } from './append.ts';

type Save = Request<'saves.save'>;

interface EncodedSave {
  readonly place: { readonly program: string; readonly state: string } | undefined;
  readonly append: EncodedAppend | undefined;
  readonly list: string | undefined;
  readonly ifKnown: boolean;
}

function encodeSave({ place, append, list, ifKnown = false }: Save): EncodedSave {
  return {
    place: place && { program: place.program, state: encodeWithin(place.state, MAX_PLACE_BYTES) },
    append: append && encodeAppend(append),
    list,
    ifKnown,
  };
}

const sameAppend = (a: EncodedAppend, b: EncodedAppend | undefined): boolean =>
  a.id === b?.id && a.after === b.after && a.events === b.events;

/** Carries out `saves.save`, the request that a visitor waits for at every Enter. */
export class Saver {
  readonly #store: Store;
  /**
   * An append whose commit was sent but never answered, and so may have been stored. When the same connection sends it
   * again, finding it there is success; a conflict would lead the program to enter the score twice.
   */
  readonly #inDoubt = new WeakMap<Client, EncodedAppend>();

  constructor(store: Store) {
    this.#store = store;
  }

  async save(request: Save, client: Client): Promise<void> {
    const save = encodeSave(request);
    if (!save.place && !save.append && !save.list) return;
    let committing = false;
    try {
      await this.#store.write(async (writing) => {
        await this.#write(writing, save, client);
        committing = true;
      });
      if (save.append) this.#inDoubt.delete(client);
    } catch (error) {
      if (committing && save.append && error instanceof StoreUnavailable) this.#inDoubt.set(client, save.append);
      throw error;
    }
  }

  /** Makes two saves and rolls them back, so that the first real one finds its code and its queries compiled. */
  async rehearse(parse: (request: unknown) => Save): Promise<void> {
    const rollBack = new Error('rehearsal');
    const client: Client = { id: '', device: 'rehearsal', tab: '', address: '', notify() {}, onClose() {} };
    try {
      await this.#store.write(async (writing) => {
        for (const after of [0, 1]) {
          const append = { id: 'pad', kind: 'pad', after, events: [{}], summary: { title: '', detail: '' } };
          await this.#write(writing, encodeSave(parse({ place: { program: 'pad', state: {} }, append })), client);
        }
        throw rollBack;
      });
    } catch (error) {
      if (error !== rollBack && !(error instanceof StoreUnavailable)) throw error;
    }
  }

  async #write(writing: Writing, { place, append, list, ifKnown }: EncodedSave, client: Client): Promise<void> {
    const { db } = writing;
    const nowMs = Date.now();
    const visitor = await (ifKnown ? lockVisitor : lockOrCreateVisitor)(db, client.device, nowMs);
    if (!visitor) return;

    if (append) {
      const stored = sameAppend(append, this.#inDoubt.get(client)) && (await holdsAppend(db, visitor.id, append));
      if (!stored) await writeAppend(db, visitor, append, nowMs);
      await announceChange(writing, visitor.id, append.id, client);
    }
    if (place) await putPlace(db, { ...place, visitor_id: visitor.id, tab: client.tab, clock: visitor.clock });
    if (list) await putChosenList(db, visitor.id, list);
  }
}
