import { expect, onTestFinished, test, vi } from 'vitest';
import { TURNS_TOPIC } from '../../protocol/page.ts';
import { CHAT_WINDOW_MS, HAND_OVER_ABSENT_MS, HAND_OVER_IDLE_MS } from '../../services/tables/limits.ts';
import { OPEN, person, playOf, sitter } from '../../services/tables/testing/players.ts';
import { DAY_MS } from '../../time.ts';
import { openSite } from '../testing/site.ts';
import { onTwoDevices, PHONE, sees, sitDown } from './testing/tables.ts';

function pass(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}
const linkOn = (screen) => /\/t\/(\w{12})/.exec(screen.screen())[1];
const keys = (screen) => screen.controls().keys.map(({ label }) => label);

async function lobby(options) {
  const site = await openSite();
  const host = await site.visit({ visitor: 'North' });
  const code = await sitDown(host, [person('North'), OPEN], options);
  const arrive = (visitor, more) => site.visit({ visitor, run: `join ${code}`, ...more });
  async function join(name, more) {
    const guest = await arrive(name, more);
    await guest.enter(name);
    return guest;
  }
  return { site, host, code, arrive, join };
}

test('the pace is a rule of games with friends, and it and a clock take each other away', async () => {
  const host = await (await openSite()).visit({ run: 'play' });
  await host.enter('4');
  expect(host.screen()).not.toContain('Pace');
  await host.enter('/back', '3', 'North', '9', '3', '10', '3');
  await sees(host, /Clock None.*Pace 3 days a turn/);
  await host.enter('');
  await sees(host, '3 days a');
  await host.enter('/new', '');
  await sees(host, 'Your word:');
  expect(host.screen()).not.toContain('until');
});

test('whoever opens the link gets a seat, up to six', async () => {
  const { host, join, arrive } = await lobby();
  for (const name of ['South', 'East', 'West', 'Up', 'Down']) await sees(await join(name), 'You are in.');
  await sees(await arrive('late'), 'Every seat is taken, so you are watching.');
  await host.enter('1');
  await sees(host, /North.*South.*East.*West.*Up.*Down/);
});

test('a table starts by itself once the expected friends are in', async () => {
  const { host, join } = await lobby();
  await host.enter('5', '2', '/bee');
  const south = await join('South');
  await sees(south, 'The game starts when the others are.');
  await join('West');
  await sees(south, 'tiles in the bag');
});

test('a guest can start once the host has stayed away, and a host can cancel', async () => {
  const { host, join } = await lobby();
  const south = await join('South');
  await host.enter('/bee');
  await sees(south, 'you can start it in 10 minutes');
  await south.enter('/start');
  await sees(south, 'The host starts the game.');
  pass(HAND_OVER_IDLE_MS);
  await south.enter('/start');
  await sees(south, 'tiles in the bag');

  const other = await lobby();
  const guest = await other.join('South');
  await other.host.enter('6', '1');
  await sees(other.host, 'The game is cancelled.');
  await sees(guest, 'This table has closed.');
  expect(await guest.services.call('tables.list', null)).toEqual([]);
});

test('a seat moves to another browser by a private link, once, and the table is told', async () => {
  const { site, host, join, arrive, code } = await lobby();
  const chatApp = await join('South');
  await host.enter('1');
  const safari = await arrive('safari', PHONE);
  await safari.press('My seat?');
  await sees(safari, 'Ask North to do the same');
  await expect(chatApp.services.call('tables.linkSeat', { code, seat: 0 })).rejects.toThrow('Only the host');

  await host.enter('/seat', '2');
  const link = linkOn(host);
  await sees(chatApp, /North made a private link/);
  await host.enter(`/play join ${link}`);
  await sees(host, 'This link is for South.');
  await safari.enter(`/play join ${link}`);
  const seatsOf = async ({ services }) =>
    (await services.call('tables.view', { code })).game.mine.map(({ seat }) => seat);
  expect([await seatsOf(safari), await seatsOf(chatApp)]).toEqual([[1], []]);
  await sees(chatApp, 'Watching:');
  await sees(await site.visit({ visitor: 'third', run: `join ${link}` }), 'used up');
});

test('a returning player sees the plays that they missed, and the chat stays marked until it is read', async () => {
  const { site, host, join, code } = await lobby({ turnDays: 1 });
  const screens = [host, await join('South'), await join('West')];
  await host.enter('1');
  const { turn, setup } = (await host.services.call('tables.view', { code })).game;
  const [first, second, third] = [0, 1, 2].map((later) => setup.players[(turn + later) % 3]);
  for (const screen of screens) await screen.enter('/bee');
  for (const name of [first, second]) {
    const player = sitter(site.host, { secret: `secret of the ${name} visitor` });
    await player.send(code, (seen) => playOf(seen, 'AA'));
    await player.call('tables.chat', { code, text: `Over to you, from ${name}` });
  }
  const back = await site.visit({ ...PHONE, visitor: third, tab: 'later', run: 'play games' });
  await sees(back, /Your turn · .* until \w{3} \d\d:\d\d · new message/);
  await back.enter('1');
  await sees(back, new RegExp(`${first}: \\w+ AA \\+40 ${second}: \\w+ AA .*Over to you, from ${second}`));
  const { board, lastPlay } = (await back.services.call('tables.view', { code })).game;
  expect(lastPlay).toHaveLength(board.join('').replaceAll('.', '').length);

  await back.enter('/pass');
  await back.reload();
  await back.press('Chat (2)');
  await sees(back, `── New ${first}: Over to you`);
  await back.enter('');
  await back.reload();
  expect(keys(back)).toContain('Chat');
  expect((await back.services.call('tables.list', null))[0].hasUnread).toBe(false);
});

test('a hidden page reads no chat, and counts as away while its neighbour sleeps', async () => {
  const { mover, other, code } = await onTwoDevices();
  await other.sleepAndWake();
  await mover.services.call('tables.attend', { isLooking: false });
  await sees(other, `${mover.name} away`);
  await other.enter('/say Still there?');
  await sees(mover, 'Still there?');
  expect((await mover.services.call('tables.view', { code })).readChat).toBe(0);
  pass(HAND_OVER_ABSENT_MS + 1000);
  await other.enter('/replace');
  await sees(other, `Let the computer play for ${mover.name}`);
});

test('the chat goes back beyond what a view holds, and on through a rematch', async () => {
  const { mover, other } = await onTwoDevices({}, PHONE);
  for (let line = 1; line <= 70; line++) {
    if (line % 6 === 0) pass(CHAT_WINDOW_MS);
    await mover.enter(`/say line ${line}.`);
  }
  await mover.enter('/resign', '1', '1');
  await sees(mover, 'The rematch starts when the others accept.');
  expect(mover.screen()).not.toContain('would like');
  await other.enter('/say One more, then', '1');
  await sees(mover, 'The rematch has begun.');
  await mover.enter('/chat');
  await sees(mover, /line 70\..*One more, then.*drew the first turn/);
  while (keys(mover).includes('Older')) await mover.press('Older');
  await mover.sleepAndWake();
  await sees(mover, /Ben has joined\..*line 1\./);
});

test('an offer of a rematch goes when it is cancelled', async () => {
  const { mover, other } = await onTwoDevices();
  await mover.enter('/resign', '1', '1');
  await sees(other, 'would like a rematch');
  await mover.enter('1', '6', '1');
  await expect.poll(() => other.screen()).not.toContain('would like a rematch');
});

test('a plain terminal is told of a turn in any program, once', async () => {
  const { mover, other } = await onTwoDevices();
  await other.enter('/pad');
  other.runtime.post({ type: 'notice', topic: TURNS_TOPIC });
  await other.settle();
  await mover.enter('/pass');
  await sees(other, `Your turn against ${mover.name}. /games goes there.`);
  other.runtime.post({ type: 'notice', topic: TURNS_TOPIC });
  await other.enter('/games', '1');
  await sees(other, 'Your word:');
  expect(other.lines().join().split('goes there').length).toBeLessThan(3);
});

test('erasing one player keeps the dates of the games that they finished, and adds no record', async () => {
  const { mover, other } = await onTwoDevices();
  await mover.enter('/resign', '1');
  const [before] = await other.services.call('tables.list', null);
  pass(3 * DAY_MS);
  await mover.enter('/forget');
  await sees(mover, /linked devices too\? You give up your seat/);
  await mover.enter('1');
  expect((await other.services.call('tables.list', null))[0].updatedAtMs).toBe(before.updatedAtMs);
  await other.enter('/history');
  expect(other.screen().match(/Former player/g)).toHaveLength(1);
});
