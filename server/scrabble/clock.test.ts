import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clockFace, nextTickMs, overtimeEvents, timesLeft, untilFaceChangesMs } from './clock.ts';

const CLOCK = { minutes: 1, usedMs: [0, 500], atMs: 0, running: 0 };

it.each([
  [0, '1:00', undefined],
  [59_999, '0:01', undefined],
  [60_000, '0:00', undefined],
  [60_001, '-0:01', -10],
  [120_000, '-1:00', -10],
  [120_001, '-1:01', -20],
])('after %i ms of a minute, the face is %s and the penalty %s', (nowMs, face, points) => {
  expect(timesLeft(CLOCK, nowMs)).toEqual([face, '1:00']);
  expect(overtimeEvents(CLOCK, nowMs)).toEqual(points ? [{ type: 'overtime', player: 0, points }] : []);
});

it('ticks once for each second shown', () => {
  fc.assert(
    fc.property(fc.integer({ min: -200_000, max: 200_000 }), (leftMs) => {
      const waitMs = untilFaceChangesMs(leftMs);
      expect(waitMs).toBeGreaterThan(0);
      expect(clockFace(leftMs - waitMs + 1)).toBe(clockFace(leftMs > 0 ? leftMs : leftMs - 1));
      expect(clockFace(leftMs - waitMs - 1)).not.toBe(clockFace(leftMs));
    }),
    { seed: 1 },
  );
});

it('stops ticking when it is stopped, or an hour over time', () => {
  expect([61 * 60_000, 61 * 60_000 + 1].map((nowMs) => nextTickMs(CLOCK, nowMs))).toEqual([1000, undefined]);
  expect(nextTickMs({ ...CLOCK, running: null }, 0)).toBeUndefined();
});

it('shows and costs nothing in a game without one, and gives no time back to a server that is behind', () => {
  const none = { ...CLOCK, minutes: 0 };
  expect([timesLeft(none, 1e6), overtimeEvents(none, 1e6), nextTickMs(none, 1e6)]).toEqual([[], [], undefined]);
  expect(timesLeft(CLOCK, -5_000)[0]).toBe('1:00');
});
