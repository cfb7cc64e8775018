/**
 * Definitions stay on disk, in one ASCII file that is searched by halving. WordNet's licence heads it, on lines that
 * begin with a space. Then comes a line for each word, in order, with a tab before each of its meanings:
 *
 *     SAW⇥v>SEE⇥n|a condensed but memorable saying|hand tool having a toothed blade⇥v|cut with a saw
 *
 * A meaning is a part of speech, then either `>` and the base form or `|` before each sense.
 */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { PARTS_OF_SPEECH, type Meaning, type PartCode } from './meanings.ts';

export const DEFINITIONS_FILE = 'definitions.txt';
/** The build refuses a longer line, so twice this always holds the rest of one line and all of the next. */
export const MAX_LINE_BYTES = 2048;

/** What a word in any case means, the commonest use first. Empty if WordNet does not have it. */
export function defineIn(path: string, text: string): Meaning[] {
  const word = text.trim().toUpperCase();
  if (!/^[A-Z]+$/.test(word)) return [];
  const file = openSync(path, 'r');
  try {
    return fieldsOf(file, word).map((field) => {
      const part = field.charAt(0) as PartCode;
      const base = field.charAt(1) === '>' ? field.slice(2) : word;
      const own = base === word ? field : fieldsOf(file, base).find((other) => other.startsWith(`${part}|`));
      return { partOfSpeech: PARTS_OF_SPEECH[part], base, senses: own?.split('|').slice(1) ?? [] };
    });
  } finally {
    closeSync(file);
  }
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
