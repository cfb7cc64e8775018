import { visibleText } from '../text/printable.ts';
import { entryTest, isAscending, OPENING_LINES } from './list-style.ts';
import type { ListLine } from './list-style.ts';
import { decodeText } from './text.ts';

/** Collins with definitions, the largest list in use, is 17 MB, or twice that as UTF-16. */
export const MAX_LIST_BYTES = 64 * 1024 * 1024;
/** The longest word in a general dictionary has 45 letters. */
const MAX_WORD_LETTERS = 45;
/** A dictionary may give each sense of a word its own line. More repeats than this mean the wrong column. */
const MAX_LINES_PER_WORD = 10;
const QUOTED_CHARACTERS = 60;

export interface SkippedLine {
  lineNumber: number;
  /** Shortened, and safe to print. */
  text: string;
}

export type ListReading = { ok: true; words: string[]; skipped: SkippedLine[] } | { ok: false; problem: string };

const COMMENT = /^(#|\/\/)/;
const EMPTY_ROW = /^[\s,;"]*$/;
/** A word, perhaps quoted or with a lexicon mark such as # or $, that ends at a separator. */
const ENTRY = new RegExp(`^"?([A-Za-z]{1,${MAX_WORD_LETTERS}})[#$+*]?"?(?=$|[\\s,;:|])(.*)`, 's');

/**
 * Reads a word list as people have them: a word at the start of each line, in any case and encoding, perhaps under a
 * title and perhaps followed by a definition. Every line that is left out is reported, other than blanks and comments.
 * The words come back as they were written, in the file's order.
 */
export function readEntries(bytes: Uint8Array): ListReading {
  if (bytes.length > MAX_LIST_BYTES) return { ok: false, problem: `it is over ${MAX_LIST_BYTES / 2 ** 20} MB` };
  const text = decodeText(bytes);
  if (text.includes('\0')) return { ok: false, problem: 'it is not plain text' };

  const opening: ListLine[] = [];
  const lines = linesOf(text);
  while (opening.length < OPENING_LINES) {
    const next = lines.next();
    if (next.done) break;
    opening.push(next.value);
  }
  const crowded = opening.find(isRowOfWords);
  if (crowded && opening.filter(isRowOfWords).length * 2 > opening.length) {
    return { ok: false, problem: `line ${crowded.lineNumber} holds several words; put one on each line` };
  }

  const isEntry = entryTest(opening);
  const words: string[] = [];
  const skipped: SkippedLine[] = [];
  for (const part of [opening, lines]) {
    for (const line of part) {
      if (isEntry(line)) words.push(line.word);
      else skipped.push({ lineNumber: line.lineNumber, text: visibleText(line.text.slice(0, QUOTED_CHARACTERS)) });
    }
  }

  if (words.length === 0) return { ok: false, problem: 'no line begins with a word' };
  if (new Set(words).size * MAX_LINES_PER_WORD < words.length) {
    return { ok: false, problem: 'most lines begin with the same few words; put the word in the first column' };
  }
  return { ok: true, words, skipped };
}

/** A list's words in upper case, sorted and distinct. */
export function readWordList(bytes: Uint8Array): ListReading {
  const reading = readEntries(bytes);
  if (!reading.ok) return reading;
  const words = reading.words.map((word) => word.toUpperCase()).sort();
  return { ...reading, words: words.filter((word, index) => word !== words[index - 1]) };
}

function* linesOf(text: string): Generator<ListLine, void> {
  let lineNumber = 0;
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n|\r|\n|$)/g)) {
    lineNumber++;
    const line = raw.trim();
    if (EMPTY_ROW.test(line) || COMMENT.test(line)) continue;
    const [, word = '', rest = ''] = ENTRY.exec(line) ?? [];
    yield { lineNumber, text: line, word, rest: EMPTY_ROW.test(rest) ? '' : rest };
  }
}

/** Words in alphabetical order, unlike a word and its definition. */
function isRowOfWords({ text }: ListLine): boolean {
  const parts = text
    .toUpperCase()
    .split(/[\s,;"]+/, 8)
    .filter(Boolean);
  return parts.length >= 5 && parts.every((part) => /^[A-Z]+$/.test(part)) && isAscending(parts);
}
