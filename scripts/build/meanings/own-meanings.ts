/** Meanings that WordNet lacks or gets wrong for a game. They are model-written, and copied from no dictionary. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PARTS_OF_SPEECH, type PartCode } from '../../../server/words/meanings.ts';
import type { Headword } from './wordnet.ts';

/** Each line is `WORD part of speech: meaning`, with a word's commonest use first. */
export const OWN_MEANING_FILES = ['two-letter.txt', 'function-words.txt', 'newer.txt'].map((file) =>
  join(import.meta.dirname, file),
);

/** Three-letter words and likely bingos that WordNet lacks. Many are forms of other words, so they are not inflected. */
export const PLAYERS_WORDS_FILE = join(import.meta.dirname, 'players-words.txt');

const PART_CODES = new Map(Object.entries(PARTS_OF_SPEECH).map(([code, name]) => [name as string, code as PartCode]));

export function readOwnMeanings(files: readonly string[] = OWN_MEANING_FILES): Headword[] {
  return files
    .flatMap((path) => readFileSync(path, 'utf8').trim().split(/\r?\n/))
    .map((line) => {
      const [, word, name = '', sense] = /^([A-Z]+) ([a-z ]+): ([ -{]+)$/.exec(line) ?? [];
      const part = PART_CODES.get(name);
      if (!word || !part || !sense) throw new Error(`Cannot read the meaning ${line}`);
      return { word, part, senses: [sense], uses: 0 };
    });
}

/** Our sense goes before WordNet's. Its two-letter nouns and adjectives are dropped: many are units or numerals. */
export function withOwnMeanings(wordnet: readonly Headword[], own: readonly Headword[]): Headword[] {
  const kept = wordnet.filter(({ word, part }) => word.length > 2 || part === 'v' || part === 'r');
  const byKey = new Map(kept.map((headword) => [headword.part + headword.word, headword]));
  for (const ours of own) {
    const theirs = byKey.get(ours.part + ours.word);
    byKey.set(ours.part + ours.word, theirs ? { ...theirs, senses: [...ours.senses, ...theirs.senses] } : ours);
  }
  return [...byKey.values()];
}
