import { expect, test } from 'vitest';
import { findPlayer, MAX_NAME_LENGTH, namesProblem, readNames } from './players.ts';

test.each([
  'North, South',
  'North South',
  'North&South',
  'North/South',
  'North + South',
  'North - South',
  'North – South',
  'North and South.',
  'North v South',
  'North vs. South',
  '“North”， “South”',
  ' North ,South, ',
  'North and South and',
])('%j is two players', (line) => expect(readNames(line)).toEqual([['North', 'South']]));

test.each([
  ['North, South and East', ['North', 'South', 'East']],
  ['North, South, & East', ['North', 'South', 'East']],
  ['North & East, South & West', ['North & East', 'South & West']],
  ['North and East v South and West', ['North and East', 'South and West']],
  ['North-East and South', ['North-East', 'South']],
  ['North East and South West', ['North East', 'South West']],
  ['Player 1 and Player 2', ['Player 1', 'Player 2']],
  ['North E. and South W.', ['North E.', 'South W.']],
  ['Nor’east, Süd', ['Nor’east', 'Süd']],
])('%j is %j', (line, names) => expect(readNames(line)).toEqual([names]));

test('a list without its commas can be read both ways', () => {
  expect(readNames('North East and South')).toEqual([
    ['North', 'East', 'South'],
    ['North East', 'South'],
  ]);
});

test('names that look alike, or are too long, are refused', () => {
  expect(namesProblem(['North', 'ｎorth\u200d'])).toMatch(/twice/);
  expect(namesProblem(['n'.repeat(MAX_NAME_LENGTH + 1)])).toMatch(/too long/);
  expect(namesProblem(['Süd', 'Sud', 'e\u0301'.repeat(MAX_NAME_LENGTH)])).toBeUndefined();
});

test.each([
  ['sud', 0],
  ["nor'east", 1],
  ['NORTH.', 2],
  ['nore', 1],
  ['２', 1],
  ['nor', undefined],
  ['', undefined],
])('%j is player %s', (typed, player) => expect(findPlayer(['Süd', 'Nor’east', 'North'], typed)).toBe(player));
