/** A token bucket's shape: `burst` at once, then `perSecond`. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket that may run into debt, for costs that are known only once they are incurred. */
export class Bucket {
  readonly #rate: Rate;
  #tokens: number;
  #countedAtMs = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#tokens = rate.burst;
  }

  /** Whole tokens; negative when in debt. */
  available(): number {
    const nowMs = performance.now();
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

/** A few megabytes at most. Past it, the address that has been quiet longest is forgotten. */
export const MAX_ADDRESSES = 20_000;

/** A bucket for each of many addresses. */
export class AddressBuckets {
  readonly #rate: Rate;
  /** The one spent from longest ago comes first. */
  readonly #buckets = new Map<string, Bucket>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  hasToken(address: string, tokens = 1): boolean {
    return (this.#buckets.get(address)?.available() ?? this.#rate.burst) >= tokens;
  }

  spend(address: string, tokens = 1): void {
    const bucket = this.#buckets.get(address) ?? new Bucket(this.#rate);
    bucket.spend(tokens);
    this.#buckets.delete(address);
    this.#buckets.set(address, bucket);
    const [quietest = ''] = this.#buckets.keys();
    if (this.#buckets.size > MAX_ADDRESSES) this.#buckets.delete(quietest);
  }
}
