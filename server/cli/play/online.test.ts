import { expect, onTestFinished, test, vi } from 'vitest';
import { HAND_OVER_IDLE_MS } from '../../services/tables/limits.ts';
import { ALL_AS } from '../../services/tables/testing/players.ts';
import { openSite } from '../testing/site.ts';
import { notifications, onTwoDevices, PHONE, sees, shownOn, square, tile } from './testing/tables.ts';

test('the host shares a link, friends sit down, and a latecomer watches without a rack', async () => {
  const site = await openSite();
  const host = await site.visit({ run: 'play' });
  await host.enter('3', 'Ann', '', '/copy');
  const link = /https:\/\/scorepad\.example\/t\/\w{12}/.exec(host.screen())![0];
  expect(host.messages).toContainEqual({ type: 'copy', text: link });
  expect(host.screen()).toContain('█▀▀▀▀▀█');

  const guest = await site.visit({ ...PHONE, visitor: 'Ben', run: 'play' });
  await guest.enter(link);
  await sees(guest, 'Ann invites you');
  await guest.enter('ann');
  await sees(guest, 'Your name: ann');
  await guest.enter('Ben', 'hello');
  await sees(host, 'Ben: hello');
  expect(notifications(host)).toEqual(['Ben has joined.']);
  await host.enter('2', '1', '4', '2', '1');
  await sees(guest, '▶');

  const watcher = await site.visit({ visitor: 'Cy', run: `play join ${link}`, colourLevel: 0 });
  await sees(watcher, /Ann 0.*Ben 0.*86 tiles in the bag.*Watching:/);
  expect(watcher.screen()).not.toMatch(/\[\w\]/);
});

test('a wrong code is refused with the menu still there', async () => {
  const screen = await (await openSite()).visit({ run: 'play join abcd2345efgh' });
  await sees(screen, /Play Scrabble.*No table has that code/);
});

test('a half-made play survives chat and a move, and your turn marks the tab and notifies', async () => {
  const { mover, other, game } = await onTwoDevices({}, PHONE);
  await other.drag(tile(other, 0), square(other, 'H9'));
  await other.drag(tile(other, 1), square(other, 'I8'));
  await other.enter('');
  await sees(other, 'Not your turn yet.');
  await mover.enter('/say Good luck \u202e🍀');
  await sees(other, `${mover.name}: Good luck 🍀`);
  expect(other.controls().title).toBe('');

  await mover.enter('8h aa');
  await sees(other, 'Your word:');
  expect(other.controls().title).toBe('Your turn');
  expect(notifications(other).at(-1)).toBe(`Your turn. ${mover.name} played 8H AA for 40.`);
  expect(shownOn(other, 'H9')).toBe('A');
  await other.enter('');
  expect((await game()).sheet.at(-1)?.label).toBe('H8 AA');
});

test('a word being typed comes back after a visit to the chat', async () => {
  const { mover, other } = await onTwoDevices();
  await mover.type('aa');
  await mover.tap('Chat');
  await mover.enter('thinking', '');
  await sees(mover, 'Your word: aa');
  await sees(other, `${mover.name}: thinking`);
});

test('a session that slept through a move still notifies', async () => {
  const { site, mover, other } = await onTwoDevices();
  site.deaf = true;
  await mover.enter('8h aa');
  await other.sleepAndWake();
  await sees(other, 'Your word:');
  await vi.waitFor(() => expect(notifications(other).filter((text) => text.startsWith('Your turn'))).toHaveLength(1));
});

test('a move made against an old view changes nothing, and shows the table as it is', async () => {
  const { site, code, mover, game } = await onTwoDevices();
  const secondTab = await site.visit({ visitor: mover.name, tab: 'other', run: `play join ${code}` });
  site.deaf = true;
  await secondTab.enter('8h aa');
  await mover.enter('h8 aa');
  await sees(mover, /The game has moved on.* h8 aa/);
  expect(shownOn(mover, 'I8')).toBe('A');
  expect((await game()).sheet).toHaveLength(1);
});

test('the going-out play waits to be accepted, after a reload too, and both see the result and a rematch', async () => {
  const design = { ...ALL_AS, tiles: { ...ALL_AS.tiles, counts: ALL_AS.tiles.counts.with(0, 14) } };
  const { mover, other } = await onTwoDevices({ design, rules: { challenge: 'single' } });
  await mover.enter('8h aaaaaaa');
  await other.reload();
  await sees(other, /It ends the game\..*1 - Accept 2 - Challenge/);
  await other.enter('1');
  await sees(mover, `${mover.name} went out.`);
  await mover.enter('1');
  await sees(mover, 'The rematch starts when the others accept.');
  await sees(other, `${mover.name} would like a rematch.`);
  expect(other.screen()).not.toContain('asked for a rematch');
  await other.enter('1');
  await sees(mover, 'The bag is empty');
});

test('the chat tells a player that an answer is needed, and does not ask a watcher for a message', async () => {
  const { site, code, mover, other } = await onTwoDevices({}, PHONE);
  await other.enter('/chat');
  await mover.enter('/end', '1');
  await sees(other, 'Chat Your answer is needed.');
  const watcher = await site.visit({ visitor: 'watcher', run: `play join ${code}` });
  await watcher.enter('/chat');
  expect(watcher.cursorRow()).toBe('Enter to go back:');
});

test('ending early needs the other player, who may refuse', async () => {
  const { mover, other } = await onTwoDevices({}, PHONE);
  await other.enter('/end', '1');
  await sees(mover, '1 End it, 2 Play on:');
  await mover.enter('2');
  await sees(mover, 'Your word:');
  await mover.enter('/end', '1');
  await sees(other, '1 End it, 2 Play on:');
  await other.enter('yes');
  await sees(mover, 'The game ended by agreement.');
});

test('someone who leaves shows as away, is listed as awaited, and can lose the seat and take it back', async () => {
  const { mover, other, game } = await onTwoDevices();
  await mover.enter('/history');
  await sees(mover, /1 - Play: Ann v Ben .*Your turn/);
  await sees(other, `${mover.name} away`);
  await other.enter('/replace');
  await sees(other, 'a little longer');

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + HAND_OVER_IDLE_MS, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await other.enter('/replace', '1');
  await sees(other, 'Your word:');
  await mover.enter('1');
  await sees(mover, 'The computer has your seat.');
  await mover.enter('', '/resign', '1');
  await sees(other, `${other.name} wins by resignation.`);
  expect((await game()).sheet[0]?.type).toBe('play');
});

test('a change that could not be read is read once the store is back', async () => {
  const { site, code, mover, other } = await onTwoDevices();
  site.deaf = true;
  await mover.enter('8h aa');
  site.down = true;
  other.runtime.post({ type: 'notice', topic: `table:${code}` });
  await other.settle();
  site.down = false;
  other.runtime.post({ type: 'tick' });
  await sees(other, 'Your word:');
});

test('a word played by its button is gone from the line when the turn comes round', async () => {
  const { mover, other } = await onTwoDevices();
  await mover.type('aa');
  await mover.tap('Enter play');
  await sees(other, 'Your word:');
  await other.enter('/pass');
  await sees(mover, 'passed. Your turn.');
  expect(mover.cursorRow()).toBe('Your word:');
});
