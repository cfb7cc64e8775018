import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DEFAULT_LIST } from './catalogue.ts';
import { installed } from './installed.ts';

test.each([
  ['sowpods', 267_751, '8fa1b8384c6121b2cd16697f68c46569570b788204ca2633a79b2b61ef71886b'],
  ['twl06', 178_691, '576f29fa16c7ee47621300c877b5ce338beeb5d34fff1d289ed37310522bfee8'],
])('the built %s graph holds the whole list and nothing else', (id, wordCount, sha256) => {
  const words = [];
  installed.graph(id).forEachWord((word) => words.push(`${word}\n`));
  expect(words.length).toBe(wordCount);
  expect(installed.find(id).wordCount).toBe(wordCount);
  expect(createHash('sha256').update(words.join('')).digest('hex')).toBe(sha256);
});

test('the menu begins with the default list and then TWL06', () => {
  expect(installed.lists[0]).toEqual(DEFAULT_LIST);
  expect(installed.lists[1].label).toBe('US/Canada (TWL06)');
});

test('finds a list by name in any case', () => {
  expect(installed.find(' Twl06 ').id).toBe('twl06');
  expect(installed.find('klingon')).toBeUndefined();
});

test('loads a graph once, and never from a path given as an id', () => {
  expect(installed.graph('twl06')).toBe(installed.graph('twl06'));
  expect(() => installed.graph('../built/twl06')).toThrow('no word list');
});

test.each([
  ['TWL06', 'twl06'],
  ...['NWL2023', 'NSWL20', 'OWL2', 'OTCWL2016', 'twl98', 'OSPD5'].map((name) => [name, 'twl06']),
  ...['SOWPODS', 'CSW21', 'OSW', ''].map((name) => [name, 'sowpods']),
])('a record in %j is judged by %s', (name, id) => {
  expect(installed.nearest(name).id).toBe(id);
});
