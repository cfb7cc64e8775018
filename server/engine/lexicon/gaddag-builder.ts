import { ENGLISH, type Alphabet } from '../../words/alphabet.ts';
import { countBits, HEADER_CELLS, type GraphNode, type WordGraph } from '../../words/graph.ts';
import { GraphBuilder } from '../../words/graph-builder.ts';
import { letterCode, TILE_KINDS } from '../tile-codes.ts';
import { CHILDREN_SHIFT, ENDS_WORD, Gaddag, GADDAG_FORMAT, RARE_SET, SEPARATOR, SETS_START } from './gaddag.ts';

/** What a node's 22 bits can address, less room to take words out: three times what SOWPODS needs. */
const MAX_CELLS = 2 ** (32 - CHILDREN_SHIFT) - 500_000;
/** Sorts before every symbol. */
const END = -1;
/** Below this many paths, counting them into buckets costs more than comparing them. */
const FEW_PATHS = 12;

export class ListTooLarge extends Error {}

/**
 * Every path of the GADDAG, without spelling any out: SOWPODS has 2.4 million. A path is the position of its first
 * letter in one array of all the words.
 */
class Paths {
  readonly all: Int32Array;
  readonly #text: Int8Array;
  /** How many letters of its word come before each position. */
  readonly #before: Uint8Array;
  readonly #spare: Int32Array;

  constructor(words: readonly string[], { letters }: Alphabet) {
    const letterCount = words.reduce((sum, word) => sum + word.length, 0);
    this.all = new Int32Array(letterCount);
    this.#spare = new Int32Array(letterCount);
    this.#text = new Int8Array(letterCount + words.length).fill(END);
    this.#before = new Uint8Array(this.#text.length);
    let count = 0;
    words.forEach((word, wordsBefore) => {
      for (let index = 0; index < word.length; index++) {
        const path = count + wordsBefore;
        this.#text[path] = letterCode(word[index]!, letters);
        this.#before[path] = index;
        this.all[count++] = path;
      }
    });
  }

  symbol(path: number, depth: number): number {
    const pastTurn = depth - this.#before[path]! - 1;
    if (pastTurn < 0) return this.#text[path - depth]!;
    if (pastTurn > 0) return this.#text[path + pastTurn]!;
    return this.#text[path + 1] === END ? END : SEPARATOR;
  }

  /** A radix sort of the paths in a range, which agree in their first `depth` symbols. */
  sort(from: number, to: number, depth: number): void {
    if (to - from < FEW_PATHS) return this.#sortFew(from, to, depth);
    const { all } = this;
    const spare = this.#spare;
    const ends = new Int32Array(TILE_KINDS + 2);
    for (let index = from; index < to; index++) ends[this.symbol(all[index]!, depth) + 2]!++;
    ends[0] = from;
    for (let bucket = 1; bucket < ends.length; bucket++) ends[bucket]! += ends[bucket - 1]!;
    for (let index = from; index < to; index++) spare[ends[this.symbol(all[index]!, depth) + 1]!++] = all[index]!;
    all.set(spare.subarray(from, to), from);
    for (let symbol = 0; symbol < TILE_KINDS; symbol++) this.sort(ends[symbol]!, ends[symbol + 1]!, depth + 1);
  }

  #sortFew(from: number, to: number, depth: number): void {
    const { all } = this;
    for (let next = from + 1; next < to; next++) {
      const path = all[next]!;
      let index = next;
      for (; index > from && this.#precedes(path, all[index - 1]!, depth); index--) all[index] = all[index - 1]!;
      all[index] = path;
    }
  }

  #precedes(path: number, other: number, fromDepth: number): boolean {
    for (let depth = fromDepth; ; depth++) {
      const symbol = this.symbol(path, depth);
      const difference = symbol - this.symbol(other, depth);
      if (difference !== 0 || symbol === END) return difference < 0;
    }
  }
}

function minimalGraph(words: readonly string[], alphabet: Alphabet): WordGraph {
  const paths = new Paths(words, alphabet);
  paths.sort(0, paths.all.length, 0);
  const builder = new GraphBuilder();
  const symbols: number[] = [];
  for (const path of paths.all) {
    let length = 0;
    while ((symbols[length] = paths.symbol(path, length)) !== END) length++;
    builder.add(symbols, length);
  }
  return builder.finish();
}

/** Children come before their parents, and the root is last. */
function forEachHead({ cells }: WordGraph, visit: (head: number, symbols: number) => void): void {
  for (let head = HEADER_CELLS; head < cells.length; head += 1 + countBits(cells[head]!)) visit(head, cells[head]!);
}

/** The empty set comes first, so that NO_NODE leads nowhere. */
function commonSets(graph: WordGraph): number[] {
  const uses = new Map([[0, Infinity]]);
  forEachHead(graph, (_, symbols) => uses.set(symbols, (uses.get(symbols) ?? 0) + 1));
  return [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!).slice(0, RARE_SET);
}

/**
 * The heads, nearest the root first, and each followed by its separator's. A search reads mostly the first few levels,
 * and siblings together, so this keeps what it reads close and in the processor's cache.
 */
function headsByDepth({ cells, root }: WordGraph): number[] {
  const heads: number[] = [];
  const seen = new Uint8Array(cells.length);
  function add(head: number): void {
    if (seen[head]) return;
    seen[head] = 1;
    heads.push(head);
    if (cells[head]! & (1 << SEPARATOR)) add(cells[head + 1]! >>> 1);
  }
  add(root >>> 1);
  for (const head of heads) {
    for (let index = 1; index <= countBits(cells[head]!); index++) add(cells[head + index]! >>> 1);
  }
  return heads;
}

function pack(graph: WordGraph): Gaddag {
  const sets = commonSets(graph);
  const setNumbers = new Map(sets.map((symbols, index) => [symbols, index]));
  let cellCount = SETS_START + RARE_SET + 1;
  const cells = new Int32Array(cellCount + graph.cells.length);
  cells.set(sets, SETS_START);
  const packedHeads = new Int32Array(graph.cells.length);
  const packed = (node: GraphNode): number => packedHeads[node >>> 1]! | (graph.isWord(node) ? ENDS_WORD : 0);
  /** A cell that already holds each node. Any parent with that one child can point at it. */
  const cellHolding = new Int32Array(2 * graph.cells.length);
  const childCells: number[] = [];

  for (const head of headsByDepth(graph)) {
    const symbols = graph.cells[head]!;
    const set = setNumbers.get(symbols) ?? RARE_SET;
    const childCount = countBits(symbols);
    let start = childCount === 1 && set !== RARE_SET ? cellHolding[graph.cells[head + 1]!]! : 0;
    if (start === 0 && childCount > 0) {
      if (set === RARE_SET) cells[cellCount++] = symbols;
      start = cellCount;
      for (let index = 1; index <= childCount; index++) {
        const child = graph.cells[head + index]!;
        cellHolding[child] ||= cellCount;
        childCells.push(cellCount);
        cells[cellCount++] = child;
      }
    }
    packedHeads[head] = (start << CHILDREN_SHIFT) | (set << 1);
  }
  if (cellCount > MAX_CELLS) throw new ListTooLarge();
  for (const cell of childCells) cells[cell] = packed(cells[cell]!);
  cells.set([GADDAG_FORMAT, packed(graph.root), cellCount]);
  return new Gaddag(cells.slice(0, cellCount));
}

/** From upper-case words of two letters or more, in any order. */
export function buildGaddag(words: readonly string[], alphabet: Alphabet = ENGLISH): Gaddag {
  return pack(minimalGraph(words, alphabet));
}
