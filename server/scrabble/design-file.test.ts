import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainLine } from '../text/printable.ts';
import { whyUnplayable } from './design-check.ts';
import { MAX_DESIGN_FILE_BYTES, readDesign, writeDesign } from './design-file.ts';
import { ALPHABET, ENGLISH_TILES } from './tiles.ts';

const FILE = readFileSync(new URL('fixtures/design-v1.json', import.meta.url), 'utf8');
const DESIGN = {
  name: 'Café table',
  premiums: ['T..d..T', '.t...t.', '..D.D..', 'd.....d', '..D.D..', '.t...t.', 'T..d..T'],
  tiles: { points: ENGLISH_TILES.points.with(16, 12), counts: ENGLISH_TILES.counts.with(25, 0), blanks: 4 },
};

const read = (text: string) => readDesign(Buffer.from(text));
const edited = (fields: object) => JSON.stringify({ ...JSON.parse(FILE), ...fields });
const letters = (entry: (letter: string) => object) =>
  edited({ letters: Object.fromEntries([...ALPHABET].map((letter) => [letter, entry(letter)])) });

test('reads version 1, and writes it again to the byte', () => {
  expect(read(FILE)).toEqual({ design: DESIGN });
  expect(writeDesign(DESIGN)).toBe(FILE);
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${FILE}`, 'utf16le')],
  ['unmarked UTF-16', Buffer.from(FILE, 'utf16le')],
  ['Windows-1252', Buffer.from(FILE, 'latin1')],
  ['keys in another case', Buffer.from(FILE.replace('"Q"', '"q"').replace('"board"', '"Board"'))],
  ['numbers in quotes', Buffer.from(FILE.replaceAll(/: (\d+)/g, ': "$1"'))],
  ['spaced squares and an empty row', Buffer.from(FILE.replace('".t...t."', '". t … t .", ""'))],
  ['a code fence', Buffer.from(`\`\`\`json\n${FILE}\`\`\`\n`)],
  ['no-break spaces', Buffer.from(FILE.replaceAll('  ', '\u00a0\u00a0'))],
  ['a decomposed accent', Buffer.from(FILE.normalize('NFD'))],
  ['fields of its own', Buffer.from(edited({ notes: { name: 'for the club' } }))],
])('reads the same design with %s', (_, bytes) => {
  expect(readDesign(bytes)).toEqual({ design: DESIGN });
});

test.each([
  ['The file is empty', ' \n'],
  ['begins with {', `My board\n${FILE}`],
  ['broken on line 4', FILE.replace('"version": 1,', '"version": 1')],
  ['must be an object in { }, not a list', '[]'],
  ['It is not a design', '{"name":"scrabble"}'],
  ['It is version 2', edited({ version: 2 })],
  ['64 KB at most', FILE.padEnd(MAX_DESIGN_FILE_BYTES + 1)],
  ['30 characters at most', edited({ name: 'n'.repeat(31) })],
  ['"board" is missing', edited({ board: undefined })],
  ['5 to 21 squares a side, not 2', edited({ board: ['..', '..'] })],
  ['not 22', edited({ board: Array(22).fill('.'.repeat(22)) })],
  ['it has 7 rows, but row 4 is 6 long', FILE.replace('d.....d', 'd....d')],
  ['Row 4 of the board has "*"', FILE.replace('d.....d', 'd..*..d')],
  ['"letters" has no Q', FILE.replace(/.*"Q".*\n/, '')],
  ['"ñ", which is not a letter', FILE.replace('"Q"', '"Ñ"')],
  ['"R" is given twice', FILE.replace('"Q"', '"r"')],
  ['"points" of Q must be a whole number from 0, not -1', FILE.replace('"points": 12', '"points": -1')],
  ['not 1.5', edited({ blanks: 1.5 })],
  ['Q can be worth 99 points at most, not 100', FILE.replace('"points": 12', '"points": 100')],
  ['6 blanks at most, not 7', edited({ blanks: 7 })],
  ['needs 18 tiles to fill two racks, and has 6', letters((letter) => ({ points: 1, count: letter < 'C' ? 1 : 0 }))],
  ['400 tiles at most, and has 420', letters(() => ({ points: 1, count: 16 }))],
  ['no vowels', letters((letter) => ({ points: 1, count: letter === 'Q' ? 50 : 0 }))],
  ['no consonants', letters((letter) => ({ points: 1, count: letter === 'E' ? 50 : 0 }))],
  ['Every tile is worth 0', letters(() => ({ points: 0, count: 2 }))],
])('refuses with "%s"', (reason, text) => {
  expect(read(text)).toEqual({ fault: expect.stringContaining(reason) });
});

test('a name loses its control characters', () => {
  expect(read(edited({ name: ' \x1b[2J Red\n\u202eboard ' }))).toMatchObject({ design: { name: 'Red board' } });
});

const exactly = (length: number) => ({ minLength: length, maxLength: length });
const designs = fc.record({
  name: fc.string({ unit: 'binary', maxLength: 10 }).map(plainLine),
  premiums: fc
    .integer({ min: 5, max: 21 })
    .chain((size) => fc.array(fc.string({ unit: fc.constantFrom(...'.dtDT'), ...exactly(size) }), exactly(size))),
  tiles: fc.record({
    points: fc.array(fc.nat(99), exactly(26)),
    counts: fc.array(fc.nat(28), exactly(26)),
    blanks: fc.nat(6),
  }),
});

test('what is written reads back equal, unless it is unplayable', () => {
  const property = fc.property(designs, (design) => {
    const fault = whyUnplayable(design);
    expect(read(writeDesign(design))).toEqual(fault ? { fault } : { design });
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

test('any value in any field gives a playable design or a printable reason', () => {
  const fields = fc.constantFrom('format', 'version', 'name', 'board', 'letters', 'blanks');
  const property = fc.property(fields, fc.jsonValue({ stringUnit: 'binary' }), (field, value) => {
    const result = read(edited({ [field]: value }));
    if ('design' in result) expect(whyUnplayable(result.design)).toBeUndefined();
    else expect(result.fault).toMatch(/^\P{Cc}{10,120}$/u);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
