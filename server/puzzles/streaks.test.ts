import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOf } from './daily.ts';
import { isOnTime, streakDay, streaksOn } from './streaks.ts';

const play = (dates) => dates.reduce((days, date) => [...days, streakDay(date, days)], []);

test('a streak lives until a whole day is missed, across the end of a month', () => {
  const days = play(['2028-02-28', '2028-02-29', '2028-03-01']);
  expect(streaksOn('2028-03-01', days)).toEqual({ current: 3, longest: 3 });
  expect(streaksOn('2028-03-02', days)).toEqual({ current: 3, longest: 3 });
  expect(streaksOn('2028-03-03', days)).toEqual({ current: 0, longest: 3 });
});

test("yesterday's puzzle mends a streak, and an older one does not count", () => {
  expect(streaksOn('2027-01-03', play(['2027-01-01', '2027-01-03', '2027-01-02'])).current).toBe(3);
  expect(['2027-01-01', '2027-01-02'].map((date) => isOnTime(date, '2027-01-03'))).toEqual([false, true]);
});

test("tomorrow's puzzle adds nothing until tomorrow", () => {
  const days = play(['2027-01-02', '2027-01-03', '2027-01-01']);
  expect(streaksOn('2026-12-31', days)).toEqual({ current: 0, longest: 0 });
  expect(streaksOn('2027-01-01', days)).toEqual({ current: 1, longest: 1 });
  expect(streaksOn('2027-01-03', days)).toEqual({ current: 3, longest: 3 });
});

test('streaks are the runs of days played, even when all but the last puzzle is deleted', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 40 }), (before) => {
      const played = [...before, true];
      const runs = played
        .map(Number)
        .join('')
        .split('0')
        .map((run) => run.length);
      const days = play(played.flatMap((yes, day) => (yes ? [dateOf(day)] : [])));
      const expected = { current: runs.at(-1), longest: Math.max(...runs) };
      expect(streaksOn(dateOf(before.length), days)).toEqual(expected);
      expect(streaksOn(dateOf(before.length), days.slice(-1))).toEqual(expected);
    }),
    { seed: 1 },
  );
});
