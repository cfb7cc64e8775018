import type { Log, Message } from './backend.ts';
import { messageOf } from './errors.ts';

/** Hears a message's text, or null when messages may have been missed and it should read the store to catch up. */
export type Subscriber = (text: string | null) => void;

/** Who in this process listens to which channel. */
export class Subscribers {
  readonly #channels = new Map<string, Set<Subscriber>>();
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Returns the function that unsubscribes. */
  add(channel: string, subscriber: Subscriber): () => void {
    const members = this.#channels.get(channel) ?? new Set();
    this.#channels.set(channel, members.add(subscriber));
    return () => {
      if (members.delete(subscriber) && members.size === 0) this.#channels.delete(channel);
    };
  }

  deliver({ channel, text }: Message): void {
    this.#tell(channel, text);
  }

  catchUp(): void {
    for (const channel of Array.from(this.#channels.keys())) this.#tell(channel, null);
  }

  #tell(channel: string, text: string | null): void {
    for (const subscriber of Array.from(this.#channels.get(channel) ?? [])) {
      try {
        subscriber(text);
      } catch (error) {
        // The write has been committed, so its caller must not see this as a failure.
        this.#log('error', 'A subscriber failed on a change notice', { reason: messageOf(error) });
      }
    }
  }
}
