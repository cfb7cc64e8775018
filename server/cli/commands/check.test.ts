import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { BIN, jsonLines, scorepad } from './testing/run.ts';

test('succeeds when every word is valid', () => {
  expect(scorepad(['check', 'Qi', ' za '])).toEqual({
    status: 0,
    stdout: 'QI is valid in SOWPODS\nZA is valid in SOWPODS\n',
    stderr: '',
  });
});

test('ends with 1 when any is not, and names a list that has it', () => {
  const { status, stdout } = scorepad(['check', 'colorise', 'qi', '--list', 'TWL06']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^COLORISE is not valid in TWL06 \(good in SOWPODS.*\)\nQI is valid in TWL06\n$/);
});

test('reads standard input, and takes no look-alike or control character for a letter', () => {
  const { status, stdout } = scorepad(['check', '--json'], { input: '\ufeffqi\r\n\r\nmaß\r\n\x1b[2J' });
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toEqual([
    { word: 'QI', valid: true },
    { word: 'MAß', valid: false },
    { word: '\ufffd[2J', valid: false },
  ]);
});

test('does not call nothing valid', () => {
  expect(scorepad(['check'])).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('no words') });
});

test('answers each line as it arrives, and stops quietly when its reader leaves', async () => {
  const child = spawn(process.execPath, [BIN, 'check']);
  const errors = text(child.stderr);
  child.stdin.write('qi\n');
  expect(String(await once(child.stdout, 'data'))).toBe('QI is valid in SOWPODS\n');

  await once(child.stdout.destroy(), 'close');
  child.stdin.write('za\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await errors).toBe('');
});
