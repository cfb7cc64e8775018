import { randomId } from '../../text/random-id.ts';

/**
 * Names documents and events. A page that has lost its connection runs again what the server never confirmed, so what
 * a line makes is named after the line's nonce: if the server did store it, the two are known for one.
 */
export class Ids {
  /** How many have been named after the present nonce. */
  made = 0;
  readonly #random: () => number;
  #nonce: string | undefined;
  #lastNonce: string | undefined;

  constructor(random: () => number) {
    this.#random = random;
  }

  /** Call before each input. The lines of a paste share one nonce. */
  follow(nonce: string | undefined): void {
    this.#nonce = nonce;
    if (nonce === undefined || nonce === this.#lastNonce) return;
    this.#lastNonce = nonce;
    this.made = 0;
  }

  readonly next = (): string => (this.#nonce === undefined ? randomId(this.#random) : `${this.#nonce}${this.made++}`);
}
