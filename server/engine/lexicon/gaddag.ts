/**
 * A GADDAG (Gordon, 1994) spells each word outwards from any of its letters: that letter and those before it,
 * backwards, then a separator and the rest, forwards. CAT is there as C|AT, AC|T and TAC.
 *
 *     cell 0        GADDAG_FORMAT
 *     cell 1        the root node
 *     cell 2        the number of cells
 *     cells 3–514   the commonest sets of symbols that lead on from a node
 *     the rest      runs of nodes: the children of one node, in symbol order
 *
 * A node is a number that says nearly all there is to know about it, so most dead ends cost no read of the large array.
 *
 *     bits 10–31: where its children start      bits 1–9: which common set leads on      bit 0: a word ends here
 *
 * A node with an uncommon set has RARE_SET in bits 1–9, and the set itself in the cell before its children.
 */
import { countBits } from '../../words/graph.ts';

/** "SPD" and a version. */
export const GADDAG_FORMAT = 0x53504401;
export const SEPARATOR = 0;
export const NO_NODE = 0;
export const ENDS_WORD = 1;
export const CHILDREN_SHIFT = 10;
export const RARE_SET = 511;
export const SETS_START = 3;

export class Gaddag {
  readonly cells: Int32Array;
  readonly root: number;

  constructor(cells: Int32Array) {
    if (cells[0] !== GADDAG_FORMAT || cells[2] !== cells.length) {
      throw new Error('This move graph is damaged or from another version. Run "npm run build".');
    }
    this.cells = cells;
    this.root = cells[1]!;
  }
}

// These two spell out the constants above. V8 reads a shared one anew at every use, which slows a search by a tenth.

export function childrenOf(node: number): number {
  return node >>> 10;
}

/** The symbols that lead on from a node, as a set of bits. */
export function symbolsAfter(cells: Int32Array, node: number): number {
  const set = (node >> 1) & 511;
  const isRare = (510 - set) >> 31;
  return cells[(((node >>> 10) - 1) & isRare) | ((3 + set) & ~isRare)]!;
}

/** The node after a symbol, or NO_NODE, from which a walk may safely go on. */
export function childOf(cells: Int32Array, node: number, symbol: number): number {
  const symbols = symbolsAfter(cells, node);
  const bit = 1 << symbol;
  return (symbols & bit) === 0 ? NO_NODE : cells[childrenOf(node) + countBits(symbols & (bit - 1))]!;
}
