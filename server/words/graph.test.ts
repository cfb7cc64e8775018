import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from './alphabet.ts';
import { countBits, DEAD_END, HEADER_CELLS, lowestBit, WordGraph } from './graph.ts';
import { buildGraph, GraphBuilder, MAX_WORD_SYMBOLS } from './graph-builder.ts';

// A small alphabet makes shared prefixes and suffixes common.
const word = fc.string({ unit: fc.constantFrom('A', 'B', 'M', 'Y', 'Z'), maxLength: 6 });
const words = fc.array(word, { maxLength: 80, size: 'max' });

function wordsOf(graph, prefix?) {
  const found = [];
  graph.forEachWord((each) => found.push(each), prefix);
  return found;
}

test('holds exactly the words it was given, and lists them in order', () => {
  fc.assert(
    fc.property(words, word, (given, probe) => {
      const graph = buildGraph(given);
      const expected = [...new Set(given)].sort();
      expect(wordsOf(graph)).toEqual(expected);
      expect(graph.has(probe)).toBe(given.includes(probe));
      expect(wordsOf(graph, probe.slice(0, 2))).toEqual(expected.filter((each) => each.startsWith(probe.slice(0, 2))));
    }),
    { seed: 1 },
  );
});

test('is minimal: one node for each distinct set of further letters', () => {
  fc.assert(
    fc.property(words, (given) => {
      const sorted = [...new Set(given)].sort();
      const prefixes = ['', ...sorted.flatMap((each) => [...each].map((_, index) => each.slice(0, index + 1)))];
      const endingsAfter = (prefix) => sorted.filter((w) => w.startsWith(prefix)).map((w) => w.slice(prefix.length));
      const distinct = new Set(prefixes.map((prefix) => endingsAfter(prefix).filter(Boolean).join()));
      // Where nothing follows no node is needed, but a graph always has its root.
      distinct.delete('');

      const graph = buildGraph(given);
      let nodeCount = 0;
      for (let head = HEADER_CELLS; head < graph.cells.length; head += 1 + countBits(graph.cells[head])) nodeCount++;
      expect(nodeCount).toBe(Math.max(1, distinct.size));
    }),
    { seed: 2 },
  );
});

test('can be walked a letter at a time, and past a dead end', () => {
  const graph = buildGraph(['CAT', 'CAR', 'CA']);
  const node = graph.follow('CA');
  expect(graph.isWord(node)).toBe(true);
  expect(countBits(graph.letters(node))).toBe(2);
  expect(lowestBit(graph.letters(node))).toBe(ENGLISH.letters.indexOf('R'));
  expect(graph.child(node, ENGLISH.letters.indexOf('B'))).toBe(DEAD_END);
  expect(graph.child(DEAD_END, 0)).toBe(DEAD_END);
  expect(graph.isWord(DEAD_END)).toBe(false);
});

// A shift wraps at 32, so each of these would pass for C without a range check.
test.each(['cAT', '#AT', '\u0143AT', 'CAT ', 'CAT_', ''])('does not hold %j', (text) => {
  expect(buildGraph(['CAT']).has(text)).toBe(false);
});

test('reads its bytes in place, and refuses ones that are cut short or foreign', () => {
  const bytes = new Uint8Array(buildGraph(['QI', 'ZA']).cells.buffer);
  const graph = WordGraph.fromBytes(bytes);
  expect(graph.has('ZA')).toBe(true);
  expect(graph.cells.buffer).toBe(bytes.buffer);
  for (let length = 0; length < bytes.length; length++) {
    expect(() => WordGraph.fromBytes(bytes.subarray(0, length))).toThrow('npm run build');
  }
  expect(() => WordGraph.fromBytes(new Uint8Array(64))).toThrow('npm run build');
});

test('the builder refuses what it would otherwise build wrongly', () => {
  const builder = new GraphBuilder();
  builder.add([1, 2]);
  expect(() => builder.add([1])).toThrow('ascending');
  expect(() => builder.add([1, 1, 5])).toThrow('ascending');
  expect(() => buildGraph(['cat'])).toThrow('not a symbol');
  expect(() => buildGraph(['A'.repeat(MAX_WORD_SYMBOLS + 1)])).toThrow('at most');
});
