import { decodeText } from '../text/decode.ts';
import { numberedLines } from '../text/lines.ts';
import { visibleText } from '../text/printable.ts';
import { asTiles, ENGLISH, inCapitals, TYPED_LETTER, type Alphabet } from './alphabet.ts';

/** Collins with definitions, the largest list in use, is 17 MB, or twice that as UTF-16. */
export const MAX_LIST_BYTES = 64 * 1024 * 1024;
/** The longest word in a general dictionary has 45 letters. */
const MAX_WORD_LETTERS = 45;
/** A dictionary may give each sense of a word its own line. More repeats than this mean the wrong column. */
const MAX_LINES_PER_WORD = 10;
const QUOTED_CHARACTERS = 60;
/** A title and a licence notice fit in this many lines. */
const MAX_HEADING_LINES = 30;
/** Enough of a file's first lines to hold a heading and a fair sample of entries. */
const OPENING_LINES = MAX_HEADING_LINES + 200;
/** Fewer words than this are often in order by chance. */
const MIN_SORTED_RUN = 5;

interface ListLine {
  lineNumber: number;
  text: string;
  /** The text after any counts. */
  entry: string;
  /** As it was written; empty if the line does not begin with a word. */
  word: string;
  /** Whatever follows the word, such as a definition. */
  rest: string;
}

export interface SkippedLine {
  lineNumber: number;
  /** Shortened, and safe to print. */
  text: string;
}

type ListReading = { ok: true; words: string[]; skipped: SkippedLine[] } | { ok: false; problem: string };

const COMMENT = /^(#|\/\/)/;
const COLUMN_NAME = /^(words?|entry|entries|headwords?|wordlist)$/i;
const NEXT_COLUMN = /^\s*[\t,;]/;
const EMPTY_ROW = /^[\s,;"]*$/;
/** Columns of numbers before a word, such as its rank and how often it occurs. */
const COUNTS = /^(?:"?\d[\d.]*(?:,\d+)*(?:[eE][+-]?\d+)?[%)]?"?[\s,;:|]+){1,4}/;
/** A word, perhaps quoted or with a lexicon mark such as # or $, that ends at a separator. */
const ENTRY = new RegExp(`^"?([${TYPED_LETTER}[\\]]{1,${MAX_WORD_LETTERS}})[#$+*]?"?(?=$|[\\s,;:|])(.*)`, 's');

/**
 * Reads a word list as people have them: a word at the start of each line, in any case and encoding, perhaps under a
 * title, after a count or before a definition. Every line that is left out is reported, other than blanks and comments.
 * The words come back as they were written, in the file's order.
 */
export function readEntries(bytes: Uint8Array, alphabet: Alphabet = ENGLISH): ListReading {
  if (bytes.length > MAX_LIST_BYTES) return { ok: false, problem: `it is over ${MAX_LIST_BYTES / 2 ** 20} MB` };
  const text = decodeText(bytes).normalize('NFC');
  if (isBinary(text)) return { ok: false, problem: 'it is not plain text' };

  const isCounted = hasCounts(text);
  const opening = openingOf(linesOf(text, isCounted));
  const crowded = opening.find(isRowOfWords);
  if (crowded && opening.filter(isRowOfWords).length * 2 > opening.length) {
    return { ok: false, problem: `line ${crowded.lineNumber} holds several words; put one on each line` };
  }

  const isEntry = entryTest(opening);
  const words: string[] = [];
  const skipped: SkippedLine[] = [];
  for (const line of linesOf(text, isCounted)) {
    if (isEntry(line) && spelledIn(line.word, alphabet) !== '') words.push(line.word);
    else skipped.push({ lineNumber: line.lineNumber, text: visibleText(line.text.slice(0, QUOTED_CHARACTERS)) });
  }

  if (words.length === 0) return { ok: false, problem: 'no line begins with a word' };
  if (new Set(words).size * MAX_LINES_PER_WORD < words.length) {
    return { ok: false, problem: 'most lines begin with the same few words; put the word in the first column' };
  }
  return { ok: true, words, skipped };
}

/** A written word as capital tiles. Empty if the alphabet cannot spell it. */
function spelledIn(written: string, alphabet: Alphabet): string {
  const tiles = inCapitals(asTiles(written, alphabet), alphabet);
  for (const tile of tiles) if (!alphabet.letters.includes(tile)) return '';
  return tiles;
}

/** A list's words as capital tiles, sorted and distinct. */
export function readWordList(bytes: Uint8Array, alphabet: Alphabet = ENGLISH): ListReading {
  const reading = readEntries(bytes, alphabet);
  if (!reading.ok) return reading;
  const words = reading.words.map((word) => spelledIn(word, alphabet)).sort();
  return { ...reading, words: words.filter((word, index) => word !== words[index - 1]) };
}

/** Text has next to none of these eight controls. In an archive, a PDF or a picture they are three bytes in a hundred. */
function isBinary(text: string): boolean {
  return text.replaceAll(/[\x01-\x08]/g, '').length < 0.99 * text.length;
}

function openingOf(lines: Iterable<ListLine>): ListLine[] {
  const opening: ListLine[] = [];
  for (const line of lines) if (opening.push(line) === OPENING_LINES) break;
  return opening;
}

/** Only where most words follow a number is it a count. In any other list, "2 letters" is a heading. */
function hasCounts(text: string): boolean {
  const wordCount = (isCounted: boolean): number =>
    openingOf(linesOf(text, isCounted)).filter(({ word }) => word !== '').length;
  return wordCount(true) > wordCount(false);
}

function* linesOf(text: string, isCounted: boolean): Generator<ListLine, void> {
  for (const { lineNumber, line: raw } of numberedLines(text)) {
    const line = raw.trim();
    if (EMPTY_ROW.test(line) || COMMENT.test(line)) continue;
    const entry = isCounted ? line.slice(COUNTS.exec(line)?.[0].length ?? line.length) : line;
    const [, word = '', rest = ''] = ENTRY.exec(entry) ?? [];
    yield { lineNumber, text: line, entry, word, rest: EMPTY_ROW.test(rest) ? '' : rest };
  }
}

/** Words in alphabetical order, unlike a word and its definition. */
function isRowOfWords({ entry }: ListLine): boolean {
  const parts = entry
    .toUpperCase()
    .split(/[\s,;"]+/, 8)
    .filter(Boolean);
  return parts.every((part) => /^[A-Z]+$/.test(part)) && isSorted(parts);
}

/**
 * "Collins Scrabble Words" has the form of a word and its definition, so a heading is known only by how it differs from
 * the entries below it: in shape, case or order. A lone word is far more often an entry, so that takes two signs.
 */
function entryTest(opening: readonly ListLine[]): (line: ListLine) => boolean {
  const top = Math.min(MAX_HEADING_LINES, Math.floor(opening.length / 2));
  const sample = opening.slice(top).filter(({ word }) => word !== '');
  const words = sample.map(({ word }) => word.toUpperCase());
  const sorted = isSorted(words);
  const proseIsRare = sample.filter(readsAsProse).length * 2 < sample.length;
  const defined = sample.every(({ rest }) => rest !== '');
  const columned = sample.every(({ rest }) => NEXT_COLUMN.test(rest));

  const hasShape = (line: ListLine): boolean => line.word !== '' && !(proseIsRare && readsAsProse(line));
  const isHeading = ({ word, rest, lineNumber }: ListLine, next: ListLine): boolean => {
    const inOrder = !sorted || word.toUpperCase() <= words[0]!;
    const inCase = sample.some((entry) => caseOf(entry.word) === caseOf(word));
    if (rest === '') {
      return defined || COLUMN_NAME.test(word) ? !(inOrder && inCase) : !inCase && next.lineNumber > lineNumber + 1;
    }
    if (COLUMN_NAME.test(word) || word.length === 1 || !inOrder) return true;
    return NEXT_COLUMN.test(rest) ? !sorted && !inCase : columned || !inCase;
  };

  const first = opening.find(
    (line, index) => index === top || (hasShape(line) && !isHeading(line, opening[index + 1]!)),
  );
  return (line) => hasShape(line) && line.lineNumber >= (first?.lineNumber ?? 0);
}

/** More words follow the first, with nothing to set it apart: neither punctuation nor capitals of its own. */
function readsAsProse({ word, rest }: ListLine): boolean {
  return /^ [A-Za-z]/.test(rest) && !(caseOf(word) === 'upper' && /[a-z]/.test(rest));
}

function caseOf(word: string): 'upper' | 'lower' | 'mixed' {
  if (word === word.toUpperCase()) return 'upper';
  return word === word.toLowerCase() ? 'lower' : 'mixed';
}

function isSorted(words: readonly string[]): boolean {
  return words.length >= MIN_SORTED_RUN && words.every((word, index) => index === 0 || words[index - 1]! <= word);
}
