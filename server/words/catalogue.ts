/** What the build's word data is made of. */

export interface WordList {
  /** What flags, saved games and file names call it: `sowpods`. */
  id: string;
  /** What a sentence calls it: `SOWPODS`. */
  name: string;
  /** What a menu calls it: `EU/World (SOWPODS)`. */
  label: string;
  wordCount: number;
}

export const DEFAULT_LIST: WordList = {
  id: 'sowpods',
  name: 'SOWPODS',
  label: 'EU/World (SOWPODS)',
  wordCount: 267_751,
};

export const CATALOGUE_FILE = 'catalogue.json';
/** Not `.graph`, which an owner's list called "everyday" would take. */
export const EVERYDAY_FILE = 'everyday.words';
export const NEWER_FILE = 'newer.words';
export const OFFENSIVE_FILE = 'offensive.words';

export function graphFile(id: string): string {
  return `${id}.graph`;
}

export function puzzlesFile(name: string): string {
  return `${name}-puzzles.json`;
}

/** Every file that a page may download to work offline. */
export function pageFiles(lists: readonly WordList[]): string[] {
  const shared = [CATALOGUE_FILE, EVERYDAY_FILE, NEWER_FILE, OFFENSIVE_FILE, puzzlesFile('bee'), puzzlesFile('twist')];
  return [...shared, ...lists.map(({ id }) => graphFile(id))];
}
