import { expect, test } from 'vitest';
import { scorepad } from './testing/run.ts';

test.each([
  [['rainbow'], 0, { word: 'RAINBOW', valid: true, letters: 12, total: 12 }],
  [['r2ain*bow3', '--times', '2', '--bingo'], 0, { word: 'RAINBOW', letters: 20, total: 90 }],
  [[' R2ain*bow3', 'x2', 'bingo'], 0, { letters: 20, total: 90 }],
  [['objectify', '--times', '9'], 0, { letters: 26, total: 234 }],
  [['a*a*'], 0, { word: 'AA', total: 0 }],
  [['colorise', '--list', 'twl06'], 1, { word: 'COLORISE', valid: false }],
])('score %j --json', (args, status, expected) => {
  const result = scorepad(['score', ...args, '--json']);
  expect(result).toMatchObject({ status, stderr: '' });
  expect(JSON.parse(result.stdout)).toMatchObject(expected);
});

test('for people, shows the working and warns of tiles that a set lacks', () => {
  expect(scorepad(['score', 'pizzazz']).stdout).toMatch(/^PIZZAZZ is valid in SOWPODS\n.*Z.*\n[^]*Final score: 45\n$/);
});

test.each([
  [['qi', '--times', 'twice'], '--times takes a number'],
  [['qi', 'x2', '--times', '3'], 'Give the multiplier once'],
  [['qi', '--times', '5'], '5'],
  [['qi', '--bingo'], '7'],
  [['q!'], '!'],
])('score %j is bad input', (args, message) => {
  expect(scorepad(['score', ...args])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
