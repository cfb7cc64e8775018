import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainLine, printable, visibleText } from './printable.ts';

test.each([
  ['a\tb\r\nc\u2028d', 'a b  c d'],
  ['\x1b[2J\x07\x9b', '[2J'],
  ['\u202eNorth\u200b\ufeff\xad\u3164\ud800', 'North'],
  ['Süd 👨‍👩‍👧 می‌خواهم', 'Süd 👨‍👩‍👧 می‌خواهم'],
])('%j is shown as %j', (text, shown) => {
  expect(printable(text)).toBe(shown);
});

test('a hidden character can be given a visible stand-in', () => {
  expect(visibleText('QU\u200bIZ')).toBe('QU\ufffdIZ');
});

test.each([
  [' \x1b[31mNorth\x1b[0m \u200b\xa0East\n', 'North East'],
  ['Su\u0308d', 'Süd'],
  ['North\u200d', 'North'],
  ['No\u200crth', 'North'],
  ['Север\u200d', 'Север'],
  ['\u200d=1+1', '=1+1'],
  ['👨‍👩‍👧 می‌خواهم', '👨‍👩‍👧 می‌خواهم'],
])('%j is kept as %j', (text, kept) => {
  expect(plainLine(text)).toBe(kept);
});

test('no text keeps a control or a direction mark', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(printable(text) + plainLine(text)).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
    }),
    { seed: 1 },
  );
});
