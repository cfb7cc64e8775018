import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseEntry, scoreWord } from './entry.ts';
import { ENGLISH_TILES, excessTiles } from './tiles.ts';

function total(line) {
  const entry = parseEntry(line);
  return 'fault' in entry
    ? entry.fault
    : scoreWord(entry, entry.extras ?? { times: 1, bingo: false }, ENGLISH_TILES).total;
}

describe('the notation', () => {
  test.each([
    ['rainbow', 12],
    ['r2ain*bow3', 20],
    ['  R2AIN*Bow3\t', 20],
    ['ｑｉ', 11],
    ['a*a*', 0],
    ['r2ain*bow3 x2 bingo', 90],
    ['r2ain*bow3 BINGO ×2', 90],
    ['r2ain*bow3 2x', 40],
    ['r2ain*bow3 x 2', 40],
    ['r2ain*bow3 x2 x2', 80],
    ['r2ain*bow3 double x2', 80],
    ['objectify x9', 234],
    ['objectify triple x2', 234],
    ['objectification Triple x3', 837],
    ['', 'tooShort'],
    ['a', 'tooShort'],
    ['a2', 'tooShort'],
    ['rai4nbow', 'badCharacters'],
    ['straße', 'badCharacters'],
    ['2rainbow', 'leadingMark'],
    ['rain*3bow', 'twoMarks'],
    ['rain bow', 'unknownExtra'],
    ['cat constructor', 'unknownExtra'],
    ['cat x4', 'impossibleMultiplier'],
    ['cat x0', 'impossibleMultiplier'],
    ['objectify x6', 'impossibleMultiplier'],
    ['object bingo', 'shortBingo'],
  ])('%j gives %s', (line, expected) => expect(total(line)).toBe(expected));

  test('a score is the sum of the marked letters, in any case', () => {
    const groups = { 1: 'aeilnorstu', 2: 'dg', 3: 'bcmp', 4: 'fhvwy', 5: 'k', 8: 'jx', 10: 'qz' };
    const letters = Object.entries(groups).flatMap(([points, group]) =>
      [...group].map((letter) => ({ letter, points: +points })),
    );
    const tile = fc.tuple(
      fc.constantFrom(...letters),
      fc.constantFrom(['', 1], ['*', 0], ['2', 2], ['3', 3]),
      fc.boolean(),
    );
    fc.assert(
      fc.property(fc.array(tile, { minLength: 2, maxLength: 15 }), (tiles) => {
        const line = tiles
          .map(([{ letter }, [mark], upper]) => (upper ? letter.toUpperCase() : letter) + mark)
          .join('');
        expect(total(`${line} x3`)).toBe(3 * tiles.reduce((sum, [{ points }, [, times]]) => sum + points * times, 0));
      }),
      { seed: 1 },
    );
  });

  test('any text is either a word of plain letters or a named fault', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-c*234 x]{0,10}$/)), (line) => {
        const entry = parseEntry(line);
        expect('fault' in entry ? entry.fault : entry.word).toMatch('fault' in entry ? /^[a-z]/ : /^[A-Z]{2,}$/);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});

test('the English set has 100 tiles worth 187 points', () => {
  const { counts, points, blanks } = ENGLISH_TILES;
  expect(counts.reduce((sum, count) => sum + count, blanks)).toBe(100);
  expect(counts.reduce((sum, count, letter) => sum + count * points[letter], 0)).toBe(187);
});

test('a blank does not use up its letter', () => {
  expect(excessTiles('PIZZAZZ', ENGLISH_TILES)).toEqual([{ tile: 'Z', used: 4, available: 1 }]);
  expect(excessTiles('PIZzAzz', ENGLISH_TILES)).toEqual([{ tile: '?', used: 3, available: 2 }]);
  expect(excessTiles('PIZzA', ENGLISH_TILES)).toEqual([]);
});
