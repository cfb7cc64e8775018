/**
 * A set of words as a minimised acyclic graph (a DAWG), packed into one Uint32Array so that it is usable as it comes
 * off the disk.
 *
 *     cell 0   always 0: the head of every node that leads nowhere
 *     cell 1   GRAPH_FORMAT
 *     cell 2   the root node
 *     cell 3   its language, by its place in LANGUAGES
 *     cell 4…  heads, each followed by its children
 *
 * A node is twice the index of its head, plus 1 if a word ends there. Bit n of a head is set if letter n of the alphabet
 * leads on. One cell for each such letter follows the head, in order, and holds the node that the letter leads to.
 */
import { ALPHABETS, LANGUAGES, type Alphabet } from './alphabet.ts';

export type GraphNode = number;

/** Where a letter that leads nowhere leads. It is a real node, so a walk may carry on from it without checking. */
export const DEAD_END: GraphNode = 0;
/** Polish needs them all. */
export const SYMBOL_COUNT = 32;
export const WORD_BIT = 1;
export const HEADER_CELLS = 4;
/** "SPG" and a version. A file of another version or byte order is refused rather than misread. */
export const GRAPH_FORMAT = 0x53504702;

/** The first of a non-empty set, such as of letters. `bits &= bits - 1` then removes it. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Nothing for a header of another format. */
export function alphabetIn(header: Uint32Array): Alphabet | undefined {
  const language = LANGUAGES[header[3] ?? -1];
  return header[1] === GRAPH_FORMAT && language ? ALPHABETS[language] : undefined;
}

export class WordGraph {
  readonly cells: Uint32Array;
  readonly root: GraphNode;
  readonly alphabet: Alphabet;

  constructor(cells: Uint32Array) {
    const [root, alphabet] = [cells[2], alphabetIn(cells)];
    if (!alphabet || root === undefined || !endsWithHead(cells, root >>> 1)) {
      throw new Error('This word graph is damaged or from another version. Run "npm run build".');
    }
    this.cells = cells;
    this.root = root;
    this.alphabet = alphabet;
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
    return (node & WORD_BIT) !== 0;
  }

  /** The letters that lead on from a node, as a set of bits: intersect it with a rack or a cross-check in one step. */
  letters(node: GraphNode): number {
    return this.cells[node >>> 1]! | 0;
  }

  /** The node after one letter, by its number, or DEAD_END. */
  child(node: GraphNode, letter: number): GraphNode {
    const head = this.letters(node);
    const bit = 1 << letter;
    return (head & bit) === 0 ? DEAD_END : this.cells[(node >>> 1) + 1 + countBits(head & (bit - 1))]!;
  }

  /** The node after a run of upper-case letters, or DEAD_END. */
  follow(text: string, from: GraphNode = this.root): GraphNode {
    let node = from;
    for (let index = 0; index < text.length && node !== DEAD_END; index++) {
      const letter = this.alphabet.letters.indexOf(text[index]!);
      node = letter >= 0 ? this.child(node, letter) : DEAD_END;
    }
    return node;
  }

  /** Visits every word that begins with `prefix`, in alphabetical order. */
  forEachWord(visit: (word: string) => void, prefix = ''): void {
    const descend = (node: GraphNode, word: string): void => {
      if (this.isWord(node)) visit(word);
      for (let letters = this.letters(node); letters !== 0; letters &= letters - 1) {
        const letter = lowestBit(letters);
        descend(this.child(node, letter), word + this.alphabet.letters[letter]);
      }
    };
    descend(this.follow(prefix), prefix);
  }
}

/** The root is written last, so a file that was cut short fails this. */
function endsWithHead(cells: Uint32Array, index: number): boolean {
  const head = cells[index];
  return head !== undefined && index + 1 + countBits(head) === cells.length;
}
