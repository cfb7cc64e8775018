import { expect, test } from 'vitest';
import { TWIST } from '../../puzzles/twist.ts';
import { installed } from '../../words/installed.ts';
import { lettersOn, openTable, orderOn, sitAt, TWIST_ANSWERS } from '../puzzle/testing/table.ts';
import { visit } from '../testing/site.ts';

test('a tile that is in the word cannot be tapped into it again, until the word is entered', async () => {
  const player = await visit({ run: 'twist cheaply', cols: 43, rows: 31, display: { touch: true, figures: true } });
  const { letter } = player.figures.tiles.tiles[0];
  await player.tapPart('tiles', 'tile:0');
  await player.tapPart('tiles', 'tile:0');
  expect(player.figures.entry.word).toBe(letter);
  await player.enter('');
  await player.tapPart('tiles', 'tile:0');
  expect(player.figures.entry.word).toBe(letter);
});

test('fills slots by length, and counts the score, the best possible and the words left', async () => {
  const player = await sitAt('twist');
  expect(player.screen().match(/□+/g)).toHaveLength(25);
  await player.enter('each', 'chapel', 'pech');
  expect(player.screen()).toMatch(/Score 520 of 4890 \+160 +23 words left/);
  expect(player.screen()).toMatch(/6 +CHAPEL\n+ +7 +□{7}\n/);
  expect(player.screen()).toContain('+pech');
});

test('each refusal says why', async () => {
  const player = await sitAt('twist', { cols: 40, rows: 20 });
  await player.enter('each');
  for (const [typed, reason] of [
    ['ace', 'too short'],
    ['reach', 'there is no R here'],
    ['peace', 'there is only one E'],
    ['ylph', 'not in the word list'],
    ['each', 'already found'],
  ]) {
    await player.enter(typed);
    expect(player.screen()).toContain(`✗ ${typed.toUpperCase()}: ${reason}`);
  }
});

test('a tap lifts the very tile tapped, and Delete puts it back', async () => {
  const player = await sitAt('twist peeteds');
  const tiles = lettersOn(player.screen());
  const lastE = tiles.findLast(({ letter }) => letter === 'E');
  await player.tap(lastE);
  await player.tap(lastE);
  expect(lettersOn(player.screen())).toEqual(tiles.filter((tile) => tile !== lastE));
  expect(player.cursorRow()).toBe('Word: E');
  await player.tap('Delete');
  expect(lettersOn(player.screen())).toEqual(tiles);
});

test.each([
  [0, 'Better luck'],
  [2, 'A start.'],
  [9, 'A good effort.'],
  [15, 'Well played'],
  [24, 'Outstanding!'],
])('giving up after %i words says "%s" and lists the rest', async (count, message) => {
  const player = await sitAt('twist');
  await player.enter(...TWIST_ANSWERS.slice(0, count), '/giveup', '1');
  expect(player.screen()).toContain(message);
  expect(player.screen()).toContain(`Missed (${25 - count})`);
  expect(player.screen()).toContain('yelp');
});

test('a newer word is an extra, and is never among the answers', async () => {
  const player = await sitAt('twist deprave');
  await player.enter('vape');
  expect(player.screen()).toContain('+vape');
  await player.enter('/giveup', '1');
  expect(player.screen()).toContain('paved');
  expect(player.screen()).not.toContain('vaped');
});

test('a list that the player names is the only judge of extras', async () => {
  const player = await sitAt('twist deprave', { environment: { options: { list: 'sowpods' } } });
  await player.enter('vape');
  expect(player.screen()).toMatch(/not in the word list/i);
});

test('an obscenity that the letters make is not among the words missed', async () => {
  const player = await sitAt('twist history');
  await player.enter('/giveup', '1');
  expect(player.screen()).toContain('shirt');
  expect(player.screen()).not.toContain('shit');
});

test('extras earn no praise for the answers', async () => {
  const player = await sitAt('twist');
  const extras = TWIST.solve('CHEAPLY', installed.graph('sowpods')).filter((word) => !TWIST_ANSWERS.includes(word));
  await player.enter(...extras, '/giveup', '1');
  expect(player.screen()).toMatch(/A start\.[^]*0 of 25 words/);
});

test('a tap on New asks before it leaves a timed run, and the typed command does not', async () => {
  const player = await sitAt('twist timed-cheaply');
  await player.enter('1', 'each');
  await player.tap('New');
  expect(player.screen()).toContain('Leave this run, at 160 points in 1 round?');
  await player.enter('2');
  expect(player.screen()).toContain('Total 160');
  await player.tap('New');
  await player.enter('1');
  expect(player.screen()).toContain('Random');
  await player.enter('/timed', '1', '/new');
  expect(player.screen()).toContain('Random');
});

test('ends when no word is left', async () => {
  const player = await sitAt('twist');
  await player.enter(...TWIST_ANSWERS);
  expect(player.screen()).toMatch(/Perfect![^]*4890 of 4890 points/);
});

test('leaving says how it went, and spoils nothing', async () => {
  const player = await sitAt('twist');
  await player.enter('each', '/quit');
  expect(player.text()).toMatch(/160 of 4890 points\. A start\.[^]*24 words left/);
  expect(player.text()).not.toMatch(/cheaply/i);
});

test('against the clock, a seven-letter word earns the next round, and a round without one ends the run', async () => {
  const { clock, sit } = await openTable();
  const player = await sit('twist timed-cheaply');
  clock.nowMs += 600_000;
  expect(orderOn(player.screen())).toBe('');
  await player.enter('', 'cheaply');
  clock.nowMs += 55_000;
  await player.reload();
  expect(player.screen()).toMatch(/1:05 {2}Total 490 .*Round won/);

  clock.nowMs += 65_000;
  await player.enter('each');
  expect(player.screen()).toContain('Too late for "each"');
  expect(player.screen()).toContain('You have earned the next round!');
  await player.enter('1');
  expect(player.screen()).toMatch(/Round 2[^]*2:00 {2}Total 490/);
  const letters = orderOn(player.screen());
  await player.enter(TWIST.solve(letters, installed.everyday).find((word) => word.length === 4));

  await player.type('hal');
  clock.nowMs += 120_000;
  await expect.poll(async () => (await player.settle(), player.screen()), { timeout: 10_000 }).toContain('run ends');
  expect(player.screen()).toContain('650 points in 2 rounds');
  expect(player.cursorRow()).toMatch(/^Choose 1-\d:$/);

  const friend = await sit('twist timed-ACEHLPY', { visitor: 'friend' });
  await friend.enter('1', 'cheaply', '/next', '1');
  expect([...orderOn(friend.screen())].sort()).toEqual([...letters].sort());
});

test('a screen reader hears of the clock now and then', async () => {
  const { clock, sit } = await openTable();
  const player = await sit('twist timed-cheaply', { display: { reader: true } });
  await player.enter('1');
  for (const [passedMs, news] of [
    [90_000, '30 seconds left.'],
    [30_000, 'Time is up.'],
  ]) {
    clock.nowMs += passedMs;
    player.runtime.post({ type: 'tick' });
    await player.settle();
    expect(player.text()).toContain(news);
  }
  expect(player.text()).toContain('CHEAPLY');
});
