/** Reads the engine's built word data. */
import { Anagrams } from '../../engine/lexicon/anagrams.ts';
import { Gaddag } from '../../engine/lexicon/gaddag.ts';
import { lexiconWithout, type Lexicon, type Vocabulary } from '../../engine/lexicon/lexicon.ts';
import type { Rules } from '../../scrabble/rules.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import type { WordList } from '../../words/catalogue.ts';
import { installed, readBuilt } from '../../words/installed.ts';

/** Both vocabularies of both English lists, 22 MB in all. Reading another back takes a few milliseconds. */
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

/** Which words are everyday ones is known only for English. */
export function vocabulariesOf({ language }: WordList): Vocabulary[] {
  return language ? ['full'] : ['full', 'everyday'];
}

function readLexicon(list: string, wanted: Vocabulary): Lexicon {
  if (!installed.isInstalled(list)) throw new Error(`There is no word list ${JSON.stringify(list)}`);
  const vocabulary = vocabulariesOf(installed.nearest(list)).includes(wanted) ? wanted : 'full';
  return {
    gaddag: new Gaddag(readCells(lexiconFile(list, vocabulary, 'gaddag'))),
    anagrams: new Anagrams(readCells(lexiconFile(list, vocabulary, 'anagrams'))),
  };
}

function keeping(key: string, make: () => Lexicon): Lexicon {
  const lexicon = kept.get(key) ?? make();
  kept.delete(key);
  kept.set(key, lexicon);
  if (kept.size > MAX_KEPT) kept.delete(kept.keys().next().value!);
  return lexicon;
}

/** True to the list. */
export function loadLexicon(list: string, vocabulary: Vocabulary = 'full'): Lexicon {
  return keeping(`${list} ${vocabulary}`, () => readLexicon(list, vocabulary));
}

/** The words that may be offered at a table: none that it has banned, and no offensive one unless it allows those. */
export function lexiconFor({ list, house = {} }: Rules, vocabulary: Vocabulary = 'full'): Lexicon {
  const { banned = [], rude = false } = house;
  return keeping([list, vocabulary, rude, ...banned].join(' '), () => {
    const alphabet = alphabetOf(installed.nearest(list));
    const unwanted = [...banned];
    if (!rude) installed.offensive(alphabet.language)?.forEachWord((word) => unwanted.push(word));
    return lexiconWithout(readLexicon(list, vocabulary), unwanted, alphabet);
  });
}
