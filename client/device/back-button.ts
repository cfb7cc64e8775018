export interface BackListener {
  canClose(): boolean;
  /** Closes the topmost thing that is open. */
  close(): void;
}

/** Deeper than any question is nested. */
const MAX_DEPTH = 4;

function depth(): number {
  return typeof history.state === 'number' ? history.state : 0;
}

/**
 * Makes the browser's Back close what is open. Each thing that opens adds an entry to the history for Back to use up,
 * and entries that are left over are passed through on the way out.
 */
export class BackButton {
  readonly #listener: BackListener;
  #address = location.href;
  #depth = depth();
  /** Chrome's Back skips a site that adds entries with no gesture since the last Back, so they are added ahead. */
  #hasGesture = false;

  constructor(listener: BackListener) {
    this.#listener = listener;
    addEventListener('popstate', () => this.#onMove());
    for (const gesture of ['pointerup', 'keydown']) {
      addEventListener(gesture, () => (this.#hasGesture = true), { capture: true });
    }
  }

  /** Call when something may have opened. */
  prepare(): void {
    const isWanted = this.#depth === 0 || (this.#hasGesture && this.#depth < MAX_DEPTH);
    if (!isWanted || !this.#listener.canClose()) return;
    this.#hasGesture = false;
    history.pushState(++this.#depth, '');
  }

  /** For this entry, and for any earlier one that Back comes to. */
  replaceAddress(path: string): void {
    this.#address = new URL(path, location.href).href;
    if (location.href !== this.#address) history.replaceState(history.state, '', this.#address);
  }

  #onMove(): void {
    const isBack = depth() < this.#depth;
    this.#depth = depth();
    this.#hasGesture = false;
    this.replaceAddress(this.#address);
    if (!isBack) return;
    if (this.#listener.canClose()) this.#listener.close();
    else history.back();
  }
}
