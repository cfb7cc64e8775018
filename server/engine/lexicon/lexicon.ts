import { MAX_BOARD_SIZE } from '../../scrabble/design.ts';
import { ENGLISH, straysIn, type Alphabet } from '../../words/alphabet.ts';
import { buildAnagrams, type Anagrams } from './anagrams.ts';
import type { Gaddag } from './gaddag.ts';
import { buildGaddag } from './gaddag-builder.ts';
import { withoutWords } from './without.ts';

/** A word list in the forms that the searches need. */
export interface Lexicon {
  readonly gaddag: Gaddag;
  readonly anagrams: Anagrams;
}

/** All of a list, or only the words in it that most people know. */
export type Vocabulary = 'full' | 'everyday';

/** How the engine, which reads no files, comes by its words. */
export type Lexicons = (list: string, vocabulary: Vocabulary) => Lexicon;

/** From upper-case words. Those that no board could hold are left out. */
export function buildLexicon(words: readonly string[], alphabet: Alphabet = ENGLISH): Lexicon {
  const playable = words.filter(({ length }) => length >= 2 && length <= MAX_BOARD_SIZE);
  return { gaddag: buildGaddag(playable, alphabet), anagrams: buildAnagrams(playable, alphabet) };
}

/** No play that is found in it makes one of these words, not even crosswise. */
export function lexiconWithout(lexicon: Lexicon, words: readonly string[], alphabet: Alphabet): Lexicon {
  const spellable = words.filter((word) => straysIn(word, alphabet).length === 0);
  if (spellable.length === 0) return lexicon;
  return { ...lexicon, gaddag: withoutWords(lexicon.gaddag, buildGaddag(spellable, alphabet)) };
}
