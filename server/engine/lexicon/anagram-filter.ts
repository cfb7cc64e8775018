/**
 * Says at a glance that some tiles spell no word, in any order. It is a Bloom filter over the sums of a key for each
 * letter: "no" is certain, and "perhaps" is wrong a few times in a hundred.
 *
 * The first part holds the words. The second holds each word less any one letter, for tiles that include a blank.
 */
import { ENGLISH, type Alphabet } from '../../words/alphabet.ts';
import { scramble } from '../random.ts';
import { letterCode, TILE_KINDS } from '../tile-codes.ts';

/** A seven-tile rack and three letters on the board. Longer plays are so constrained that a search rules them out. */
export const MAX_FILTERED_LETTERS = 10;

const WORD_CELL_BITS = 16;
const BLANK_CELL_BITS = 18;
const WORD_CELLS = 1 << WORD_CELL_BITS;
const CELL_COUNT = WORD_CELLS + (1 << BLANK_CELL_BITS);

/** By tile code. Built filters depend on these. */
export const LETTER_KEYS = Int32Array.from({ length: TILE_KINDS }, (_, code) => (code === 0 ? 0 : scramble(code)));

function cellFor(key: number, blanks: number): number {
  return blanks === 0 ? key >>> (32 - WORD_CELL_BITS) : WORD_CELLS + (key >>> (32 - BLANK_CELL_BITS));
}

function bitsFor(key: number): number {
  return (1 << (key & 31)) | (1 << ((key >> 5) & 31));
}

export class AnagramFilter {
  readonly cells: Int32Array;

  constructor(cells: Int32Array) {
    if (cells.length !== CELL_COUNT) throw new Error('This anagram filter is damaged. Run "npm run build".');
    this.cells = cells;
  }

  /** `key` is the 32-bit sum of the letters' keys. With the blanks, they may number MAX_FILTERED_LETTERS. */
  maySpell(key: number, blanks: number): boolean {
    if (blanks > 1) return true;
    const bits = bitsFor(key);
    return (this.cells[cellFor(key, blanks)]! & bits) === bits;
  }
}

export function buildAnagramFilter(words: readonly string[], { letters }: Alphabet = ENGLISH): AnagramFilter {
  const cells = new Int32Array(CELL_COUNT);
  for (const word of words) {
    if (word.length > MAX_FILTERED_LETTERS) continue;
    const keys = Array.from(word, (letter) => LETTER_KEYS[letterCode(letter, letters)]!);
    const whole = keys.reduce((sum, key) => (sum + key) | 0, 0);
    cells[cellFor(whole, 0)]! |= bitsFor(whole);
    for (const key of keys) cells[cellFor((whole - key) | 0, 1)]! |= bitsFor((whole - key) | 0);
  }
  return new AnagramFilter(cells);
}
