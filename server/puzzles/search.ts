import { letterAt, letterName, lowestBit, type GraphNode, type WordGraph } from '../words/graph.ts';
import { MIN_WORD_LETTERS } from './puzzle.ts';

const ALPHABET_SIZE = 26;

/**
 * The words of four letters or more that can be spelt from `letters`, in alphabetical order. Each letter given may be
 * used `uses` times. Only prefixes that can be spelt are visited: a few hundred nodes for seven letters.
 */
export function spellable(letters: string, uses: number, graph: WordGraph): string[] {
  const unused = Array.from({ length: ALPHABET_SIZE }, () => 0);
  let present = 0;
  for (let index = 0; index < letters.length; index++) {
    const letter = letterAt(letters, index);
    unused[letter]! += uses;
    present |= 1 << letter;
  }

  const words: string[] = [];
  const descend = (node: GraphNode, prefix: string): void => {
    if (prefix.length >= MIN_WORD_LETTERS && graph.isWord(node)) words.push(prefix);
    for (let choices = graph.letters(node) & present; choices !== 0; choices &= choices - 1) {
      const letter = lowestBit(choices);
      if (unused[letter] === 0) continue;
      unused[letter]!--;
      descend(graph.child(node, letter), prefix + letterName(letter));
      unused[letter]!++;
    }
  };
  descend(graph.root, '');
  return words;
}
