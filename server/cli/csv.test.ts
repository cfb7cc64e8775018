import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test('text stays text in a spreadsheet, and numbers stay numbers', () => {
  expect(toCsv([['=1+1', ' @x', 'a,"b"', -5]])).toBe(`'=1+1,' @x,"a,""b""",-5\r\n`);
});

test('accents get a byte-order mark', () => {
  expect(toCsv([['Zoë']])).toBe('\ufeffZoë\r\n');
});
