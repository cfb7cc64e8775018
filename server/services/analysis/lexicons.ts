/** Reads the engine's built word data. */
import { readFileSync } from 'node:fs';
import { AnagramFilter } from '../../engine/lexicon/anagram-filter.ts';
import { Gaddag } from '../../engine/lexicon/gaddag.ts';
import type { Lexicon, Vocabulary } from '../../engine/lexicon/lexicon.ts';
import { builtPath, wordLists } from '../../words/catalogue.ts';

/** Both vocabularies of both shipped lists, 15 MB in all. Reading another back takes a few milliseconds. */
const MAX_KEPT = 4;

/** The least recently used comes first. */
const kept = new Map<string, Lexicon>();

export function lexiconPath(list: string, vocabulary: Vocabulary, part: keyof Lexicon): string {
  return builtPath('engine', `${list}.${vocabulary}.${part}`);
}

function readCells(path: string): Int32Array {
  try {
    const bytes = readFileSync(path);
    return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength >>> 2);
  } catch (cause) {
    throw new Error(`Cannot read ${path}. Run "npm run build".`, { cause });
  }
}

export function loadLexicon(list: string, vocabulary: Vocabulary = 'full'): Lexicon {
  if (!wordLists().some(({ id }) => id === list)) throw new Error(`There is no word list ${JSON.stringify(list)}`);
  const key = `${list}.${vocabulary}`;
  const lexicon = kept.get(key) ?? {
    gaddag: new Gaddag(readCells(lexiconPath(list, vocabulary, 'gaddag'))),
    anagrams: new AnagramFilter(readCells(lexiconPath(list, vocabulary, 'anagrams'))),
  };
  kept.delete(key);
  kept.set(key, lexicon);
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value!);
  return lexicon;
}
