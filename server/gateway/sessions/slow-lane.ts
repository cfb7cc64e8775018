/**
 * Where the requests of sessions that ask faster than a person could take turns. With a gap after each, any number of
 * pasted scripts leave the event loop free for everyone else's keys. A script that has the lane to itself never waits.
 */
export class SlowLane {
  readonly #gapMs: number;
  readonly #queue: { readonly user: object; readonly go: () => void }[] = [];
  #lastUser: object | undefined;
  #gap: NodeJS.Timeout | undefined;

  constructor(gapMs: number) {
    this.#gapMs = gapMs;
  }

  /** More sessions are waiting than one table's scripts would explain. */
  get crowded(): boolean {
    return new Set(this.#queue.map(({ user }) => user)).size > 2;
  }

  /** Resolves when it is this request's turn. Turns come in the order asked for. */
  turn(user: object): Promise<void> {
    return new Promise((go) => {
      this.#queue.push({ user, go });
      if (!this.#gap || (this.#queue.length === 1 && user === this.#lastUser)) this.#advance();
    });
  }

  #advance(): void {
    clearTimeout(this.#gap);
    const next = this.#queue.shift();
    this.#lastUser = next?.user;
    this.#gap = next && setTimeout(() => this.#advance(), this.#gapMs);
    next?.go();
  }
}
