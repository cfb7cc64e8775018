/**
 * Definitions stay on disk, in one ASCII file that is searched by halving. WordNet's licence heads it, on lines that
 * begin with a space. Then comes a line for each word, in order, with a tab before each of its meanings:
 *
 *     SAW⇥v>SEE⇥n|a condensed but memorable saying|hand tool having a toothed blade⇥v|cut with a saw
 *     SOGGILY⇥r<aSOGGY|in a way that is soggy
 *
 * A meaning is a part of speech, then one of: `|` before each sense; `>` and the word that it is a form of; or `<`, the
 * part of speech and word that it seems to be derived from, `|` and what that suggests.
 */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { PARTS_OF_SPEECH, type Meaning, type PartCode } from './meanings.ts';

export const DEFINITIONS_FILE = 'definitions.txt';
/** The build refuses a longer line, so twice this always holds the rest of one line and all of the next. */
export const MAX_LINE_BYTES = 2048;

/** What a word in any case means, the commonest use first. Empty if there is no meaning for it. */
export function defineIn(path: string, text: string): Meaning[] {
  const word = text.trim().toUpperCase();
  if (!/^[A-Z]+$/.test(word)) return [];
  const file = openSync(path, 'r');
  try {
    return fieldsOf(file, word).map((field) => meaningIn(file, word, field));
  } finally {
    closeSync(file);
  }
}

function meaningIn(file: number, word: string, field: string): Meaning {
  const part = field.charAt(0) as PartCode;
  const partOfSpeech = PARTS_OF_SPEECH[part];
  const [head = '', ...senses] = field.split('|');
  if (head.charAt(1) === '>') return { partOfSpeech, base: head.slice(2), senses: sensesOf(file, head.slice(2), part) };
  if (head.charAt(1) !== '<') return { partOfSpeech, base: word, senses };
  const base = head.slice(3);
  const [sense] = sensesOf(file, base, head.charAt(2));
  return { partOfSpeech, base, senses: [`probably ${senses[0]} (derived from ${base.toLowerCase()}: ${sense})`] };
}

/** Of a word as this part of speech, and not as a form of some other word. */
function sensesOf(file: number, word: string, part: string): readonly string[] {
  const field = fieldsOf(file, word).find((other) => other.charAt(0) === part && other.charAt(1) !== '>');
  return field === undefined ? [] : meaningIn(file, word, field).senses;
}

const window = Buffer.alloc(2 * MAX_LINE_BYTES);

/** The first line that begins after this byte, or '' at the end of the file. */
function lineAfter(file: number, position: number): string {
  const bytes = window.subarray(0, readSync(file, window, 0, window.length, position));
  const start = bytes.indexOf('\n') + 1;
  const end = bytes.indexOf('\n', start);
  return end < 0 ? '' : bytes.toString('latin1', start, end);
}

function fieldsOf(file: number, word: string): string[] {
  const key = `${word}\t`;
  for (let low = 0, high = fstatSync(file).size; low < high;) {
    const middle = (low + high) >>> 1;
    const line = lineAfter(file, middle);
    if (line.startsWith(key)) return line.split('\t').slice(1);
    if (line !== '' && line < key) low = middle + 1;
    else high = middle;
  }
  return [];
}
