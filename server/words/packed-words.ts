/**
 * A word graph as it travels to a page: its words in order, which compress to half the size of its cells. The first
 * byte is the language. Each word is then the letters that follow what it shares with the last, and a byte that ends it
 * and says how many letters to drop before the next.
 */
import { ALPHABETS, LANGUAGES } from './alphabet.ts';
import { GraphBuilder } from './graph-builder.ts';
import { lowestBit, SYMBOL_COUNT, type GraphNode, type WordGraph } from './graph.ts';

const END = SYMBOL_COUNT;

export function packWords(graph: WordGraph): Uint8Array {
  const bytes = [LANGUAGES.indexOf(graph.alphabet.language)];
  const descend = (node: GraphNode): void => {
    if (graph.isWord(node)) bytes.push(END);
    for (let letters = graph.letters(node); letters !== 0; letters &= letters - 1) {
      bytes.push(lowestBit(letters));
      descend(graph.child(node, lowestBit(letters)));
      // Every path ends in a word, so the last byte is that word's end.
      bytes[bytes.length - 1]!++;
    }
  };
  descend(graph.root);
  return Uint8Array.from(bytes);
}

/** Throws if the bytes are not whole. */
export function unpackWords(bytes: Uint8Array): WordGraph {
  const language = LANGUAGES[bytes[0] ?? -1];
  const builder = new GraphBuilder();
  const word: number[] = [];
  let length = 0;
  for (const byte of bytes.subarray(1)) {
    if (byte < END) word[length++] = byte;
    else {
      builder.add(word, length);
      length -= byte - END;
    }
  }
  if (!language || length !== 0) throw new Error('These packed words are damaged.');
  return builder.finish(ALPHABETS[language]);
}
