import { expect, onTestFinished, test } from 'vitest';
import { isRunning } from '../processes/pty.ts';
import { BuiltServer } from '../testing/built-server.ts';
import { eventually, stage } from '../testing/stage.ts';

const ASLEEP = { type: 'status', state: 'asleep' };
const RACK = /Your turn\. Rack: [^.]+\./;
const isAsleep = ({ messages }) => messages.at(-1).state === 'asleep';
const DROWSY = { IDLE_SLEEP_SECONDS: '0.2' };

/** The puppet's memo is its half-typed line, which names each follower. */
async function sleepingFollowers(names, env = {}) {
  const site = await stage({ env: { ...DROWSY, ...env } });
  const followers = await Promise.all(names.map(() => site.open()));
  for (const [index, follower] of followers.entries()) follower.type(`follow\r${names[index]}`);
  for (const follower of followers) await follower.sees('[follow]');
  await eventually(() => followers.every(isAsleep)).toBe(true);
  await eventually(() => site.metric('processes')).toBe(1);
  const publish = () => site.services.callers.forEach(({ onNotice }) => onNotice({ topic: 'share', wakes: true }));
  return { site, followers, publish };
}

test('followers take turns in one process, which shows each their own screen and never gets a visitor', async () => {
  const names = ['North', 'South', 'East', 'West'];
  const { site, followers, publish } = await sleepingFollowers(names);
  for (let turn = 0; turn < 5; turn++) {
    publish();
    await Promise.all(followers.map((follower) => follower.sees(/drawn for \w+\./)));
  }
  for (const [index, { text }] of followers.entries()) {
    expect(text.match(/#+ drawn for \w+/g)).toEqual(Array(5).fill(`${'#'.repeat(3000)} drawn for ${names[index]}`));
  }
  const loans = followers.flatMap(({ messages }) => messages.filter(({ borrowed }) => borrowed));
  expect(new Set(loans.map(({ pid }) => pid)).size).toBe(1);

  await followers[0].enter('', '[North]');
  expect((await followers[0].hears({ type: 'got attach', memo: 'North', borrowed: false })).pid).not.toBe(loans[0].pid);
  expect((await site.visit()).pid).not.toBe(loans[0].pid);
});

test('a borrowed process with a request unanswered is not lent again', async () => {
  const { followers, publish } = await sleepingFollowers(['stray']);
  publish();
  const { pid } = await followers[0].hears({ type: 'got attach', borrowed: true });
  await followers[0].hears(ASLEEP);
  expect(isRunning(pid)).toBe(false);
});

test('the shared process makes way when it is the only one allowed', async () => {
  const { site, followers, publish } = await sleepingFollowers(['North'], { MAX_SESSIONS: '1' });
  publish();
  await followers[0].sees('drawn for');
  await site.visit();
});

test('sleeping players are told of a move by one process, each with their own rack', async () => {
  const server = await new BuiltServer({ IDLE_SLEEP_SECONDS: '0.5' }).start();
  onTestFinished(() => server.dispose());
  const query = 'reader=1&run=';
  const host = await server.visit({ query: `${query}play` });
  const code = (await host.enter('3\rNorth\r', /\/t\/\w{12}/)).slice(-12);
  const guest = await server.visit({ query: `${query}join+${code}` });
  await guest.enter('South', 'South');
  await host.sees('South');
  host.type('1\r');
  const players = [host, guest];
  await eventually(() => players.some(({ text }) => RACK.test(text))).toBe(true);
  const [first, second] = RACK.test(host.text) ? [host, guest] : [guest, host];

  for (const [mover, other] of [
    [first, second],
    [second, first],
  ]) {
    await eventually(() => players.every(isAsleep)).toBe(true);
    mover.type('/pass\r');
    await eventually(() => other.messages.findLast(({ type }) => type === 'notify')?.text).toMatch(
      /^Your turn.*passed/,
    );
  }
  const [firsts, seconds] = [first, second].map(({ text }) => [...new Set(text.match(new RegExp(RACK, 'g')))]);
  expect([firsts.length, seconds.length]).toEqual([1, 1]);
  expect(firsts).not.toEqual(seconds);
});

test('the real program shows each turn of a followed score to those asleep', async () => {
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
});
