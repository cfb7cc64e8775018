import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWordList } from './list-file.ts';

const WORDS = 'AA AAH AAHED AB ABACK BINGO CAT DOG QI RAINBOW TILE ZA'.split(' ');
const defined = (separator) => WORDS.map((word) => `${word}${separator}a thing, or to do it [n -S]`);
const lower = WORDS.map((word) => word.toLowerCase());
const read = (lines) => readWordList(Buffer.from(lines.join('\n')));

const BODIES = {
  'upper case': WORDS,
  'lower case': lower,
  'stray spaces': WORDS.map((word) => ` ${word}\u00a0\t`),
  'empty rows': WORDS.flatMap((word) => [word, '', ',,']),
  'no order': WORDS.toReversed(),
  'definitions after a tab': defined('\t'),
  'definitions after a space': defined(' '),
  'a spreadsheet': WORDS.map((word) => `"${word}","a thing"`),
  'counts, as uniq writes them': WORDS.map((word, index) => `${String(7 ** (index % 5)).padStart(7)} ${word}`),
  'ranks and counts in columns': lower.toReversed().map((word, index) => `${index + 1},"1,${900 - index}",${word}`),
  'numbered lines and definitions': defined('\t').map((line, index) => `${index + 1}. ${line}`),
  'lexicon marks': WORDS.map((word) => `${word}#`),
};
const HEADINGS = [
  [],
  ['Collins Scrabble Words (2024). 280,887 words.', ''],
  ['OFFICIAL TOURNAMENT WORD LIST'],
  ['A list for the club', 'Copyright 2024, all rights reserved', '-----'],
  ['NWL2023'],
  ['2024 edition of the list'],
  ['count,word'],
  ['# our words'],
  ['Word'],
  ['word,definition'],
  ['Dictionary', ''],
];

test.each(Object.entries(BODIES))('reads a list with %s, under any heading', (_, body) => {
  for (const heading of HEADINGS) expect(read([...heading, ...body]).words, heading.join()).toEqual(WORDS);
});

test('reads any encoding and line end', () => {
  const encodings = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(text, 'utf16le'),
    (text) => Buffer.from(text, 'utf16le').swap16(),
  ];
  for (const encode of encodings) {
    for (const mark of ['', '\ufeff']) {
      for (const end of ['\n', '\r\n', '\r']) {
        expect(readWordList(encode(mark + WORDS.join(end) + end))).toEqual({ ok: true, words: WORDS, skipped: [] });
      }
    }
  }
});

test.each([
  [['Club words 2024', 'qi'], ['QI']],
  [
    ['Club words', 'zen', 'qi', 'emoji'],
    ['EMOJI', 'QI', 'ZEN'],
  ],
  [
    ['QI life force', 'ZA', 'ZO'],
    ['QI', 'ZA', 'ZO'],
  ],
  [
    ['word', 'apple', 'zoo', 'cat'],
    ['APPLE', 'CAT', 'WORD', 'ZOO'],
  ],
  [
    ['Zoo', 'apple', 'bee', 'cat'],
    ['APPLE', 'BEE', 'CAT', 'ZOO'],
  ],
])('reads the short list %j', (lines, words) => {
  expect(read(lines).words).toEqual(words);
});

test('takes a number for a count only where most lines have one', () => {
  expect(read(['2 letters', 'AA', 'AB', '3 letters', 'AAH']).words).toEqual(['AA', 'AAH', 'AB']);
  expect(read(['90 the', '4.1e-05 of', "12 don't", '7 cat'])).toEqual({
    ok: true,
    words: ['CAT', 'OF', 'THE'],
    skipped: [{ lineNumber: 3, text: "12 don't" }],
  });
});

test('drops a title that happens to be in order', () => {
  expect(read(['Accepted 2024', ...defined(' ').slice(5)]).words).toEqual(WORDS.slice(5));
});

test('keeps a first word that alone has a definition', () => {
  expect(read(['AA a kind of lava', ...WORDS.slice(1)]).words).toEqual(WORDS);
});

test('keeps an untidy first entry, and drops two rows of column names', () => {
  expect(read([' Aa \t lava', ...defined('\t').slice(1)]).words).toEqual(WORDS);
  expect(read(['Values,', 'word,definition', ...defined(',')]).words).toEqual(WORDS);
});

test('never loses a word of a plain list, whatever its order and case', () => {
  const word = fc.stringMatching(/^[a-fA-F]{2,5}$/);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 300, size: 'max' }), (words) => {
      expect(read(words).words).toEqual([...new Set(words.map((each) => each.toUpperCase()))].sort());
    }),
    { seed: 3 },
  );
});

test('reports each line that it leaves out, safe to print, and takes no fragment for a word', () => {
  const { words, skipped } = read([...lower, "don't", 'café', 'x-ray', 'ice cream', '\x1b[2J']);
  expect(words).toEqual(WORDS);
  expect(skipped.map(({ lineNumber, text }) => `${lineNumber} ${text}`)).toEqual([
    "13 don't",
    '14 café',
    '15 x-ray',
    '16 ice cream',
    '17 \ufffd[2J',
  ]);
});

test.each([
  ['', 'no line begins with a word'],
  ['1,2\n3,4', 'no line begins with a word'],
  [`12 ${WORDS.join(' ')}`, 'line 1 holds several words'],
  ['PK\x03\x04\0\0\nAA', 'not plain text'],
  [WORDS.map((word) => `noun,${word}`).join('\n'), 'first column'],
  [WORDS.join(' '), 'line 1 holds several words'],
  [WORDS.join(','), 'line 1 holds several words'],
])('refuses %j', (text, problem) => {
  expect(read([text])).toEqual({ ok: false, problem: expect.stringContaining(problem) });
});

test('refuses a document that only begins as text', () => {
  const packed = deflateSync(Array.from({ length: 3000 }, (_, index) => index ** 2).join());
  const bytes = Buffer.concat([Buffer.from(`%PDF-1.7\n${'obj\n'.repeat(100)}stream\n`), packed]);
  expect(readWordList(bytes)).toEqual({ ok: false, problem: 'it is not plain text' });
});
