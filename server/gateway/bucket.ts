import type { Rate } from './limits.ts';

/** A token bucket that may run into debt, for costs that are known only once they are incurred. */
export class Bucket {
  readonly #rate: Rate;
  readonly #nowMs: () => number;
  #tokens: number;
  #countedAtMs: number;

  constructor(rate: Rate, nowMs: () => number = () => performance.now()) {
    this.#rate = rate;
    this.#nowMs = nowMs;
    this.#tokens = rate.burst;
    this.#countedAtMs = nowMs();
  }

  /** Whole tokens; negative when in debt. */
  available(): number {
    const nowMs = this.#nowMs();
    const earned = ((nowMs - this.#countedAtMs) * this.#rate.perSecond) / 1000;
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned);
    this.#countedAtMs = nowMs;
    return Math.floor(this.#tokens);
  }

  spend(tokens: number): void {
    this.available();
    this.#tokens -= tokens;
  }

  msUntilSolvent(): number {
    return (Math.max(0, -this.available()) * 1000) / this.#rate.perSecond;
  }

  isFull(): boolean {
    return this.available() >= this.#rate.burst;
  }
}
