import { expect, onTestFinished, test, vi } from 'vitest';
import { SlowLane } from './slow-lane.ts';

test('one user goes at once, and several take turns with a gap after each', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lane = new SlowLane(10);
  const users = { a: {}, b: {} };
  let gone = '';
  for (const name of 'aabab') void lane.turn(users[name]).then(() => (gone += name));
  for (const [afterMs, expected] of [
    [0, 'aa'],
    [9, 'aa'],
    [1, 'aab'],
    [20, 'aabab'],
  ]) {
    await vi.advanceTimersByTimeAsync(afterMs);
    expect(gone).toBe(expected);
  }
  await vi.advanceTimersByTimeAsync(10);
  expect(vi.getTimerCount()).toBe(0);
});
