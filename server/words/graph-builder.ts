import { ENGLISH, LANGUAGES, type Alphabet } from './alphabet.ts';
import { countBits, GRAPH_FORMAT, HEADER_CELLS, SYMBOL_COUNT, WORD_BIT, WordGraph } from './graph.ts';

/** Far above the 15 letters of a board, with room for markers and for the longest words in any dictionary. */
export const MAX_WORD_SYMBOLS = 64;

const NODE_CELLS = 1 + SYMBOL_COUNT;
const INITIAL_CELLS = 1 << 12;
const FIRST_KEY = 'A'.charCodeAt(0);

/**
 * Builds a minimal graph in one pass over sorted words (Daciuk, Mihov, Watson and Watson, 2000).
 *
 * Only the nodes along the latest word are open. Once the next word branches off, the nodes past the branch can never
 * change, so each is written out, unless an identical one already has been. Memory is the output and one hash table.
 */
export class GraphBuilder {
  #cells = new Uint32Array(INITIAL_CELLS);
  #cellCount = HEADER_CELLS;
  /** Written heads by the hash of their cells, with linear probing. 0 is an empty slot. */
  #written = new Uint32Array(INITIAL_CELLS);
  #nodeCount = 0;
  /** The open node at each depth, laid out as it will be written. */
  readonly #open = new Uint32Array((MAX_WORD_SYMBOLS + 1) * NODE_CELLS);
  /** WORD_BIT for each open node at which a word ends. */
  readonly #endsWord = new Uint8Array(MAX_WORD_SYMBOLS + 1);
  readonly #previous = new Uint8Array(MAX_WORD_SYMBOLS);
  #previousLength = 0;

  /** Adds the first `length` symbols (each 0 to 31) as a word. Words must come in ascending order; repeats are fine. */
  add(symbols: ArrayLike<number>, length: number = symbols.length): void {
    if (length > MAX_WORD_SYMBOLS) throw new RangeError(`A word may have at most ${MAX_WORD_SYMBOLS} symbols`);
    const previous = this.#previous;
    const previousLength = this.#previousLength;
    const open = this.#open;
    let shared = 0;
    while (shared < length && shared < previousLength && symbols[shared] === previous[shared]) shared++;
    if (shared < previousLength && (shared === length || symbols[shared]! < previous[shared]!)) {
      throw new RangeError('Words must be added in ascending order');
    }

    this.#closeDownTo(shared);
    for (let depth = shared; depth < length; depth++) {
      const symbol = symbols[depth]!;
      if (!(symbol >= 0 && symbol < SYMBOL_COUNT)) throw new RangeError(`${symbol} is not a symbol`);
      previous[depth] = symbol;
      open[depth * NODE_CELLS]! |= 1 << symbol;
      open[(depth + 1) * NODE_CELLS] = this.#endsWord[depth + 1] = 0;
    }
    this.#endsWord[length] = WORD_BIT;
    this.#previousLength = length;
  }

  finish({ language }: Alphabet = ENGLISH): WordGraph {
    this.#closeDownTo(0);
    const root = 2 * this.#append(0) + this.#endsWord[0]!;
    this.#cells.set([0, GRAPH_FORMAT, root, LANGUAGES.indexOf(language)]);
    return new WordGraph(this.#cells.slice(0, this.#cellCount));
  }

  /** Writes the open nodes deeper than `depth`, making each the last child of the one above it. */
  #closeDownTo(depth: number): void {
    for (let deepest = this.#previousLength; deepest > depth; deepest--) {
      const parent = (deepest - 1) * NODE_CELLS;
      const head = this.#findOrAppend(deepest * NODE_CELLS);
      this.#open[parent + sizeOf(this.#open, parent) - 1] = 2 * head + this.#endsWord[deepest]!;
    }
  }

  /** Gives the index of the head. */
  #findOrAppend(start: number): number {
    const open = this.#open;
    if (open[start] === 0) return 0;
    const cells = this.#cells;
    const written = this.#written;
    const size = sizeOf(open, start);
    const slotMask = written.length - 1;
    let slot = hash(open, start) & slotMask;
    for (; written[slot] !== 0; slot = (slot + 1) & slotMask) {
      const candidate = written[slot]!;
      let same = 0;
      while (same < size && cells[candidate + same] === open[start + same]) same++;
      if (same === size) return candidate;
    }

    const node = this.#append(start);
    written[slot] = node;
    if (++this.#nodeCount * 2 > written.length) this.#growTable();
    return node;
  }

  #append(start: number): number {
    const size = sizeOf(this.#open, start);
    if (this.#cellCount + size > this.#cells.length) {
      const larger = new Uint32Array(this.#cells.length * 2);
      larger.set(this.#cells);
      this.#cells = larger;
    }
    const node = this.#cellCount;
    for (let offset = 0; offset < size; offset++) this.#cells[node + offset] = this.#open[start + offset]!;
    this.#cellCount += size;
    return node;
  }

  #growTable(): void {
    const table = new Uint32Array(this.#written.length * 2);
    const slotMask = table.length - 1;
    for (let node = HEADER_CELLS; node < this.#cellCount; node += sizeOf(this.#cells, node)) {
      let slot = hash(this.#cells, node) & slotMask;
      while (table[slot] !== 0) slot = (slot + 1) & slotMask;
      table[slot] = node;
    }
    this.#written = table;
  }
}

/** A graph of upper-case words, given in any order. */
export function buildGraph(words: Iterable<string>, alphabet: Alphabet = ENGLISH): WordGraph {
  const builder = new GraphBuilder();
  const symbols = new Int32Array(MAX_WORD_SYMBOLS);
  for (const key of sortKeys(words, alphabet).sort()) {
    for (let index = 0; index < key.length; index++) symbols[index] = key.charCodeAt(index) - FIRST_KEY;
    builder.add(symbols, key.length);
  }
  return builder.finish(alphabet);
}

/** Each word with its letters' numbers counted from A, so that a plain sort puts them in the alphabet's order. */
function sortKeys(words: Iterable<string>, { letters }: Alphabet): string[] {
  if (letters === ENGLISH.letters) return [...words];
  const keyOf = (word: string): string => {
    const codes: number[] = [];
    for (const letter of word) codes.push(FIRST_KEY + letters.indexOf(letter));
    return String.fromCharCode(...codes);
  };
  return Array.from(words, keyOf);
}

function sizeOf(cells: Uint32Array, head: number): number {
  return 1 + countBits(cells[head]!);
}

function hash(cells: Uint32Array, node: number): number {
  const end = node + sizeOf(cells, node);
  let value = 0;
  for (let index = node; index < end; index++) {
    value = Math.imul(value ^ cells[index]!, 0x9e3779b1);
    value ^= value >>> 15;
  }
  return value;
}
