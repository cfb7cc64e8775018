/** Reads the engine's built word data. */
import { AnagramFilter } from '../../engine/lexicon/anagram-filter.ts';
import { Gaddag } from '../../engine/lexicon/gaddag.ts';
import type { Lexicon, Vocabulary } from '../../engine/lexicon/lexicon.ts';
import { installed, readBuilt } from '../../words/installed.ts';

/** Both vocabularies of both shipped lists, 15 MB in all. Reading another back takes a few milliseconds. */
const MAX_KEPT = 4;

/** The least recently used comes first. */
const kept = new Map<string, Lexicon>();

export function lexiconFile(list: string, vocabulary: Vocabulary, part: keyof Lexicon): string {
  return `engine/${list}.${vocabulary}.${part}`;
}

function readCells(file: string): Int32Array {
  const bytes = readBuilt(file);
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength >>> 2);
}

export function loadLexicon(list: string, vocabulary: Vocabulary = 'full'): Lexicon {
  if (!installed.isInstalled(list)) throw new Error(`There is no word list ${JSON.stringify(list)}`);
  const key = `${list}.${vocabulary}`;
  const lexicon = kept.get(key) ?? {
    gaddag: new Gaddag(readCells(lexiconFile(list, vocabulary, 'gaddag'))),
    anagrams: new AnagramFilter(readCells(lexiconFile(list, vocabulary, 'anagrams'))),
  };
  kept.delete(key);
  kept.set(key, lexicon);
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value!);
  return lexicon;
}
