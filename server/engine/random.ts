/** Turns any 32-bit number into one that looks unrelated to it. This is MurmurHash3's finaliser. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A seed for one of many independent streams under a parent seed. */
export function seedFor(parent: number, stream: number): number {
  return scramble(scramble(parent + 1) + Math.imul(stream + 1, 0x632be5ab));
}

/** From 0 up to but not including 1. */
export function fractionOf(value: number): number {
  return (scramble(value) >>> 0) / 2 ** 32;
}

/** Repeatable, and so not for a bag that people play from. */
export class SeededRandom {
  #state: number;

  constructor(seed: number) {
    this.#state = scramble(seed);
  }

  below(limit: number): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return Math.floor(fractionOf(this.#state) * limit);
  }

  /** In place. With a `count`, only that many at the front are picked, and the rest stay in much the same order. */
  shuffle<Item>(items: Item[], count = items.length - 1): Item[] {
    for (let place = 0; place < count; place++) {
      const pick = place + this.below(items.length - place);
      const item = items[pick]!;
      items[pick] = items[place]!;
      items[place] = item;
    }
    return items;
  }

  shuffled(tiles: string): string {
    const order = [...tiles];
    for (let last = order.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      [order[last], order[pick]] = [order[pick]!, order[last]!];
    }
    return order.join('');
  }
}
