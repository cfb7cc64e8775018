import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beside, fit, flow, wrap } from './layout.ts';
import { info, strong, textOf } from './text.ts';
import { lineWidth } from './width.ts';

test('lines break between words and keep their indent', () => {
  expect(wrap([...info('  one two '), ...strong('three'), ...info(' four')], 12).map(textOf)).toEqual([
    '  one two',
    '  three four',
  ]);
  expect(wrap(info('abcdefghij k'), 4).map(textOf)).toEqual(['abcd', 'efgh', 'ij k']);
});

test('wide and combining characters take their true width', () => {
  expect(['日本', 'e\u0301', '😀', 'a\x1b\u202e'].map((text) => lineWidth(info(text)))).toEqual([4, 1, 2, 1]);
  expect(textOf(fit(info('日本語です'), 6))).toBe('日本… ');
});

test('blocks sit side by side, and items flow', () => {
  expect(beside([info('a'), info('bcd')], [info('x'), info('y'), info('z')], 1).map(textOf)).toEqual([
    'a   x',
    'bcd y',
    '    z',
  ]);
  expect(flow(['aa', 'bb', 'cc'].map(info), 6).map(textOf)).toEqual(['aa  bb', 'cc']);
});

test('wrapping fits the width, loses no letter and lets no control through', () => {
  const unit = fc.constantFrom('a', 'b', ' ', '日', '😀', '\x1b', '\n', '\u202e', '\x9b');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), fc.integer({ min: 6, max: 30 }), (text, width) => {
      const rows = wrap(info(text), width);
      expect(Math.max(...rows.map(lineWidth))).toBeLessThanOrEqual(width);
      expect(rows.map(textOf).join('').replaceAll(' ', '')).toBe(text.replaceAll(/[^ab日😀]/gu, ''));
    }),
    { seed: 5, numRuns: 300 },
  );
});
