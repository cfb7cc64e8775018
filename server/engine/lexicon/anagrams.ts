/**
 * Finds words by their letters, in any order. Each letter has a key, and the 32-bit sum of the keys stands for a set of
 * tiles. Most sets spell nothing, so two Bloom filters, small enough to stay in the processor's cache, are asked first:
 * their "no" is certain, and their "perhaps" is wrong a few times in a hundred.
 *
 *     the first filter    the words
 *     the second filter   each word less any one letter, for tiles that include a blank
 *     the buckets         where each bucket's words start among the bytes, and where the last ends
 *     the words           in bytes: a length, then that many letter codes
 */
import { ENGLISH, type Alphabet } from '../../words/alphabet.ts';
import { scramble } from '../random.ts';
import { letterCode, TILE_KINDS } from '../tile-codes.ts';

/** A seven-tile rack and three letters on the board. With more of the board in a word, the GADDAG finds it sooner. */
export const MAX_ANAGRAM_LETTERS = 10;

const WORD_CELL_BITS = 16;
const BLANK_CELL_BITS = 18;
const BUCKET_BITS = 18;
const BLANK_CELLS = 1 << WORD_CELL_BITS;
const BUCKETS = BLANK_CELLS + (1 << BLANK_CELL_BITS);
const WORDS = BUCKETS + (1 << BUCKET_BITS) + 1;
const CELL_BYTES = Int32Array.BYTES_PER_ELEMENT;

/** By tile code. Built files depend on these. */
export const LETTER_KEYS = Int32Array.from({ length: TILE_KINDS }, (_, code) => (code === 0 ? 0 : scramble(code)));

function wordCell(key: number): number {
  return key >>> (32 - WORD_CELL_BITS);
}

function blankCell(key: number): number {
  return BLANK_CELLS + (key >>> (32 - BLANK_CELL_BITS));
}

function bitsFor(key: number): number {
  return (1 << key) | (1 << (key >> 5));
}

/** The cell that says where the words with this key start in `letters`, among a few others. The next says where they end. */
export function bucketOf(key: number): number {
  return BUCKETS + (key >>> (32 - BUCKET_BITS));
}

export function maySpell(cells: Int32Array, key: number): boolean {
  const bits = bitsFor(key);
  return (cells[wordCell(key)]! & bits) === bits;
}

export function maySpellWithBlank(cells: Int32Array, key: number): boolean {
  const bits = bitsFor(key);
  return (cells[blankCell(key)]! & bits) === bits;
}

export class Anagrams {
  readonly cells: Int32Array;
  readonly letters: Uint8Array;

  constructor(cells: Int32Array) {
    if (cells.length !== WORDS + Math.ceil(cells[WORDS - 1]! / CELL_BYTES)) {
      throw new Error('This table of anagrams is damaged or from another version. Run "npm run build".');
    }
    this.cells = cells;
    this.letters = new Uint8Array(cells.buffer, cells.byteOffset + WORDS * CELL_BYTES, cells[WORDS - 1]);
  }
}

export function buildAnagrams(given: readonly string[], alphabet: Alphabet = ENGLISH): Anagrams {
  const words = [...new Set(given)].filter(({ length }) => length <= MAX_ANAGRAM_LETTERS);
  const byteCount = words.reduce((sum, { length }) => sum + 1 + length, 0);
  const cells = new Int32Array(WORDS + Math.ceil(byteCount / CELL_BYTES));
  const codeAt = (word: string, at: number): number => letterCode(word[at]!, alphabet.letters);
  const buckets = words.map((word) => {
    let key = 0;
    for (let at = 0; at < word.length; at++) key = (key + LETTER_KEYS[codeAt(word, at)]!) | 0;
    cells[bucketOf(key)]! += 1 + word.length;
    cells[wordCell(key)]! |= bitsFor(key);
    for (let at = 0; at < word.length; at++) {
      const rest = (key - LETTER_KEYS[codeAt(word, at)]!) | 0;
      cells[blankCell(rest)]! |= bitsFor(rest);
    }
    return bucketOf(key);
  });
  // Each bucket's size becomes its end, and then its start as it is filled from the back.
  for (let bucket = BUCKETS + 1; bucket < WORDS; bucket++) cells[bucket]! += cells[bucket - 1]!;
  const anagrams = new Anagrams(cells);
  for (let index = words.length - 1; index >= 0; index--) {
    const word = words[index]!;
    const start = (cells[buckets[index]!]! -= 1 + word.length);
    anagrams.letters[start] = word.length;
    for (let at = 0; at < word.length; at++) anagrams.letters[start + 1 + at] = codeAt(word, at);
  }
  return anagrams;
}
