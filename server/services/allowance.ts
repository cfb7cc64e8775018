/** A few megabytes at most. Past it, the address that has been quiet longest is forgotten. */
const MAX_KEYS = 20_000;

/** A rate for each of many addresses: `burst` at once, then one every `intervalMs`. */
export class Allowance {
  readonly #burst: number;
  readonly #intervalMs: number;
  /** When each address will have its whole burst again. */
  readonly #clearAtMs = new Map<string, number>();

  constructor(burst: number, intervalMs: number) {
    this.#burst = burst;
    this.#intervalMs = intervalMs;
  }

  has(key: string): boolean {
    return (this.#clearAtMs.get(key) ?? 0) - Date.now() <= (this.#burst - 1) * this.#intervalMs;
  }

  spend(key: string): void {
    const clearAtMs = Math.max(this.#clearAtMs.get(key) ?? 0, Date.now()) + this.#intervalMs;
    this.#clearAtMs.delete(key);
    this.#clearAtMs.set(key, clearAtMs);
    const [quietest = ''] = this.#clearAtMs.keys();
    if (this.#clearAtMs.size > MAX_KEYS) this.#clearAtMs.delete(quietest);
  }
}
