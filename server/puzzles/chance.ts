/** From 0 up to 1. */
export type Random = () => number;

/** The same numbers for the same text, in every release: a shared run of rounds depends on it. */
export function randomFrom(text: string): Random {
  // FNV-1a of the text starts a counter, and each count is scrambled by MurmurHash3's finaliser.
  let counter = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(Math.floor(random() * (result.length + 1)), 0, item);
  return result;
}

/** Few orders of seven letters are unwanted, so this many tries fail only when nearly all the letters are alike. */
const MAX_SHUFFLES = 50;

/** The letters in a new order that does not spell an answer. The first `fixed` of them stay where they are. */
export function rearranged(order: string, fixed: number, answers: readonly string[], random: Random): string {
  for (let tries = 0; tries < MAX_SHUFFLES; tries++) {
    const next = order.slice(0, fixed) + shuffled(order.slice(fixed), random).join('');
    if (next !== order && !answers.includes(next)) return next;
  }
  return order;
}
