import { decodeText, upperCaseLetters, visibleText } from './text.ts';

/** Collins with definitions, the largest list in use, is 17 MB, or twice that as UTF-16. */
export const MAX_LIST_BYTES = 64 * 1024 * 1024;
/** The longest word in a general dictionary has 45 letters. */
const MAX_WORD_LETTERS = 45;
/** A title and a licence notice fit in this many lines. */
const MAX_HEADING_LINES = 30;
/** How many lines are compared to learn what an entry in this file looks like. */
const SAMPLE_LINES = 200;

export interface SkippedLine {
  lineNumber: number;
  /** Shortened, and safe to print. */
  text: string;
}

export type ListReading =
  /** `words` are upper-case, sorted and distinct. */
  { ok: true; words: string[]; skipped: SkippedLine[] } | { ok: false; problem: string };

interface Line {
  lineNumber: number;
  text: string;
  /** As it was written; absent if the line does not begin with a word. */
  word: string | undefined;
  /** Whatever follows the word, such as a definition. */
  rest: string;
}

const COMMENT = /^(#|\/\/)/;
const EMPTY_ROW = /^[\s,;"]*$/;
/** A word, perhaps quoted or with a lexicon mark such as # or $, that ends at a separator. */
const ENTRY = new RegExp(`^"?([A-Za-z]{1,${MAX_WORD_LETTERS}})[#$+*]?"?(?=$|[\\s,;:|])(.*)`, 's');
const COLUMN_NAME = /^(words?|entry|entries|headwords?|wordlist)$/i;

/**
 * Reads a word list as people have them: a word at the start of each line, in any case and encoding, perhaps under a
 * title and perhaps followed by a definition. Every line that is left out is reported, other than blanks and comments.
 */
export function readWordList(bytes: Uint8Array): ListReading {
  if (bytes.length > MAX_LIST_BYTES) return { ok: false, problem: `it is over ${MAX_LIST_BYTES / 2 ** 20} MB` };
  const text = decodeText(bytes);
  if (text.includes('\0')) return { ok: false, problem: 'it is not plain text' };

  const opening: Line[] = [];
  const words: string[] = [];
  const skipped: SkippedLine[] = [];
  const lines = linesOf(text);
  while (opening.length < MAX_HEADING_LINES + SAMPLE_LINES) {
    const next = lines.next();
    if (next.done) break;
    opening.push(next.value);
  }
  const crowded = opening.find(isRowOfWords);
  if (crowded && opening.filter(isRowOfWords).length * 2 > opening.length) {
    return { ok: false, problem: `line ${crowded.lineNumber} holds several words; put one on each line` };
  }

  const take = (line: Line, isHeading: boolean): void => {
    if (line.word !== undefined && !isHeading) words.push(upperCaseLetters(line.word));
    else skipped.push({ lineNumber: line.lineNumber, text: visibleText(line.text.slice(0, 60)) });
  };
  const headingLength = lengthOfHeading(opening);
  opening.forEach((line, index) => take(line, index < headingLength));
  for (const line of lines) take(line, false);

  if (words.length === 0) return { ok: false, problem: 'no line begins with a word' };
  return { ok: true, words: words.sort().filter((word, index) => word !== words[index - 1]), skipped };
}

function* linesOf(text: string): Generator<Line, void> {
  let lineNumber = 0;
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n|\r|\n|$)/g)) {
    lineNumber++;
    const line = raw.trim();
    if (EMPTY_ROW.test(line) || COMMENT.test(line)) continue;
    const [, word, rest = ''] = ENTRY.exec(line) ?? [];
    yield { lineNumber, text: line, word, rest: EMPTY_ROW.test(rest) ? '' : rest };
  }
}

/** Words in alphabetical order, unlike a word and its definition. */
function isRowOfWords({ text }: Line): boolean {
  const parts = text
    .toUpperCase()
    .split(/[\s,;"]+/, 8)
    .filter(Boolean);
  return parts.length >= 5 && parts.every((part) => /^[A-Z]+$/.test(part)) && isAscending(parts);
}

/**
 * How many opening lines are a title or notice. "Collins Scrabble Words" has the form of a word and its definition, so
 * a heading is known only by how it differs from the entries below it: in shape, in case or in order.
 */
function lengthOfHeading(opening: readonly Line[]): number {
  const candidates = Math.min(MAX_HEADING_LINES, Math.floor(opening.length / 2));
  const body = opening.slice(candidates).filter((line) => line.word !== undefined);
  const bodyWords = body.map((line) => line.word ?? '');
  const bare = body.every((line) => line.rest === '');
  const tabbed = body.every((line) => line.rest.startsWith('\t'));
  const cases = new Set(bodyWords.map(caseOf));
  // A short run can be in order by chance.
  const sorted = bodyWords.length >= 5 && isAscending(bodyWords.map(upperCaseLetters));

  const isHeading = ({ word, rest }: Line, index: number): boolean => {
    if (word === undefined) return true;
    const following = upperCaseLetters(bodyWords[0] ?? word);
    const outOfOrder = sorted && upperCaseLetters(word) > following;
    const otherCase = cases.size === 1 && !cases.has(caseOf(word));
    if (rest === '') {
      const setApart = (opening[index + 1]?.lineNumber ?? 0) > opening[index]!.lineNumber + 1;
      return index === 0 && (outOfOrder || otherCase) && (COLUMN_NAME.test(word) || (otherCase && setApart));
    }
    const columnNames = index === 0 && COLUMN_NAME.test(word) && /definition|meaning/i.test(rest);
    const otherShape = (bare && !sorted) || (tabbed && !rest.startsWith('\t'));
    return columnNames || otherShape || otherCase || outOfOrder;
  };

  let length = 0;
  while (length < candidates && isHeading(opening[length]!, length)) length++;
  return length;
}

function caseOf(word: string): 'upper' | 'lower' | 'mixed' {
  if (word === word.toUpperCase()) return 'upper';
  return word === word.toLowerCase() ? 'lower' : 'mixed';
}

function isAscending(words: readonly string[]): boolean {
  return words.every((word, index) => index === 0 || words[index - 1]! <= word);
}
