import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test('text stays text in a spreadsheet, and numbers stay numbers', () => {
  expect(toCsv([['=1+1', ' @x', 'a,"b"', -5]])).toBe(`'=1+1,'@x,"a,""b""",-5\r\n`);
});

test('accents get a byte-order mark', () => {
  expect(toCsv([['Zoë']])).toBe('\ufeffZoë\r\n');
});

test.each([
  ['\u200b=1+1', "'=1+1"],
  ['\u202e\u200d\t=1+1', "'=1+1"],
  ['\ufe0f=1+1', "\ufeff'\ufe0f=1+1"],
  ['No\u202erth\r\n\u2066East', 'North East'],
])('%j can hide neither a formula nor a turn of direction', (text, written) => {
  expect(toCsv([[text]])).toBe(`${written}\r\n`);
});
