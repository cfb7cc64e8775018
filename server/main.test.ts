import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { folderWith } from '../scripts/testing/folder.ts';
import { jsonLines, scorepad } from './cli/commands/testing/run.ts';
import { PROGRAMS } from './cli/shell/catalogue.ts';

test('--version is the package version', () => {
  expect(scorepad(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test('--help names every program and subcommand', () => {
  const { status, stdout } = scorepad(['--help']);
  expect(status).toBe(0);
  for (const name of ['score', 'check', 'serve', ...PROGRAMS.map((program) => program.name)]) {
    expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
  }
});

test.each([
  [['chekc'], 'Did you mean check?'],
  [['check', 'qi', '--list', 'klingon'], 'sowpods, twl06'],
  [['--list'], 'argument missing'],
  [['--colour'], "unknown option '--colour'"],
  [['serve', '--json'], "unknown option '--json'"],
  [['score'], 'missing required argument'],
  [['\x1b[2J'], "'\ufffd[2J'"],
])('%j is bad usage', (args, message) => {
  expect(scorepad(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('options may come before the subcommand', () => {
  const { stdout } = scorepad(['--list', 'twl06', '--json', 'check', 'ch']);
  expect(jsonLines(stdout)).toEqual([{ word: 'CH', valid: false }]);
});

test('with no subcommand, runs the pad on the list given', () => {
  const env = { DATA_DIR: folderWith({}) };
  const { status, stdout } = scorepad(['--list', 'TWL06'], { input: 'colorise\n', env });
  expect(status).toBe(0);
  expect(stdout).toContain('COLORISE is not valid');
});
