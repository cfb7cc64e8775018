import { MAX_BOARD_SIZE } from '../../scrabble/design.ts';
import { buildAnagramFilter, type AnagramFilter } from './anagram-filter.ts';
import type { Gaddag } from './gaddag.ts';
import { buildGaddag } from './gaddag-builder.ts';

/** A word list in the forms that the searches need. */
export interface Lexicon {
  readonly gaddag: Gaddag;
  readonly anagrams: AnagramFilter;
}

/** All of a list, or only the words in it that most people know. */
export type Vocabulary = 'full' | 'everyday';

/** How the engine, which reads no files, comes by its words. */
export type Lexicons = (list: string, vocabulary: Vocabulary) => Lexicon;

/** From upper-case words. Those that no board could hold are left out. */
export function buildLexicon(words: readonly string[]): Lexicon {
  const playable = words.filter(({ length }) => length >= 2 && length <= MAX_BOARD_SIZE);
  return { gaddag: buildGaddag(playable), anagrams: buildAnagramFilter(playable) };
}
