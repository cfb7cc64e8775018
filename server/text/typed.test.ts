import fc from 'fast-check';
import { expect, test } from 'vitest';
import { looseLikeness, tidied, wholeNumber } from './typed.ts';

test.each([
  ['Dough.', 'Dough'],
  ['“quiz”', 'quiz'],
  ['8h ‘quiz’.', '8h quiz'],
  ['２４。', '24'],
  ['qi,\u00a0 za, ox. ', 'qi, za, ox'],
  ['nor’east –５', "nor'east -5"],
  ['aeinrs?', 'aeinrs?'],
  ['q..', 'q..'],
  ['.', '.'],
  ['maße', 'maße'],
])('%j says %j', (typed, said) => expect(tidied(typed)).toBe(said));

test.each(['3', ' 03 ', '3.', '3)', '(3)', '#3', '３'])('%j is the number 3', (typed) => {
  expect(wholeNumber(typed)).toBe(3);
});

test.each(['', '-3', '3.5', '3a', '1e3'])('%j is not a whole number', (typed) => {
  expect(wholeNumber(typed)).toBeUndefined();
});

test('a name matches without its accents or apostrophes', () => {
  expect(looseLikeness('Süd')).toBe(looseLikeness('sud'));
  expect(looseLikeness('Nor’east')).toBe(looseLikeness("nor'east"));
  expect(looseLikeness('North')).not.toBe(looseLikeness('Forth'));
});

test('whatever a phone adds to a line, it says the same', () => {
  const line = fc.stringMatching(/^[a-z\d]{1,8}( [a-z\d]{1,8}){0,2}$/);
  const wide = (text) => text.replaceAll(/[!-~]/g, (each) => String.fromCodePoint(each.codePointAt(0) + 0xfee0));
  const habit = fc.constantFrom(
    wide,
    (text) => `“${text}”`,
    (text) => ` ${text.replaceAll(' ', '\u00a0 ')} `,
  );
  const property = fc.property(line, fc.array(habit), fc.constantFrom('', '.', '. ', '。'), (text, habits, end) => {
    expect(tidied(habits.reduce((so, add) => add(so), text) + end)).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});
