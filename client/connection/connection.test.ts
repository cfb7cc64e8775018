import { expect, test } from 'vitest';
import { CLOSE } from '../../server/protocol/page.ts';
import { retryDelayMs } from './connection.ts';

const DROPPED = 1006;

test('backs off to a ceiling', () => {
  const delays = [0, 1, 2, 5, 2000].map((failures) => retryDelayMs(DROPPED, failures, 1));
  expect(delays).toEqual([250, 500, 1000, 5000, 5000]);
});

test('follows a restart at once, but only the first time', () => {
  expect(retryDelayMs(CLOSE.restarting, 0, 1)).toBe(0);
  expect(retryDelayMs(CLOSE.restarting, 1, 1)).toBe(500);
});

test('retries a refusal more slowly than any drop', () => {
  expect(retryDelayMs(CLOSE.refused, 0, 0)).toBeGreaterThan(retryDelayMs(DROPPED, 99, 1));
});
