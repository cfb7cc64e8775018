/** What the build's word data is made of. */
import type { Language } from './alphabet.ts';

export interface WordList {
  /** What flags, saved games and file names call it: `sowpods`. */
  id: string;
  /** What a sentence calls it: `SOWPODS`. */
  name: string;
  /** What a menu calls it: `EU/World (SOWPODS)`. */
  label: string;
  /** 0 for the entry that stands for a language with no list. */
  wordCount: number;
  /** Absent for English. */
  language?: Language;
  /** When it was published, if that is known. */
  year?: number;
  /** It is reached by choosing its language, and is in no menu of lists. */
  byLanguage?: boolean;
}

export const DEFAULT_LIST: WordList = {
  id: 'sowpods',
  name: 'SOWPODS',
  label: 'EU/World (SOWPODS)',
  wordCount: 267_751,
  year: 2007,
};

/** Added by the tournament lists since SOWPODS or TWL06. */
export const NEWER_TWOS = ['DA', 'EW', 'GI', 'OK', 'PO', 'TE', 'ZE'];

export const CATALOGUE_FILE = 'catalogue.json';
/** Not `.graph`, which an owner's list called "everyday" would take. */
export const EVERYDAY_FILE = 'everyday.words';
export const NEWER_FILE = 'newer.words';
/** A brief meaning for each word that practice teaches, for a page, which has no dictionary. */
export const STUDY_MEANINGS_FILE = 'study-meanings.json';
/** Those of which the slurs and obscenities are known. */
export const POLITE_LANGUAGES = ['english', 'french', 'spanish'] as const satisfies Language[];

export function hasWords({ wordCount }: WordList): boolean {
  return wordCount > 0;
}

export function graphFile(id: string): string {
  return `${id}.graph`;
}

export function offensiveFile(language: Language): string {
  return `offensive-${language}.words`;
}

export function puzzlesFile(name: string): string {
  return `${name}-puzzles.json`;
}

export const LABEL_FILES = [...POLITE_LANGUAGES.map(offensiveFile), NEWER_FILE];

/** Every file that a page may download to work offline. */
export function pageFiles(lists: readonly WordList[]): string[] {
  const shared = [CATALOGUE_FILE, EVERYDAY_FILE, ...LABEL_FILES, puzzlesFile('bee'), puzzlesFile('twist')];
  return [...shared, STUDY_MEANINGS_FILE, ...lists.filter(hasWords).map(({ id }) => graphFile(id))];
}

/** NWL, OWL, OTCWL, TWL, OSPD and the schools' NSWL, in any edition. */
export function isNorthAmerican(listName: string): boolean {
  return /^\s*(ns?wl|o?t?c?wl|ospd)/i.test(listName);
}
