/** Keeps the screen on during a game, where the browser allows it. */
export class ScreenWakeLock {
  #isWanted = false;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser takes the lock away whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.#update());
    // WebKit grants it only during a gesture, which a page that has just resumed a game has not had.
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => this.#update(), { capture: true });
  }

  want(isWanted: boolean): void {
    this.#isWanted = isWanted;
    this.#update();
  }

  #update(): void {
    if (!('wakeLock' in navigator)) return;
    if (this.#isWanted && !document.hidden) {
      this.#lock ??= this.#request();
      return;
    }
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }

  /** A lock that is refused or taken back, as on a low battery, is asked for again at the next gesture. */
  #request(): Promise<WakeLockSentinel | undefined> {
    const forget = (): undefined => {
      if (this.#lock === asked) this.#lock = undefined;
    };
    const asked: Promise<WakeLockSentinel | undefined> = navigator.wakeLock
      .request('screen')
      .then((lock) => Object.assign(lock, { onrelease: forget }), forget);
    return asked;
  }
}
