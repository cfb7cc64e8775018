import fc from 'fast-check';
import { expect, test } from 'vitest';
import { installed } from './installed.ts';
import { buildGraph } from './graph-builder.ts';
import { findAnagrams, findHooks, findMatches, MAX_FOUND_WORDS, SAMPLE_WORDS, wordsIn } from './search.ts';

const textOf = (symbols, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...symbols), minLength, maxLength });
const lists = fc.uniqueArray(textOf('ABEZ', 2, 6), { minLength: 1, maxLength: 150 }).map((words) => words.sort());
const listed = ({ groups }) => groups.flatMap(wordsIn);

function scanAnagrams(words, rack) {
  const canMake = (word) => {
    const tiles = [...rack];
    return [...word].every((letter) => {
      const index = tiles.indexOf(tiles.includes(letter) ? letter : '?');
      return index >= 0 && tiles.splice(index, 1);
    });
  };
  return words.filter(canMake).sort((a, b) => b.length - a.length);
}

function scanMatches(words, pattern) {
  const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll(/\*+/g, '.*')}$`);
  return words.filter((word) => expression.test(word)).sort((a, b) => a.length - b.length);
}

function expectSame(found, scanned) {
  expect(found.total).toBe(scanned.length);
  expect(listed(found)).toEqual(scanned.length > MAX_FOUND_WORDS ? scanned.slice(0, SAMPLE_WORDS) : scanned);
}

test('anagrams agree with a plain scan', () => {
  const agrees = (words, rack) => expectSame(findAnagrams(buildGraph(words), rack), scanAnagrams(words, rack));
  fc.assert(fc.property(lists, textOf('ABEZQ?', 0, 8), agrees), { seed: 1, numRuns: 300 });
});

test('patterns agree with a plain scan', () => {
  const agrees = (words, pattern) => expectSame(findMatches(buildGraph(words), pattern), scanMatches(words, pattern));
  fc.assert(fc.property(lists, textOf('ABZ??**', 0, 7), agrees), { seed: 2, numRuns: 300 });
});

test('hooks agree with a plain scan', () => {
  const agrees = (words, word) => {
    expect(findHooks(buildGraph(words), word)).toEqual({
      front: words.filter((other) => other.slice(1) === word).map((other) => other[0]),
      back: words.filter((other) => other.slice(0, -1) === word).map((other) => other.at(-1)),
    });
  };
  fc.assert(fc.property(lists, textOf('ABEZ', 1, 3), agrees), { seed: 3 });
});

test('agrees on a real list, where the widest searches are counted in full but cut short', () => {
  const graph = installed.graph('twl06');
  const words = [];
  graph.forEachWord((word) => words.push(word));
  for (const rack of ['AERST??', 'AEINRST??', '?'.repeat(15)])
    expectSame(findAnagrams(graph, rack), scanAnagrams(words, rack));
  for (const pattern of ['*', '??', 'Q*', '*A*E*I*O*U*']) {
    expectSame(findMatches(graph, pattern), scanMatches(words, pattern));
  }
  expect(findMatches(graph, '?*'.repeat(15)).total).toBe(words.filter((word) => word.length === 15).length);
});
