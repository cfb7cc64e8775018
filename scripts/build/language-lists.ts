/** What each language but English has of its own: a list from a public package, or else only its tiles. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ALPHABETS, asTiles, LANGUAGES, type Language } from '../../server/words/alphabet.ts';
import type { ListWords } from './owner-lists.ts';

const PACKAGES: Partial<Record<Language, string>> = {
  french: 'an-array-of-french-words',
  spanish: 'an-array-of-spanish-words',
};

/** As in the tournament lists. */
const MAX_LETTERS = 15;

export function languageLists(): ListWords[] {
  return LANGUAGES.filter((language) => language !== 'english').map((language) => {
    const alphabet = ALPHABETS[language];
    const entry = { id: language, language, byLanguage: true };
    const source = PACKAGES[language];
    if (!source) return { ...entry, name: alphabet.name, label: `${alphabet.name} (no word list)`, words: [] };
    const written = JSON.parse(readFileSync(createRequire(import.meta.url).resolve(source), 'utf8')) as string[];
    // As one text, in a tenth of the time that word by word would take.
    const tiles = asTiles(written.join('\n'), alphabet).toUpperCase();
    const words = tiles.match(new RegExp(`^[${alphabet.letters}]{2,${MAX_LETTERS}}$`, 'gm')) ?? [];
    const name = `${alphabet.name} (unofficial)`;
    return { ...entry, name, label: name, words };
  });
}
