import type { ServiceRequest, Services } from '../../services/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { Append, Place } from '../../services/saves/contract.ts';

/** Single keys and taps come in bursts; their place is saved once the burst pauses. */
const SETTLE_MS = 300;
const RETRY_MS = 2000;

/** `entered` and `touched` are the visitor's own doing; nothing else may make a first record of them. */
export type Cause = 'entered' | 'touched' | 'automatic';

/**
 * Stores the visitor's place, and the events that go with it, strictly in order. Losing a place costs only a
 * question, so the dialogue goes on without the store and catches up later; events must be stored or refused.
 */
export class Saver {
  /** Why the last save failed, until one succeeds. */
  trouble: string | undefined;
  /** A word list just chosen, which goes with the next save. */
  newList: string | undefined;
  readonly #services: Services;
  #savedJson: string | undefined;
  /** The place after the last step, whether or not it had to be stored. */
  #currentJson: string | undefined;
  #unsaved: { place: Place; ifKnown: boolean } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Rejects unless the events are stored. */
  async append(append: Append, place: Place | undefined): Promise<void> {
    await this.#send(place ? { place, append } : { append });
    if (place) this.arriveAt(place);
  }

  /** Merely arriving at this place is not worth storing. */
  arriveAt(place: Place): void {
    this.#currentJson = JSON.stringify(place);
  }

  async keep(place: Place, cause: Cause): Promise<void> {
    const json = JSON.stringify(place);
    const moved = json !== this.#currentJson;
    this.#currentJson = json;
    if (cause === 'automatic' ? !moved : !this.#unsaved && json === this.#savedJson) return;
    this.#unsaved = { place, ifKnown: cause === 'automatic' && (this.#unsaved?.ifKnown ?? true) };
    if (cause === 'entered' && this.trouble === undefined) await this.flush();
    else this.#later(this.trouble === undefined ? SETTLE_MS : RETRY_MS);
  }

  async flush(): Promise<void> {
    if (!this.#unsaved) return;
    try {
      await this.#send(this.#unsaved);
    } catch (failure) {
      if (!(failure instanceof ServiceFailure)) throw failure;
      this.trouble = failure.message;
      this.#later(RETRY_MS);
    }
  }

  /** Drops what is unsaved, and waits for what is being saved. */
  async abandon(): Promise<void> {
    this.#unsaved = this.#savedJson = this.#currentJson = this.newList = undefined;
    await this.#queue;
  }

  /** Tries no more. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #later(waitMs: number): void {
    if (this.#timer || this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      void this.flush();
    }, waitMs);
  }

  async #send(request: ServiceRequest<'saves.save'>): Promise<void> {
    const superseded = this.#unsaved;
    const sent = this.#queue.then(async () => {
      // A place that waited behind a newer one must not replace it.
      if (!request.append && request !== this.#unsaved) return;
      const list = this.newList;
      await this.#services.call('saves.save', list === undefined ? request : { ...request, list });
      this.trouble = undefined;
      if (this.newList === list && !request.ifKnown) this.newList = undefined;
      if (!request.place) return;
      if (this.#unsaved === superseded) this.#unsaved = undefined;
      this.#savedJson = request.ifKnown ? undefined : JSON.stringify(request.place);
    });
    this.#queue = sent.catch(() => undefined);
    await sent;
  }
}
