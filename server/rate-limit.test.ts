import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { AddressBuckets, Bucket, MAX_ADDRESSES } from './rate-limit.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

it('runs into debt, repays it at its rate, and saves up no more than its burst', () => {
  const bucket = new Bucket({ burst: 4, perSecond: 2 });
  bucket.spend(7);
  expect(bucket.msUntilSolvent()).toBe(1_500);
  vi.advanceTimersByTime(2_000);
  expect(bucket.available()).toBe(1);
  vi.advanceTimersByTime(60_000);
  expect(bucket.available()).toBe(4);
});

it('limits each address by itself, and forgets only the quietest when there are too many', () => {
  const buckets = new AddressBuckets({ burst: 1, perSecond: 0 });
  for (let address = 0; address < MAX_ADDRESSES; address++) buckets.spend(String(address));
  buckets.spend('0');
  expect(buckets.hasToken('new')).toBe(true);
  buckets.spend('new');
  expect(['0', '1', '2', 'new'].map((address) => buckets.hasToken(address))).toEqual([false, true, false, false]);
});
