import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const utf16le = (text) => Buffer.from(text, 'utf16le');
const utf16be = (text) => utf16le(text).swap16();
const WESTERN = 'Süd, Señor\r\n';
const ANY = 'Север’s 🀄\n';

test.each([
  ['UTF-8', ANY, Buffer.from(ANY)],
  ['marked UTF-8', ANY, Buffer.from(`\ufeff${ANY}`)],
  ['marked UTF-16LE', ANY, utf16le(`\ufeff${ANY}`)],
  ['marked UTF-16BE', ANY, utf16be(`\ufeff${ANY}`)],
  ['unmarked UTF-16LE', WESTERN, utf16le(WESTERN)],
  ['unmarked UTF-16BE', WESTERN, utf16be(WESTERN)],
  ['Latin-1', WESTERN, Buffer.from(WESTERN, 'latin1')],
  ['an empty file', '', Buffer.alloc(0)],
])('reads %s', (_, text, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});
