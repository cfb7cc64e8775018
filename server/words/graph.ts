/**
 * A set of words as a minimised acyclic graph (a DAWG), packed into one Uint32Array so that it is usable as it comes
 * off the disk.
 *
 *     cell 0   always 0: the dead end, a node with no letters and no word
 *     cell 1   GRAPH_FORMAT
 *     cell 2   the root node
 *     cell 3…  nodes
 *
 * A node is the index of its head cell. One cell per outgoing letter follows the head, in alphabetical order, and holds
 * the node that the letter leads to.
 *
 *     head     bit 30: a word ends here      bits 0–29: bit n is set if letter n leads on
 *
 * Letters are numbers: 0 is A and 25 is Z. The four after Z are free for graphs that need markers, such as a GADDAG.
 */

export type GraphNode = number;

/** Where a letter that leads nowhere leads. It is a real node, so a walk may carry on from it without checking. */
export const DEAD_END: GraphNode = 0;
export const LETTER_COUNT = 26;
export const SYMBOL_COUNT = 30;
export const WORD_BIT = 1 << SYMBOL_COUNT;
export const HEADER_CELLS = 3;
/** "SPG" and a version. A file of another version or byte order is refused rather than misread. */
export const GRAPH_FORMAT = 0x53504701;

export const CODE_OF_A = 65;

/** The letter number of the upper-case character at `index`. */
export function letterAt(word: string, index: number): number {
  return word.charCodeAt(index) - CODE_OF_A;
}

export function letterName(letter: number): string {
  return String.fromCharCode(CODE_OF_A + letter);
}

/** The first of a non-empty set, such as of letters. `bits &= bits - 1` then removes it. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export class WordGraph {
  readonly cells: Uint32Array;
  readonly root: GraphNode;

  constructor(cells: Uint32Array) {
    const root = cells[2];
    if (cells[1] !== GRAPH_FORMAT || root === undefined || !endsWithNode(cells, root)) {
      throw new Error('This word graph is damaged or from another version. Run "npm run build".');
    }
    this.cells = cells;
    this.root = root;
  }

  /** A graph over the bytes of a file, which are shared and not copied. */
  static fromBytes(bytes: Uint8Array): WordGraph {
    return new WordGraph(new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength >>> 2));
  }

  /** Whether the graph holds this upper-case word. Any other text is simply absent. */
  has(word: string): boolean {
    return this.isWord(this.follow(word));
  }

  isWord(node: GraphNode): boolean {
    return (this.cells[node]! & WORD_BIT) !== 0;
  }

  /** The letters that lead on from a node, as a set of bits: intersect it with a rack or a cross-check in one step. */
  letters(node: GraphNode): number {
    return this.cells[node]! & (WORD_BIT - 1);
  }

  /** The node after one letter (0 to 29), or DEAD_END. */
  child(node: GraphNode, letter: number): GraphNode {
    const head = this.cells[node]!;
    const bit = 1 << letter;
    return (head & bit) === 0 ? DEAD_END : this.cells[node + 1 + countBits(head & (bit - 1))]!;
  }

  /** The node after a run of upper-case letters, or DEAD_END. */
  follow(text: string, from: GraphNode = this.root): GraphNode {
    let node = from;
    for (let index = 0; index < text.length && node !== DEAD_END; index++) {
      const letter = letterAt(text, index);
      node = letter >= 0 && letter < SYMBOL_COUNT ? this.child(node, letter) : DEAD_END;
    }
    return node;
  }

  /** Visits every word that begins with `prefix`, in alphabetical order. */
  forEachWord(visit: (word: string) => void, prefix = ''): void {
    const descend = (node: GraphNode, word: string): void => {
      if (this.isWord(node)) visit(word);
      for (let letters = this.letters(node); letters !== 0; letters &= letters - 1) {
        const letter = lowestBit(letters);
        descend(this.child(node, letter), word + letterName(letter));
      }
    };
    descend(this.follow(prefix), prefix);
  }
}

/** The root is written last, so a file that was cut short fails this. */
function endsWithNode(cells: Uint32Array, node: GraphNode): boolean {
  const head = cells[node];
  return head !== undefined && node + 1 + countBits(head & (WORD_BIT - 1)) === cells.length;
}
