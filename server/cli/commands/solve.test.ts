import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scorepad } from './testing/run.ts';

const folder = mkdtempSync(join(tmpdir(), 'scorepad-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const LIST = file('list.txt', "\ufeffwarn\r\nrainbow\r\nBrian\r\nbrain's\r\nbar\r\n\r\nbarbarian\r\nbrow\r\nbrain\r\n");

test("bee keeps the list's order, wants the first letter, and puts pangrams in capitals", () => {
  expect(scorepad(['solve', 'bee', 'AINBOWr', '--words', LIST])).toEqual({
    status: 0,
    stdout: 'warn\nRAINBOW\nbarbarian\nbrain\n',
    stderr: '',
  });
  expect(scorepad(['solve', 'bee', 'brain', '--words', LIST]).stdout).toBe('BARBARIAN\nBRAIN\n');
});

test('twist uses each letter once, and prints in lower case', () => {
  expect(scorepad(['solve', 'twist', 'ainbowr', '--words', LIST]).stdout).toBe('warn\nrainbow\nbrow\nbrain\n');
});

test('uses SOWPODS unless told otherwise', () => {
  expect(scorepad(['solve', 'twist', 'pech']).stdout).toBe('pech\n');
  expect(scorepad(['solve', 'twist', 'pech', '--everyday'])).toMatchObject({ status: 0, stdout: '' });
});

test.each([
  [['solve', 'bee', 'abc1'], '"1" is not a letter'],
  [['solve', 'bee', ' '], 'no letters'],
  [['solve', 'twist', 'abcdefgh'], '4 to 7 letters, not 8'],
  [['solve', 'wordle', 'abcde'], 'Choose bee or twist'],
  [['solve', 'bee', 'abc', '--words', join(folder, 'absent')], 'no such file'],
  [['solve', 'bee', 'abc', '--words', file('empty.txt', '')], 'no line begins with a word'],
  [['twist', '--words', folder], 'it is a folder'],
])('bad input %# is refused', (args, message) => {
  expect(scorepad(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
