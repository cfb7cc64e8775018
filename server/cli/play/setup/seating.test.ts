import { expect, test } from 'vitest';
import { readNames } from '../../../scrabble/players.ts';
import { isLevelOf, readCode, seatNamed, seatsProblem } from './seating.ts';

const readSeats = (line, level) => readNames(line, isLevelOf)[0].map((name) => seatNamed(name, level));

test.each([
  ['North South', 'North|South'],
  [' North ,Far  Side, and South,', 'North|Far Side|South'],
  ['North and COMPUTER', 'North|casual'],
  ['North computer expert South', 'North|expert|South'],
  ['North, Computer (club), Computer Two', 'North|club|Computer Two'],
])('reads the players in %j', (line, expected) => {
  const seats = readSeats(line, 'casual').map((each) =>
    each.kind === 'computer' ? each.level : each.kind === 'person' && each.name,
  );
  expect(seats.join('|')).toBe(expected);
});

test.each([
  ['North', /2 to 6/],
  ['A B C D E F G', /2 to 6/],
  ['North north', /is there twice/],
  ['computer, computer', /must be a person/],
  [`North ${'x'.repeat(61)}`, /too long/],
])('refuses the players in %j', (line, reason) => {
  expect(seatsProblem(readSeats(line, 'casual'))).toMatch(reason);
});

test('finds a code in a link, or typed in groups', () => {
  expect(readCode(' https://example.org/t/abcd2345efgh?x=1 ')).toBe('abcd2345efgh');
  expect(readCode('ABCD-2345 efgh')).toBe('ABCD2345efgh');
  expect(readCode('abcd')).toBeUndefined();
});
