import fc from 'fast-check';
import { expect, test } from 'vitest';
import { installed } from './installed.ts';

test.each(['sowpods', 'twl06'])('the %s file answers as its loaded graph does', (id) => {
  const graph = installed.graph(id);
  const words = [];
  graph.forEachWord((word) => words.push(word));
  expect(words.filter((word, index) => index % 50 === 0 && !installed.has(id, word))).toEqual([]);
  const nearWord = fc.tuple(fc.nat(words.length - 1), fc.nat(15), fc.constantFrom('', 'S', 'a', '[', 'É'));
  fc.assert(
    fc.property(nearWord, ([index, length, ending]) => {
      const text = words[index].slice(0, length) + ending;
      expect(installed.has(id, text)).toBe(graph.has(text));
    }),
    { seed: 12, numRuns: 2000 },
  );
});

test('a list that does not exist is named', () => {
  expect(() => installed.has('../sowpods', 'QI')).toThrow('There is no word list');
});
