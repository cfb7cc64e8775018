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

test('nothing hidden in a record reaches its export', () => {
  const input =
    '#title \u202eFinal\n#player1 N\u200b No\u202erth\u200d\n>N: QUIZ 8H QUIZ +44 44\n#note \u2066Well\u200b played\n';
  const { stdout } = scorepad(['replay', '-', '--gcg'], { input });
  expect(stdout).toMatch(/#title Final\n#player1 N North\n>N: .*\n#note Well played\n$/);
});

test('a review of a list that is not here says which stands in', () => {
  const input = '#lexicon NSWL20\n>North: QUIZAAA 8H QUIZ +44 44\n';
  const { stdout, stderr } = scorepad(['replay', '-', '--review', '--json'], { input });
  expect(JSON.parse(stdout).review.list).toBe('TWL06');
  expect(stderr).toContain('no word list called NSWL20');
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

test('--portable writes only the record to stdout, and what it changed to stderr', () => {
  const input = '#player1 a A\n#player2 b B\n#lexicon TWL06\n>b: QUIZ 8H QUIZ +44 44\n';
  expect(scorepad(['replay', '-', '--gcg', '--portable'], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^#character[^]*#player1 b B\n#player2 a A\n>b: QUIZ 8H QUIZ \+44 44\n$/),
    stderr: 'B moved first, so is listed first.\n',
  });
  expect(scorepad(['replay', '-', '--portable'], { input })).toMatchObject({ status: 2, stdout: '' });
});

test('tiles that cannot be right are reported with their line, in every form', () => {
  const input = '>a: QUIT 8H QUIZ +44 44\n';
  const cause = 'the rack, QUIT, lacks Z for this play.';
  expect(scorepad(['replay', '-'], { input }).stdout).toContain(`Line 1: ${cause}`);
  expect(JSON.parse(scorepad(['replay', '-', '--json'], { input }).stdout).warnings).toEqual([{ line: 1, cause }]);
  expect(scorepad(['replay', '-', '--gcg'], { input }).stderr).toBe(`warning: Line 1: ${cause}\n`);
});
