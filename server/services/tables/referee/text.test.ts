import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkedName, plainCharacters } from './text.ts';

it.each([
  ['  Zoe\u0308\t Smith\r\n', 'Zoë Smith'],
  ['\ufeff\x1b[1;31mAnn\x9b0m', 'Ann'],
  ['\u2066\u200fمریم\u200cخانم\u2069', 'مریم\u200cخانم'],
  ['👨‍👩‍👧‍👦'.repeat(20), '👨‍👩‍👧‍👦'.repeat(20)],
  [`q${'\u0301'.repeat(500)}`, `q${'\u0301'.repeat(4)}`],
])('a name is kept as it reads (%#)', (typed, name) => {
  expect(checkedName(typed, [])).toBe(name);
});

it.each(['', '\u200d\u200d', '\u3164', 'computer 2', 'Referee'])('%j is not a name', (typed) => {
  expect(() => checkedName(typed, [])).toThrow(/Type a name|taken/);
});

it('leaves nothing that could steer a terminal', () => {
  const awkward = fc.constantFrom(
    '\x1b',
    '[',
    ']',
    '\x07',
    '\x9b',
    '\x90',
    '\u202e',
    '\u2028',
    '\ud800',
    '\u0301',
    'm',
  );
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 })) }), (typed) => {
      expect(plainCharacters(typed).join('')).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
