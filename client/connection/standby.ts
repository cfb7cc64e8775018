import type { FromWorker, SyncState, ToWorker } from '../../server/protocol/worker.ts';
import { byId } from '../elements.ts';

/** Set by the build. */
declare const WORKER_ADDRESS: string;

const SERVICE_WORKER_PATH = '/service-worker.js';
/** Absent until the offline parts have been fetched once. Then `unsent` while the server lacks something. */
const STATE_KEY = 'scorepad.offline';

export type RunMessage = Exclude<FromWorker, { type: 'ready' | 'sync' }>;

export interface StandbyListener {
  /** `isReady`, `hasFailed` or `sync` has changed. */
  onChange(): void;
  onMessage(message: RunMessage): void;
}

function recall(): string | null {
  try {
    return localStorage.getItem(STATE_KEY);
  } catch {
    return null;
  }
}

function note(state: string): void {
  try {
    localStorage.setItem(STATE_KEY, state);
  } catch {
    // The next visit finds out from the worker instead, a little later.
  }
}

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

/** The worker that can run the programs in the page. It is fetched after the first prompt, unless it is here already. */
export class Standby {
  /** Whether this page keeps a copy of the saves at all. Under Save-Data the visitor has to ask. */
  readonly isWanted = recall() !== null || !savesData();
  isReady = false;
  hasFailed = false;
  sync: SyncState = {
    server: 'away',
    unsent: recall() === 'unsent' ? 'work' : 'nothing',
    isDelayed: true,
    isDurable: true,
  };
  readonly #listener: StandbyListener;
  #worker: Worker | undefined;
  #waiting: ToWorker[];
  #hasInstalled = false;

  constructor(tab: string, listener: StandbyListener) {
    this.#listener = listener;
    this.#waiting = [{ type: 'prepare', tab }];
    const tellVisibility = (): void => this.post({ type: 'visibility', isHidden: document.hidden });
    document.addEventListener('visibilitychange', tellVisibility);
    addEventListener('online', tellVisibility);
    if (recall() !== null) this.prepare();

    byId('offline-setting', HTMLElement).hidden = this.isWanted;
    byId('fetch-offline', HTMLButtonElement).addEventListener('click', () => {
      note('kept');
      location.reload();
    });
  }

  /** It is ready, or has been before and needs only a moment to start. */
  get isAtHand(): boolean {
    return this.isReady || (recall() !== null && !this.hasFailed);
  }

  prepare(): void {
    if (this.#worker || !this.isWanted) return;
    this.#worker = new Worker(WORKER_ADDRESS);
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    this.#worker.onerror = () => {
      this.hasFailed = !this.isReady;
      this.#listener.onChange();
    };
    for (const message of this.#waiting.splice(0)) this.post(message);
  }

  post(message: ToWorker): void {
    if (this.#worker) this.#worker.postMessage(message);
    else if (this.isWanted) this.#waiting.push(message);
  }

  #receive(message: FromWorker): void {
    if (message.type !== 'ready' && message.type !== 'sync') return this.#listener.onMessage(message);
    if (message.type === 'ready') {
      this.isReady = message.isReady;
      this.hasFailed = !message.isReady;
    } else {
      // Firefox asks the visitor about this, so it waits until there is something to lose.
      if (message.unsent === 'work' && message.server === 'away') void navigator.storage?.persist?.();
      this.sync = message;
    }
    if (this.isReady) note(this.sync.unsent === 'nothing' ? 'kept' : 'unsent');
    if (this.isReady && !this.#hasInstalled) void this.#install();
    this.#listener.onChange();
  }

  /** Over plain HTTP, and in some private windows, there is no service worker: the open page still carries on. */
  async #install(): Promise<void> {
    this.#hasInstalled = true;
    const registration = await navigator.serviceWorker?.register(SERVICE_WORKER_PATH).catch(() => undefined);
    registration?.active?.postMessage('loaded');
  }
}
