import { describe, expect, test } from 'vitest';
import { timesLeft } from '../../scrabble/clock.ts';
import { readJournal } from '../../scrabble/journal.ts';
import { openSite } from '../testing/site.ts';
import tapped from './fixtures/tapped-clock-v1.json' with { type: 'json' };
import { PHONE, totals } from './testing/table.ts';

/** A timed game at its clock's face. */
async function timed(names = 'North, South', options = PHONE, settings: string[] = []) {
  const clock = { nowMs: 0 };
  const site = await openSite();
  const sit = (more = {}) =>
    site.visit({ ...options, run: 'game', environment: { nowMs: () => clock.nowMs }, ...more });
  const table = await sit();
  const start = options === PHONE ? [names, 'Just the points'] : ['1', ...settings, names];
  await table.enter(...start, '/clock 25', '/timer');
  const wait = (seconds: number) => (clock.nowMs += seconds * 1000);
  const tap = (seat: number) => table.tapPart('clock', `clock ${seat}`);
  /** Each player's time, with the running one marked. */
  const face = () => {
    const { times, player, running } = table.figures.clock ?? table.figures.totals;
    return times.map((time, seat) => `${seat === (player ?? running) ? '▶' : ''}${time}`).join(' ');
  };
  return { table, sit, wait, tap, face };
}

describe("a tap on the clock's face", () => {
  test('ends the time, and entering the turn later does not switch it again', async () => {
    const { table, wait, tap, face } = await timed();
    wait(60);
    await tap(0);
    wait(10);
    await table.press('Scores');
    await table.enter('24');
    expect([face(), totals(table)]).toEqual(['24:00 ▶24:50', 'North 24, ▶South 0']);
    wait(5);
    await table.enter('10');
    expect(face()).toBe('▶24:00 24:45');
  });

  test('may run two turns ahead of the score, which still goes to the right players', async () => {
    const { table, wait, tap, face } = await timed();
    await tap(0);
    wait(5);
    await tap(1);
    await table.enter('24');
    wait(20);
    await table.enter('10');
    expect([face(), totals(table)]).toEqual(['▶24:40 24:55', '▶North 24, South 10']);
  });

  test('does nothing on the waiting half, after the turn is entered, or twice', async () => {
    const { table, wait, tap, face } = await timed();
    await tap(1);
    expect(face()).toBe('▶25:00 25:00');
    await table.enter('24', '/timer');
    await tap(0);
    wait(7);
    await tap(1);
    await tap(1);
    expect(face()).toBe('▶25:00 24:53');
  });

  test('stands while a mistyped score is undone and entered again', async () => {
    const { table, wait, tap, face } = await timed();
    await tap(0);
    await table.enter('244', '/undo');
    wait(9);
    await table.enter('24');
    expect(face()).toBe('25:00 ▶24:51');
  });

  test('is taken back by Undo, which leaves the scores alone', async () => {
    const { table, tap, face } = await timed();
    await table.enter('24', '/timer');
    await tap(1);
    await table.press('Undo tap');
    await table.press('Undo tap');
    expect(face()).toBe('25:00 ▶25:00');
    await table.press('Scores');
    expect(totals(table)).toBe('North 24, ▶South 0');
  });

  test('goes round a table of three', async () => {
    const { table, wait, tap, face } = await timed('North, East, South');
    for (const seat of [0, 1, 2, 0]) {
      wait(seat + 1);
      await tap(seat);
    }
    await table.enter('1', '2');
    expect(face()).toBe('24:58 ▶24:58 24:57');
  });
});

test.each([
  // South challenges and loses the turn, and has tapped for it.
  ['Lose a turn', ['4'], ['', '', 'quiz', '/challenge'], 'North'],
  // North's word is void, so North plays again.
  ['None', ['4', '4', '4', '4'], ['', 'qz', '/challenge'], 'North'],
])('with challenges as %s the clock keeps step', async (_, settings, lines, running) => {
  const { table } = await timed('North, South', {}, settings);
  await table.enter(...lines, '/timer');
  expect(table.controls().prompt).toBe(`Enter ends ${running}'s time:`);
});

test('the face pauses, shows overtime, and lasts through sleep, a reload and another device', async () => {
  const { table, sit, wait, tap, face } = await timed();
  await tap(0);
  await table.press('Pause');
  wait(600);
  await table.sleepAndWake();
  expect(table.figures.clock).toMatchObject({ paused: true, facing: true, times: ['25:00', '25:00'] });
  await tap(0);
  wait(25 * 60 + 61);
  await (await sit({ tab: 'other' })).enter('24');
  await table.reload();
  expect(face()).toBe('25:00 ▶-1:01');
  expect(table.figures.clock).toMatchObject({
    titles: ['North (24)', 'South (0)'],
    notes: ['', 'Over time: 20 points off'],
  });
});

test('a plain terminal has a half each, the far one upside down, and Enter or a click for a tap', async () => {
  const { table, wait } = await timed('North, South', { cols: 24, rows: 13 });
  wait(17 * 60 + 13);
  await table.enter('');
  wait(17 * 60 + 13);
  await table.tap('South (0)');
  expect(table.rows().slice(1, 9)).toEqual([
    '     █   █   ▄ █',
    '     █   █▀█ ▄ █',
    '     ▀▀▀ ▀ ▀   ▀▀▀',
    '    South (0) · 7:47',
    '   ▶ North (0) · 7:47',
    '     ▀▀█ ▄ █ █ ▀▀█',
    '       █ ▄ ▀▀█   █',
    '       ▀     ▀   ▀',
  ]);
});

test('a screen reader is told whose time it is', async () => {
  const { table, wait } = await timed('North, South', { display: { reader: true } });
  wait(61);
  expect(await table.enter('')).toContain("South's time is running. 1 turn to enter.\nNorth 23:59, South 25:00");
  expect(await table.enter('/clock')).toContain('The clock is paused.');
});

test('a clock is set by taps', async () => {
  const table = await (await openSite()).visit({ ...PHONE, run: 'game', environment: { nowMs: () => 0 } });
  await table.enter('North, South', 'On the board');
  await table.press('Set a clock');
  await table.tapPart('minutes', '15');
  await table.tapPart('totals', '/timer');
  expect(table.figures.clock.times).toEqual(['15:00', '15:00']);
});

test('a stored journal with taps reads as it was written', () => {
  const journal = readJournal(tapped)!;
  expect([journal.tapped, journal.clock.running, journal.events.length]).toEqual([2, 0, 1]);
  expect(timesLeft(journal.clock, 100_000)).toEqual(['23:45', '24:35']);
});
