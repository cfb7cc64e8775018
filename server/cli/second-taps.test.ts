// The runtime's guards, met through the programs. Each depends on what a program declares of its views.
import { expect, test } from 'vitest';
import { OPEN, person } from '../services/tables/testing/players.ts';
import { onTwoDevices, PHONE, roundOneScreen, sees, sitDown } from './play/testing/tables.ts';
import { openTable } from './puzzle/testing/table.ts';
import { openSite, visit } from './testing/site.ts';

test('a double tap on a setting changes it once', async () => {
  const scorer = await visit({ run: 'game' });
  await scorer.doubleTap('Word list');
  expect(scorer.screen()).toMatch(/Word list .*TWL06/);
});

test('a double tap on who went out leaves the leftovers to be asked', async () => {
  const scorer = await visit({ ...PHONE, run: 'game' });
  await scorer.enter('1', 'North, South', '24', '/end');
  await scorer.doublePress('North');
  expect(scorer.controls().prompt).toBe('Tiles left:');
});

test('a double tap on Give up does not confirm it', async () => {
  const player = await (await openTable()).sit('twist', PHONE);
  await player.doublePress('Give up');
  expect(player.controls().prompt).toBe('Choose 1-2:');
});

test('a word half typed when time runs out leaves a screen reader’s field', async () => {
  const { clock, sit } = await openTable();
  const player = await sit('twist timed-cheaply', { display: { reader: true } });
  await player.enter('1');
  await player.type('chea');
  clock.nowMs += 120_000;
  player.runtime.post({ type: 'tick' });
  await player.settle();
  expect(player.messages.findLast(({ type }) => type === 'line').text).toBe('');
  expect(player.cursorRow()).not.toContain('chea');
});

test('chat half typed in the lobby is no word when the game starts', async () => {
  const site = await openSite();
  const host = await site.visit({ visitor: 'North' });
  const code = await sitDown(host, [person('North'), OPEN]);
  const guest = await site.visit({ visitor: 'South', run: `play join ${code}` });
  await guest.enter('South');
  await guest.type('hello');
  await host.enter('1');
  await sees(guest, /word/);
  expect(guest.screen()).not.toMatch(/hello/i);
});

test('a word tried while waiting is still there when the turn comes', async () => {
  const { mover, other } = await onTwoDevices();
  await other.type('aa');
  await mover.enter('/pass');
  await sees(other, 'Your word: aa');
});

test.each([{}, { reader: true }])('two Enters stop at the hand-over, which keeps no line (%j)', async (display) => {
  const { screen, second } = await roundOneScreen({}, { display });
  await screen.enter('zzqq');
  await screen.doubleEnter('8h aa');
  await screen.type('\x1b[A\x1b[A');
  expect(screen.cursorRow()).toBe(`Ready, ${second}? Press Enter:`);
  expect(screen.text()).not.toMatch(/zzqq|Rack:/i);
});
