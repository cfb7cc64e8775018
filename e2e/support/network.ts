import type { Page, WebSocketRoute } from '@playwright/test';

/** Sits between the page and the real server, to slow the socket down or to cut it. */
export class Network {
  /** Only ever raise this, or frames will overtake each other. */
  roundTripMs = 0;
  #isDown = false;
  #released: Promise<unknown> = Promise.resolve();
  #ends: WebSocketRoute[] = [];

  /** Pass as `prepare` to `visit`. */
  readonly attach = (page: Page) =>
    page.routeWebSocket(/\/ws\?/, (pageEnd) => {
      if (this.#isDown) return pageEnd.close({ code: 4000 });
      const serverEnd = pageEnd.connectToServer();
      this.#ends = [pageEnd, serverEnd];
      // Timers of one length fire in the order that they were set, so frames keep theirs.
      const relayTo = (end: WebSocketRoute) => (frame: string | Buffer) =>
        setTimeout(() => void this.#released.then(() => end.send(frame)), this.roundTripMs / 2);
      pageEnd.onMessage(relayTo(serverEnd));
      serverEnd.onMessage(relayTo(pageEnd));
      return undefined;
    });

  /** Keeps every frame back until the function that it returns is called. */
  hold() {
    let release = () => {};
    this.#released = new Promise<void>((resolve) => (release = resolve));
    return release;
  }

  async cut() {
    this.#isDown = true;
    for (const end of this.#ends) await end.close({ code: 4000 });
  }

  mend() {
    this.#isDown = false;
  }
}
