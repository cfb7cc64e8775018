/** Keeps the screen on during a game, where the browser allows it. */
export class ScreenWakeLock {
  #isWanted = false;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser takes the lock away whenever the page is hidden.
    document.addEventListener('visibilitychange', () => this.#update());
  }

  want(isWanted: boolean): void {
    this.#isWanted = isWanted;
    this.#update();
  }

  #update(): void {
    if (!('wakeLock' in navigator)) return;
    if (this.#isWanted && !document.hidden) {
      // Refused on a low battery, which is the phone's business.
      this.#lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
      return;
    }
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
