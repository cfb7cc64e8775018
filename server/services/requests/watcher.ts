/** How a connection hears of a change made by another, on any server. News says what changed, never how. */
import type { Store, Writing } from '../../store/store.ts';
import type { Notice } from '../contract.ts';
import type { Requester } from './handler.ts';

export interface Watch {
  /** What the notices are about. */
  readonly topic: string;
  readonly channel: string;
  /** Whether this news is worth a notice, and one that wakes. It is null when some may have been missed. */
  weigh(news: string | null): Omit<Notice, 'topic'> | undefined;
  end?(): void;
}

/** Tells those who watch the channel, other than `by`, once the transaction commits. `news` is one word. */
export function publishNews(writing: Writing, channel: string, news: string | number, by: Requester | null): void {
  writing.publish(channel, `${news} ${by?.id ?? ''}`);
}

/** One watch for each connection, which ends when it is replaced or the connection closes. */
export class Watcher<Kind extends Watch = Watch> {
  readonly #store: Store;
  readonly #watches = new WeakMap<Requester, { watch: Kind; stop: () => void }>();

  constructor(store: Store) {
    this.#store = store;
  }

  current(requester: Requester): Kind | undefined {
    return this.#watches.get(requester)?.watch;
  }

  /** The connection's watch, if it is on this topic. */
  find(requester: Requester, topic: string): Kind | undefined {
    const watch = this.current(requester);
    return watch?.topic === topic ? watch : undefined;
  }

  /** Call it before reading what is watched, so that no change can fall between the reading and the listening. */
  start(requester: Requester, watch: Kind): void {
    this.stop(requester);
    if (requester.closed.aborted) return;
    const unsubscribe = this.#store.subscribe(watch.channel, (text) => {
      const [news = null, by] = text?.split(' ') ?? [];
      const notice = by === requester.id ? undefined : watch.weigh(news);
      if (notice) requester.notify({ topic: watch.topic, ...notice });
    });
    const stop = (): void => {
      this.#watches.delete(requester);
      requester.closed.removeEventListener('abort', stop);
      unsubscribe();
      watch.end?.();
    };
    requester.closed.addEventListener('abort', stop);
    this.#watches.set(requester, { watch, stop });
  }

  stop(requester: Requester): void {
    this.#watches.get(requester)?.stop();
  }
}
