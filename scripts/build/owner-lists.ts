import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { alphabetOf, ENGLISH, languageIn } from '../../server/words/alphabet.ts';
import type { WordList } from '../../server/words/catalogue.ts';
import { readWordList, type SkippedLine } from '../../server/words/list-file.ts';
import { BuildError } from './step.ts';

/** With the two that ship, the menu still fits a phone and every choice is one digit. */
const MAX_OWNER_LISTS = 7;
/** With its number, a menu line still fits 40 columns. */
const MAX_NAME_CHARACTERS = 32;
const SKIPPED_LINES_SHOWN = 5;
/** Our own files, and what editors and file managers leave behind. */
const NOT_A_LIST = /^[.~#]|~$|\.(md|json|bak|swp|ini|db)$/i;

export interface ListWords extends Omit<WordList, 'wordCount'> {
  words: string[];
}

/** An owner's list as text. */
export interface ListFile {
  /** What a message calls it: its path, or the variable that holds its address. */
  origin: string;
  name: string;
  bytes: Uint8Array;
}

/**
 * The lists that an owner has put in a folder, in order of name, and then those that were fetched. `report` hears what
 * was read and left out.
 */
export function readOwnerLists(
  folder: string,
  takenIds: readonly string[],
  report: (message: string) => void,
  fetched: readonly ListFile[] = [],
): ListWords[] {
  const files = [...listFilesIn(folder), ...fetched];
  if (files.length > MAX_OWNER_LISTS) {
    throw new BuildError(`There are ${files.length} added lists, and the menu has room for ${MAX_OWNER_LISTS}.`);
  }

  const ids = new Set(takenIds);
  return files.map((file) => {
    const refusal = (problem: string): BuildError => new BuildError(`Cannot use ${file.origin}: ${problem}.`);
    const { id, name } = namesFor(file.name);
    if (id === '' || name.length > MAX_NAME_CHARACTERS) {
      throw refusal(`its name goes in the menu, so give it one of 1 to ${MAX_NAME_CHARACTERS} letters and digits`);
    }
    if (ids.has(id)) throw refusal(`there is already a list called ${id}, so rename it`);
    ids.add(id);

    const alphabet = alphabetOf({ language: languageIn(name) });
    const language = alphabet === ENGLISH ? undefined : alphabet.language;
    const reading = readWordList(file.bytes, alphabet);
    if (!reading.ok) throw refusal(reading.problem);
    const kind = language ? `${alphabet.name} words` : 'words';
    report(`${file.origin}: ${reading.words.length.toLocaleString('en')} ${kind}, as --list ${id}`);
    describeSkipped(reading.skipped).forEach((line) => report(line));
    return { id, name, label: name, ...(language && { language }), words: reading.words };
  });
}

function listFilesIn(folder: string): ListFile[] {
  return readdirSync(folder)
    .filter((file) => !NOT_A_LIST.test(file) && statSync(join(folder, file)).isFile())
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((file) => ({
      origin: `wordlists/${file}`,
      name: parse(file).name.replace(/\.txt$/i, ''),
      bytes: readFileSync(join(folder, file)),
    }));
}

/** `csw24` is CSW24, and `Club words` is Club words with the id club-words. */
function namesFor(given: string): { id: string; name: string } {
  const plain = given
    .normalize('NFKD')
    .replaceAll(/[^ -~]/g, '')
    .trim();
  const id = (plain.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('-');
  return { id, name: plain.includes(' ') ? plain : plain.toUpperCase() };
}

function describeSkipped(skipped: readonly SkippedLine[]): string[] {
  const lines = skipped
    .slice(0, SKIPPED_LINES_SHOWN)
    .map(({ lineNumber, text }) => `  left out line ${lineNumber}: ${text}`);
  const more = skipped.length - lines.length;
  return more > 0 ? [...lines, `  and ${more.toLocaleString('en')} more`] : lines;
}
