/** Takes a few words out of a GADDAG without building it again: only the nodes on their paths are copied. */
import { lowestBit } from '../../words/graph.ts';
import { childOf, CHILDREN_SHIFT, ENDS_WORD, Gaddag, GADDAG_FORMAT, RARE_SET, symbolsAfter } from './gaddag.ts';

const SET_BITS = RARE_SET << 1;

export function withoutWords({ cells, root }: Gaddag, unwanted: Gaddag): Gaddag {
  const added: number[] = [];

  function copied(node: number, other: number): number {
    const ends = node & ~other & ENDS_WORD;
    const symbols = symbolsAfter(cells, node);
    if ((symbols & symbolsAfter(unwanted.cells, other)) === 0) return (node & ~ENDS_WORD) | ends;
    const children: number[] = [];
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      const symbol = lowestBit(rest);
      children.push(copied(childOf(cells, node, symbol), childOf(unwanted.cells, other, symbol)));
    }
    if ((node & SET_BITS) === SET_BITS) added.push(symbols);
    const start = cells.length + added.length;
    added.push(...children);
    return (start << CHILDREN_SHIFT) | (node & SET_BITS) | ends;
  }

  const newRoot = copied(root, unwanted.root);
  const all = new Int32Array(cells.length + added.length);
  all.set(cells);
  all.set(added, cells.length);
  all.set([GADDAG_FORMAT, newRoot, all.length]);
  return new Gaddag(all);
}
