import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../paths.ts';
import { scorepad } from './testing/run.ts';

const UNTIDY = packagePath('server/scrabble/gcg/fixtures/untidy.gcg');
const SCORES = { plays: [44, 24, 12, 13, 6], totals: [83, 14] };

test('replay reports the plays, the totals and the miscount', () => {
  const { stdout, status } = scorepad(['replay', UNTIDY, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ ...SCORES, mismatches: [{ line: 19, recorded: 15, computed: 6 }] });
  expect(status).toBe(0);
  expect(scorepad(['replay', UNTIDY]).stdout).toContain('Line 19: recorded as 15, but the play scores 6.');
});

test('what --gcg writes gives the same scores', () => {
  const input = scorepad(['replay', UNTIDY, '--gcg']).stdout;
  expect(JSON.parse(scorepad(['replay', '-', '--json'], { input }).stdout)).toMatchObject(SCORES);
});

test.each([
  ['no-such-file.gcg', '', 'no such file'],
  ['-', readFileSync(UNTIDY, 'utf8').replace('8h', '1a'), 'Line 8: The first word must cover the centre, H8.'],
  ['-', '#'.repeat(1024 * 1024 + 1), 'larger than the limit of 1 MB'],
])('%s is refused with its cause (%#)', (path, input, cause) => {
  expect(scorepad(['replay', path], { input })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
