import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';
import { numberedLines } from './lines.ts';

const utf16le = (text) => Buffer.from(text, 'utf16le');
const utf16be = (text) => utf16le(text).swap16();
const WESTERN = 'Süd, Señor\r\n';
const ANY = 'Север’s 🀄\n';

test.each([
  ['UTF-8', ANY, Buffer.from(ANY)],
  ['marked UTF-8', ANY, Buffer.from(`\ufeff${ANY}`)],
  ['marked UTF-16LE', ANY, utf16le(`\ufeff${ANY}`)],
  ['marked UTF-16BE', ANY, utf16be(`\ufeff${ANY}`)],
  ['Latin-1', WESTERN, Buffer.from(WESTERN, 'latin1')],
  ['an empty file', '', Buffer.alloc(0)],
])('reads %s', (_, text, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each([utf16le, utf16be])('the lines of Western text in unmarked UTF-16 are whole', (encode) => {
  const lines = [...numberedLines(decodeText(encode(`${WESTERN}Nord`)))].filter(({ line }) => line !== '');
  expect(lines).toEqual([
    { lineNumber: 1, line: 'Süd, Señor' },
    { lineNumber: 2, line: 'Nord' },
  ]);
});
