import { expect, test, vi } from 'vitest';
import { person } from '../../services/tables/testing/players.ts';
import { sitDown } from '../play/testing/tables.ts';
import { visit } from '../testing/site.ts';

test.each([
  ['kept game', (screen) => screen.enter('/game North, South', '/clock 25')],
  ['table', (screen) => sitDown(screen, [person('North'), person('South')], { clockMinutes: 25 })],
])('a sleeping %s is woken for its clock, until that is an hour over time', async (_, begin) => {
  let aheadMs = 0;
  const screen = await visit({ environment: { nowMs: () => Date.now() + aheadMs } });
  await begin(screen);
  const wakesAfter = async (minutes) => {
    aheadMs = minutes * 60_000;
    await screen.reload();
    vi.spyOn(screen, 'start').mockResolvedValueOnce(screen);
    await screen.sleepAndWake();
    return screen.ending.tickMs;
  };
  expect(await wakesAfter(30)).toBeLessThanOrEqual(1000);
  expect(await wakesAfter(86)).toBeUndefined();
});
