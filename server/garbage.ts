import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

let collect: (() => void) | undefined;

/** What is in use, garbage included, but for the young generation, which comes and goes by itself. */
export function oldGenerationBytes(): number {
  return getHeapSpaceStatistics()
    .filter((space) => !space.space_name.startsWith('new'))
    .reduce((sum, space) => sum + space.space_used_size, 0);
}

/** What the heap holds from the system, in use or not. */
export function heldBytes(): number {
  return getHeapStatistics().total_physical_size;
}

/** Collects garbage at moments of its owner's choosing, sooner than V8 would. */
export class Collector {
  readonly #afterBytes: number;
  readonly #measure: () => number;
  #settledBytes: number;

  constructor(measure: () => number, afterBytes: number) {
    this.#measure = measure;
    this.#settledBytes = measure();
    this.#afterBytes = afterBytes;
  }

  /** Does nothing unless the heap has grown by `afterBytes` since it was last at its smallest. */
  collectIfGrown(rounds = 1): void {
    const bytes = this.#measure();
    this.#settledBytes = Math.min(this.#settledBytes, bytes);
    if (bytes - this.#settledBytes < this.#afterBytes) return;
    if (!collect) setFlagsFromString('--expose-gc');
    collect ??= runInNewContext('gc');
    // This makes the collection compact the heap and give its empty pages back.
    setFlagsFromString('--optimize-for-size');
    for (let round = 0; round < rounds; round++) collect?.();
    setFlagsFromString('--no-optimize-for-size');
    this.#settledBytes = this.#measure();
  }
}
