import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { LETTER_KEYS, maySpell, maySpellWithBlank } from './anagrams.ts';
import { ENGLISH_TILES } from '../../scrabble/tiles.ts';
import { codesOf, TILE_KINDS } from '../tile-codes.ts';
import { childOf, ENDS_WORD, Gaddag, NO_NODE, SEPARATOR } from './gaddag.ts';
import { buildLexicon } from './lexicon.ts';
import { heap } from '../testing/odd-positions.ts';

const CODES = codesOf(ENGLISH_TILES);

function pathsOf({ cells, root }, node = root, path = '') {
  if (node === NO_NODE) return [];
  const onward = Array.from({ length: TILE_KINDS }, (_, symbol) =>
    pathsOf({ cells, root }, childOf(cells, node, symbol), path + (symbol === SEPARATOR ? '|' : CODES.tileOf(symbol))),
  );
  return [...(node & ENDS_WORD ? [path] : []), ...onward.flat()];
}

const wordLists = fc.array(heap('ABZ', 2, 12), { maxLength: 60, size: 'max' });

test('spells a word outwards from each of its letters, and leaves out what no board could hold', () => {
  expect(pathsOf(buildLexicon(['CAT', 'A', 'A'.repeat(22)]).gaddag)).toEqual(['AC|T', 'C|AT', 'TAC']);
});

test('holds the paths of its words and no others', () => {
  const pathsFor = (word) =>
    [...word].map((_, at) =>
      `${Array.from(word.slice(0, at + 1))
        .reverse()
        .join('')}|${word.slice(at + 1)}`.replace(/\|$/, ''),
    );
  fc.assert(
    fc.property(wordLists, (words) => {
      expect(new Set(pathsOf(buildLexicon(words).gaddag))).toEqual(new Set(words.flatMap(pathsFor)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('the anagram filter passes every word, with or without a blank, and stops most other tiles', () => {
  const keyOf = (tiles) => [...tiles].reduce((sum, tile) => (sum + LETTER_KEYS[CODES.codeOf(tile)]) | 0, 0);
  const { anagrams } = loadLexicon('twl06');
  for (const word of ['QI', 'RETAINS', 'SCOREPAD', 'JACKHAMMER']) {
    expect(maySpell(anagrams.cells, keyOf(word)), word).toBe(true);
    for (const letter of word)
      expect(maySpellWithBlank(anagrams.cells, keyOf(word.replace(letter, ''))), word).toBe(true);
  }
  const jumbles = fc.sample(heap('BCDFGHJKLMNPQVWXZ', 7, 7), { seed: 1, numRuns: 1000 });
  expect(jumbles.filter((tiles) => maySpell(anagrams.cells, keyOf(tiles))).length).toBeLessThan(60);
});

test('SOWPODS fits in 5 MB, and a file that was cut short is refused', () => {
  const { cells } = loadLexicon('sowpods').gaddag;
  expect(cells.byteLength).toBeLessThan(5_000_000);
  expect(() => new Gaddag(cells.subarray(0, 1000))).toThrow('npm run build');
});
