import { expect, onTestFinished, test } from 'vitest';
import { isRunning } from '../processes/pty.ts';
import { BuiltServer } from '../testing/built-server.ts';
import { eventually, stage } from '../testing/stage.ts';

const ASLEEP = { type: 'status', state: 'asleep' };
const DROWSY = { IDLE_SLEEP_SECONDS: '0.2' };

/** The puppet's memo is its half-typed line, which names each follower. */
async function sleepingFollowers(names, env = {}) {
  const site = await stage({ env: { ...DROWSY, ...env } });
  const followers = await Promise.all(names.map(() => site.open()));
  for (const [index, follower] of followers.entries()) follower.type(`follow\r${names[index]}`);
  for (const follower of followers) await follower.sees('[follow]');
  await eventually(() => followers.every(({ messages }) => messages.at(-1).state === 'asleep')).toBe(true);
  await eventually(() => site.metric('processes')).toBe(1);
  const publish = () => site.services.callers.forEach(({ onNotice }) => onNotice({ topic: 'share', wakes: true }));
  return { site, followers, publish };
}

test('followers take turns in one process, and each gets its own screen alone', async () => {
  const names = ['North', 'South', 'East', 'West'];
  const { site, followers, publish } = await sleepingFollowers(names);
  const spawns = await site.metric('spawns_total');
  for (let turn = 0; turn < 5; turn++) {
    publish();
    await Promise.all(followers.map((follower) => follower.sees(/drawn for \w+\./)));
  }
  for (const [index, { text }] of followers.entries()) {
    expect(text.match(/#+ drawn for \w+/g)).toEqual(Array(5).fill(`${'#'.repeat(3000)} drawn for ${names[index]}`));
  }
  expect(await site.metric('spawns_total')).toBe(spawns);
  await followers[0].enter('', '[North]');
});

test('a borrowed process that opens another program is not lent again', async () => {
  const { followers, publish } = await sleepingFollowers(['stray']);
  publish();
  const { pid } = await followers[0].hears({ type: 'got attach', borrowed: true });
  await followers[0].hears(ASLEEP);
  expect(isRunning(pid)).toBe(false);
});

test('the real program shows each turn from a borrowed process, which can then serve a visitor', async () => {
  const server = await new BuiltServer({ IDLE_SLEEP_SECONDS: '0.5' }).start();
  onTestFinished(() => server.dispose());
  const keeper = await server.visit({ query: 'run=game+North,South' });
  const [, code] = /\/t\/(\w{12})/.exec(await keeper.enter('8H QUIZ\r/share', /\/t\/\w{12}/));
  const followers = await Promise.all([1, 2].map(() => server.visit({ query: `run=join+${code}` })));
  for (const follower of followers) await follower.hears(ASLEEP);
  keeper.type('\x1b');
  await keeper.hears(ASLEEP);
  keeper.type('K8 ZONES\r');
  for (const follower of followers) await follower.sees('ZONES');
  await followers[0].enter('I7 AU', 'Only the scorekeeper');
  await server.visitPad();
});
