import { expect, test } from 'vitest';
import sources from '../../wordlists/sources.json' with { type: 'json' };
import { folderWith } from '../testing/folder.ts';
import { readOwnerLists } from './owner-lists.ts';
import { readShippedList } from './word-graphs.ts';

test('refuses a shipped list that does not match its checksum', () => {
  expect(() => readShippedList({ ...sources[0], source: sources[1].source })).toThrow('is not SOWPODS');
});

test("names an owner's lists after their files, and says what it left out", () => {
  const folder = folderWith({
    'nwl2023.TXT': 'Our list, 2023\r\nza\r\nqi\r\n',
    'Café words.txt': 'LATTE',
    'README.md': 'Not a list',
    '.DS_Store': '\0',
    'built/catalogue': '[]',
  });
  const messages = [];
  expect(readOwnerLists(folder, ['sowpods'], (message) => messages.push(message))).toEqual([
    { id: 'cafe-words', name: 'Cafe words', label: 'Cafe words', words: ['LATTE'] },
    { id: 'nwl2023', name: 'NWL2023', label: 'NWL2023', words: ['QI', 'ZA'] },
  ]);
  expect(messages).toContain('  left out line 1: Our list, 2023');
});

test.each([
  [{ 'SOWPODS.txt': 'QI' }, 'already a list called sowpods'],
  [{ 'a.txt': 'QI', 'a.csv': 'QI' }, 'already a list called a'],
  [{ 'empty.txt': '' }, 'wordlists/empty.txt: no line begins with a word'],
  [{ '___.txt': 'QI' }, 'its name goes in the menu'],
  [Object.fromEntries([...'abcdefgh'].map((name) => [name, 'QI'])), 'room for 7'],
])('refuses %j', (files, message) => {
  expect(() => readOwnerLists(folderWith(files), ['sowpods'], () => {})).toThrow(message);
});
