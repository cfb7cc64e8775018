// The runtime's guards, met through the programs. Each depends on what a program declares of its views.
import { describe, expect, test } from 'vitest';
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
  await scorer.enter('North, South', 'Just the points', '24', '/end');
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

test('a question shows the two-minute clock, and goes when time is up', async () => {
  const { clock, sit } = await openTable();
  const player = await sit('twist timed-cheaply', PHONE);
  await player.enter('1', '/giveup');
  expect(player.screen()).toMatch(/2:00 left[^]*Yes, show them/);
  clock.nowMs += 120_000;
  player.runtime.post({ type: 'tick' });
  await player.settle();
  expect(player.screen()).not.toContain('Yes, show them');
  expect(player.screen()).toContain('Try again');
});

test('letters tapped in the Bee are still there after its hints', async () => {
  const player = await (await openTable()).sit('bee', PHONE);
  await player.type('dou');
  await player.press('Hints');
  await player.press('Back');
  expect(player.messages.findLast(({ type }) => type === 'line').text).toBe('dou');
});

describe('round one screen', () => {
  test('a reload, a second tab and /hide all show the rack face down', async () => {
    const site = await openSite();
    const screen = await site.visit();
    await sitDown(screen, [person('North'), person('South')]);
    const isFaceDown = (tab) => tab.controls().prompt.startsWith('Ready, ');
    await screen.enter('');
    await screen.sleepAndWake();
    expect(isFaceDown(screen)).toBe(false);
    expect(isFaceDown(await site.visit({ tab: 'second' }))).toBe(true);
    await screen.reload();
    expect(isFaceDown(screen)).toBe(true);
    await screen.enter('');
    await screen.press('Hide tiles');
    expect(isFaceDown(screen)).toBe(true);
  });

  test('a tapped purchase or pass asks first, and two tiles to lay are listed without the shop', async () => {
    const { screen, game } = await roundOneScreen({ specials: true });
    await screen.enter('8h aa');
    await screen.enter('');
    await screen.press('Pass');
    expect(screen.screen()).toContain('Pass, and give up this turn?');
    await screen.enter('yes');
    await screen.enter('', '/shop');
    await screen.tap('Negative');
    expect(screen.screen()).toContain('Buy a Negative for 30 points?');
    expect((await game()).sheet.map(({ type }) => type)).toEqual(['play', 'pass']);
    await screen.enter('no', 'reverse', '/shop', 'flip', '/swap a');
    await screen.enter('', '/swap a');
    await screen.enter('', '/lay');
    expect(screen.screen()).toMatch(/^Which do you lay\?\s+1 - Lay your \w+\s+2 - Lay your \w+\s+Number/);
  });
});

test('the word list follows the visitor from program to program, and to another tab', async () => {
  const site = await openSite();
  const screen = await site.visit();
  await screen.enter('2', '/words ch zo ja');
  expect(screen.screen()).toMatch(/NOT ACCEPTABLE[^]*TWL06|TWL06[^]*NOT ACCEPTABLE/);
  for (const run of ['game', 'play']) expect((await site.visit({ tab: run, run })).screen()).toContain('TWL06');
  await screen.enter('/game', '2', 'North, South', '/judge ch zo ja');
  expect(screen.screen()).not.toContain('NOT ACCEPTABLE');
  await screen.enter('/pad');
  expect(await screen.enter('zo')).toContain('ZO is valid in SOWPODS');
});

test('a design stays chosen for play when it is renamed', async () => {
  const screen = await visit({ run: 'design' });
  await screen.enter('h7 tw', '/save Family', '/play', '4', '9', '2', '/design', '/save Club', '/play');
  expect(screen.screen()).toMatch(/Board, tiles +Club/);
});
