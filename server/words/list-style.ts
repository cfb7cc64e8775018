// "Collins Scrabble Words" has the form of a word and its definition, so a title or notice is known only by how it
// differs from the entries around it: in shape, in case or in order.
import { upperCaseLetters } from './text.ts';

/** A title and a licence notice fit in this many lines. */
const MAX_HEADING_LINES = 30;
/** Enough of a file's first lines to hold a heading and a fair sample of entries. */
export const OPENING_LINES = MAX_HEADING_LINES + 200;
/** Fewer words than this are often in order by chance. */
const MIN_SORTED_RUN = 5;
const AFTER_TAB = /^ *\t/;
const COLUMN_NAME = /^(words?|entry|entries|headwords?|wordlist)$/i;

export interface ListLine {
  lineNumber: number;
  text: string;
  /** As it was written; empty if the line does not begin with a word. */
  word: string;
  /** Whatever follows the word, such as a definition. */
  rest: string;
}

/** From a file's opening lines, a test of whether any of its lines is an entry. */
export function entryTest(opening: readonly ListLine[]): (line: ListLine) => boolean {
  const candidates = Math.min(MAX_HEADING_LINES, Math.floor(opening.length / 2));
  const sample = opening.slice(candidates).filter(({ word }) => word !== '');
  const words = sample.map(({ word }) => upperCaseLetters(word));
  const cases = new Set(sample.map(({ word }) => caseOf(word)));
  const sorted = words.length >= MIN_SORTED_RUN && isAscending(words);
  const tabbed = sample.every(({ rest }) => AFTER_TAB.test(rest));
  const defined = sample.every(({ rest }) => rest !== '');
  const proseIsRare = sample.filter(readsAsProse).length * 2 < sample.length;

  const isHeading = (line: ListLine, next: ListLine): boolean => {
    const { word, rest } = line;
    if (word === '') return true;
    const otherCase = cases.size === 1 && !cases.has(caseOf(word));
    const outOfOrder = sorted && upperCaseLetters(word) > words[0]!;
    const misfit = outOfOrder || (otherCase && !(sorted && /^\s*[\t,;]/.test(rest)));
    const namesColumn = COLUMN_NAME.test(word);
    // A lone word is far more often a word than a title, so it takes two signs.
    if (rest === '')
      return ((namesColumn || defined) && misfit) || (otherCase && next.lineNumber > line.lineNumber + 1);
    return (
      misfit ||
      word.length === 1 ||
      (namesColumn && /^\W*(definition|meaning)/i.test(rest)) ||
      (tabbed && !AFTER_TAB.test(rest)) ||
      (proseIsRare && readsAsProse(line))
    );
  };

  let first = 0;
  while (first < candidates && isHeading(opening[first]!, opening[first + 1]!)) first++;
  const firstLineNumber = opening[first]?.lineNumber ?? 0;
  return (line) => line.word !== '' && line.lineNumber >= firstLineNumber && !(proseIsRare && readsAsProse(line));
}

/** More words follow the first, with nothing to set it apart: neither punctuation nor capitals of its own. */
function readsAsProse({ word, rest }: ListLine): boolean {
  return /^ [A-Za-z]/.test(rest) && !(caseOf(word) === 'upper' && /[a-z]/.test(rest));
}

function caseOf(word: string): 'upper' | 'lower' | 'mixed' {
  if (word === word.toUpperCase()) return 'upper';
  return word === word.toLowerCase() ? 'lower' : 'mixed';
}

export function isAscending(words: readonly string[]): boolean {
  return words.every((word, index) => index === 0 || words[index - 1]! <= word);
}
