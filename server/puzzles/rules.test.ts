import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { installed } from '../words/installed.ts';
import { buildGraph } from '../words/graph-builder.ts';
import { BEE, hintsFor, rankOf, ranksFor } from './bee.ts';
import { randomFrom, rearranged } from './chance.ts';
import { randomPuzzle, seedsOf } from './generate.ts';
import { judgeWord, sortLetters } from './puzzle.ts';
import { scanBee, scanTwist } from './testing/scan.ts';
import { TWIST } from './twist.ts';

const textOf = (alphabet, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength, maxLength });

describe.each([
  [BEE, scanBee, textOf('AEEIOURSTLNDGZ', 1, 12)],
  [TWIST, scanTwist, textOf('AEEIOURSTLNDGZ', 4, 7)],
])('$name', (rules, scan, anyLetters) => {
  test('solves as a plain scan of the everyday words does', () => {
    const words = [];
    installed.everyday.forEachWord((word) => words.push(word));
    fc.assert(
      fc.property(anyLetters, (letters) => {
        expect(rules.solve(letters, installed.everyday)).toEqual(scan(letters, words));
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('the solver, the judge and a plain scan agree on any list', () => {
    const lists = fc.uniqueArray(textOf('ABCZ', 2, 8), { minLength: 1, maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(lists, textOf('ABCZ', 1, 7), (list, letters) => {
        const words = list.toSorted();
        expect(rules.solve(letters, buildGraph(words))).toEqual(scan(letters, words));
        expect(words.filter((word) => !rules.misfit(word, letters))).toEqual(scan(letters, words));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('scores', () => {
  expect(['GOOD', 'DOUGH', 'THOUGHT', 'DOUGHNUT'].map((word) => BEE.points(word, 'ODGHNTU'))).toEqual([1, 5, 7, 15]);
  expect(['PETS', 'SPEED', 'SEEPED', 'DEEPEST'].map((word) => TWIST.points(word, 'DEEEPST'))).toEqual([
    160, 250, 360, 490,
  ]);
});

test.each([
  [BEE, 'ODGHNTU', 'DOG', { type: 'short' }],
  [BEE, 'ODGHNTU', 'DOGS', { type: 'absent', letter: 'S' }],
  [BEE, 'ODGHNTU', 'THUD', { type: 'centre', letter: 'O' }],
  [BEE, 'ODGHNTU', 'GOOD', { type: 'repeat' }],
  [BEE, 'ODGHNTU', 'HOOD', { type: 'answer' }],
  [BEE, 'ODGHNTU', 'TONDO', { type: 'extra' }],
  [BEE, 'ODGHNTU', 'OOOO', { type: 'unknown' }],
  [TWIST, 'DEEEPST', 'STEPPE', { type: 'overused', letter: 'P', tiles: 1 }],
  [TWIST, 'DEEEPST', 'SPEAK', { type: 'absent', letter: 'A' }],
])('verdict %#', (rules, letters, word, verdict) => {
  const attempt = { puzzle: { letters, answers: ['GOOD', 'HOOD'] }, found: ['GOOD'], isExtra: (w) => w === 'TONDO' };
  expect(judgeWord(rules, word, attempt)).toEqual(verdict);
});

test('ranks are shares of the target, rounded half up', () => {
  expect(ranksFor(150).map(({ points }) => points)).toEqual([0, 3, 8, 12, 23, 38, 60, 75, 105, 150]);
  expect(rankOf(22, 150, false)).toMatchObject({ rank: { name: 'Good' }, next: { name: 'Solid', points: 23 } });
  expect(rankOf(23, 150, false).rank.name).toBe('Solid');
});

test('extras cannot make a Queen Bee, nor a tiny target lift a score of 0', () => {
  expect(rankOf(200, 150, false)).toMatchObject({ rank: { name: 'Genius' }, next: { name: 'Queen Bee' } });
  expect(rankOf(150, 150, true)).toMatchObject({ rank: { name: 'Queen Bee' }, next: undefined });
  expect(rankOf(0, 14, false)).toMatchObject({ rank: { name: 'Beginner' }, next: { points: 1 } });
});

test('hints count by first letter and length, and by first two letters', () => {
  expect(hintsFor(['DODO', 'DOUGH', 'DUGOUT', 'GOOD'])).toEqual({
    lengths: [4, 5, 6],
    grid: [
      { letter: 'D', counts: [1, 1, 1] },
      { letter: 'G', counts: [1, 0, 0] },
    ],
    pairs: [
      { start: 'DO', count: 2 },
      { start: 'DU', count: 1 },
      { start: 'GO', count: 1 },
    ],
  });
});

test('a shuffle keeps the letters and the centre, moves something, and spells no answer', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const order = rearranged('ABCD', 1, ['ADCB', 'ACBD'], randomFrom(seed));
      expect(['ABDC', 'ACDB', 'ADBC']).toContain(order);
    }),
    { seed: 1 },
  );
});

test('a list too short for a fair puzzle gives its fullest', () => {
  const graph = buildGraph(['BRAIN', 'JUKEBOX', 'RAIN', 'RAINBOW']);
  const source = { graph, seeds: seedsOf(TWIST, graph).join('') };
  expect(randomPuzzle(TWIST, source, randomFrom(''))).toEqual({
    letters: sortLetters('RAINBOW'),
    answers: ['BRAIN', 'RAIN', 'RAINBOW'],
  });
});
