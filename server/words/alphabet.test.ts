import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bracketed, fromBrackets, joined, keptApart, writtenOut } from '../text/digraphs.ts';
import { ALPHABETS, asTiles, CAPITALS, inCapitals, languageIn, LANGUAGES, SMALLS } from './alphabet.ts';
import { buildGraph } from './graph-builder.ts';
import { installed } from './installed.ts';
import { readWordList } from './list-file.ts';
import { packWords, unpackWords } from './packed-words.ts';
import { findAnagrams, findMatches, wordsIn } from './search.ts';

const heap = (letters, minLength, maxLength) => fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

const byText = (a, b) => (a < b ? -1 : 1);

test.each([
  ['french', 'Œuvre-été', 'OEUVRE-ETE'],
  ['spanish', 'pingüino añejo chorrillo', 'PINGUINO AÑEJO [CH]O[RR]I[LL]O'],
  ['spanish', 'an\u0303o', 'AÑO'],
  ['german', 'Größe Café', 'GRÖSSE CAFE'],
  ['dutch', 'geëerd', 'GEEERD'],
  ['polish', 'źdźbło żółć', 'ŹDŹBŁO ŻÓŁĆ'],
  ['norwegian', 'blåbærsyltetøy idé', 'BLÅBÆRSYLTETØY IDE'],
  ['english', 'straße', 'STRAßE'],
])('in %s, %s is played as %s', (language, typed, tiles) => {
  expect(bracketed(inCapitals(asTiles(typed, ALPHABETS[language]), ALPHABETS[language]))).toBe(tiles);
});

test('every tile has one small form, of one character', () => {
  expect([CAPITALS.toLowerCase(), SMALLS.toUpperCase()]).toEqual([SMALLS, CAPITALS]);
  expect(LANGUAGES.map((language) => ALPHABETS[language].letters.length)).toEqual([26, 26, 28, 29, 26, 32, 29]);
});

test('Spanish tiles come back the same from brackets, and from a rack that is written out', () => {
  fc.assert(
    fc.property(heap('ACHLRⒸⓁⓇ', 0, 9), (tiles) => {
      expect(fromBrackets(bracketed(tiles))).toBe(tiles);
      expect(joined(writtenOut(keptApart(tiles))).replaceAll(' ', '')).toBe(tiles);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['ODS9', 'french'],
  ['FILE2017', 'spanish'],
  ['rd29', 'german'],
  ['Club Polish', 'polish'],
  ['NSF25', 'norwegian'],
  ['DSW', 'dutch'],
  ['CSW24', undefined],
  ['file1', undefined],
  ['Framework', undefined],
])('the name %s implies %s', (name, language) => {
  expect(languageIn(name)).toBe(language);
});

test.each(LANGUAGES)('a %s graph holds its words in order, travels whole, and is searched rightly', (language) => {
  const alphabet = ALPHABETS[language];
  const few = alphabet.letters.slice(0, 2) + alphabet.letters.slice(-3);
  const rank = (word) => [...word].map((letter) => 100 + alphabet.letters.indexOf(letter)).join('');
  fc.assert(
    fc.property(fc.array(heap(few, 1, 5), { maxLength: 60, size: 'max' }), heap(few, 1, 6), (words, rack) => {
      const graph = buildGraph(words, alphabet);
      const held = [];
      graph.forEachWord((word) => held.push(word));
      expect(held).toEqual([...new Set(words)].sort((a, b) => (rank(a) < rank(b) ? -1 : 1)));
      expect(unpackWords(packWords(graph)).cells).toEqual(graph.cells);
      const count = (text, letter) => text.split(letter).length - 1;
      const makeable = held.filter((word) => [...word].every((letter) => count(word, letter) <= count(rack, letter)));
      expect(findAnagrams(graph, rack).groups.flatMap(wordsIn).toSorted(byText)).toEqual(makeable.toSorted(byText));
      const ending = held.filter((word) => word.endsWith(rack[0]));
      expect(findMatches(graph, `*${rack[0]}`).groups.flatMap(wordsIn).toSorted(byText)).toEqual(
        ending.toSorted(byText),
      );
    }),
    { seed: 2, numRuns: 40 },
  );
});

test('packed words that were cut short are refused', () => {
  expect(() => unpackWords(packWords(buildGraph(['CAT', 'CATS', 'DOG'])).subarray(0, -1))).toThrow('damaged');
});

test("an owner's list is read in its language's letters", () => {
  const bytes = new TextEncoder().encode('Größe\r\nüber\r\nCafé\r\nU-Bahn\r\n');
  expect(readWordList(bytes, ALPHABETS.german)).toMatchObject({
    words: ['CAFE', 'GRÖSSE', 'ÜBER'],
    skipped: [{ lineNumber: 4 }],
  });
});

test('the French and Spanish lists are installed, and in no menu', () => {
  expect(['french', 'spanish'].map((id) => installed.find(id).wordCount)).toEqual([311_509, 636_598]);
  expect(['AÑO', joined('CHURRO'), 'CHURRO'].map((word) => installed.has('spanish', word))).toEqual([
    true,
    true,
    false,
  ]);
  expect(installed.lists.map(({ id }) => id)).toEqual(['sowpods', 'twl06']);
  expect(installed.nearest('ODS9').id).toBe('french');
  expect(installed.nearest('sowpods', 'german').id).toBe('german');
});
