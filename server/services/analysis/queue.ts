/** A bounded queue that serves askers in rotation, so that one with many questions delays another by at most one. */
export class FairQueue<Item> {
  size = 0;
  /** The asker whose turn is next comes first. */
  readonly #lines = new Map<string, Item[]>();
  readonly #maxSize: number;
  readonly #maxEach: number;

  constructor(maxSize: number, maxEach: number) {
    this.#maxSize = maxSize;
    this.#maxEach = maxEach;
  }

  /** False if there is no room. */
  add(asker: string, item: Item): boolean {
    const line = this.#lines.get(asker) ?? [];
    if (this.size >= this.#maxSize || line.length >= this.#maxEach) return false;
    this.#lines.set(asker, [...line, item]);
    this.size++;
    return true;
  }

  take(): Item | undefined {
    for (const [asker, [item, ...rest]] of this.#lines) {
      this.#lines.delete(asker);
      if (rest.length > 0) this.#lines.set(asker, rest);
      this.size--;
      return item;
    }
    return undefined;
  }
}
