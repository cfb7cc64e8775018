import { expect, test } from 'vitest';
import { BEE_ANSWERS, lettersOn, orderOn, sitAt } from '../puzzle/testing/table.ts';

test('the centre is yellow, in the middle of seven letters', async () => {
  const player = await sitAt('bee');
  const letters = lettersOn(player.screen());
  expect(letters.map(({ letter }) => letter).sort()).toEqual([...'DGHNOTU']);
  expect(letters[3].letter).toBe('O');
  expect(letters.filter((spot) => player.cell(spot).getBgColor() === 0xf7d523)).toEqual([letters[3]]);
});

test('each refusal says why, and scores nothing', async () => {
  const player = await sitAt('bee', { cols: 40, rows: 20 });
  await player.enter('good');
  for (const [typed, reason] of [
    ['dog', 'DOG: too short'],
    ['dogs', 'DOGS: there is no S here'],
    ['thud', 'THUD: needs the centre letter, O'],
    ['oooo', 'OOOO: not in the word list'],
    ['GOOD', 'GOOD: already found'],
    ['go0d', '"go0d": use only letters'],
    ['o'.repeat(60), 'Not in the word list'],
  ]) {
    await player.enter(typed);
    expect(player.screen()).toContain(`✗ ${reason}`);
    expect(player.screen()).toContain('Beginner  1 point ');
  }
});

test('shows points, rank and the way to the next; pangrams in capitals; extras without a higher target', async () => {
  const player = await sitAt('bee');
  await player.enter('dough', 'doughnut');
  expect(player.screen()).toContain('DOUGHNUT +15  Pangram!');
  expect(player.screen()).toMatch(/Solid {2}20 points +1 to Nice/);
  await player.enter('tondo');
  expect(player.screen()).toMatch(/Nice {2}25 points/);
  expect(player.screen()).toContain('2 of 27 words + 1 extra');
  expect(player.screen()).toContain('+tondo  DOUGHNUT  dough');
});

test('Space shuffles the outer letters, in the middle of a word too, and Backspace edits', async () => {
  const player = await sitAt('bee');
  for (const keys of [' ', 'hoox\x7f ']) {
    const before = orderOn(player.screen());
    await player.type(keys);
    expect(orderOn(player.screen())).not.toBe(before);
    expect(orderOn(player.screen())[3]).toBe('O');
  }
  await player.enter('d');
  expect(player.screen()).toContain('✓ HOOD +1');
});

test('a double tap on a letter types it twice', async () => {
  const player = await sitAt('bee');
  await player.doubleTap(lettersOn(player.screen())[3]);
  expect(player.cursorRow()).toBe('Word: OO');
});

test('hints count the words left: beside the honeycomb, or on a page where that is too narrow', async () => {
  const player = await sitAt('bee');
  await player.enter('/hints', 'gong');
  expect(player.screen()).toContain('Left: 26 words, 1 pangram.');
  expect(player.screen()).toMatch(/G {4}3 {2}· {2}· {2}· {2}· {3}3/);
  expect(player.screen()).toContain('GO-3');
  await player.resize(40, 20);
  await player.enter('/hints');
  expect(player.screen()).toMatch(/^Hints\n[^]*GO-3/);
});

test('the answers come only after a confirmation, and end the puzzle', async () => {
  const player = await sitAt('bee');
  await player.type(`hal${player.controls().alt}`);
  expect(player.screen()).toContain('Show the 27 words left?');
  await player.enter('2');
  expect(player.screen()).not.toContain('DOUGHNUT');
  await player.enter('good', '/answers', '1');
  expect(player.screen()).toMatch(/Missed \(26\)\n +DOUGHNUT {2}thought/);
  await player.tap('thought');
  expect(player.screen()).toMatch(/THOUGHT (noun|verb)/);
  await player.enter('dough');
  expect(player.screen()).toContain('this puzzle is over');
});

test('the last answer makes a Queen Bee', async () => {
  const player = await sitAt('bee');
  await player.enter(...BEE_ANSWERS.slice(1));
  expect(player.screen()).toContain('1 word to Queen Bee');
  await player.enter(BEE_ANSWERS[0]);
  expect(player.screen()).toContain('Queen Bee! You found every word.');
});

test('the lightning deals a new puzzle, and the daily one waits', async () => {
  const player = await sitAt('bee');
  await player.enter('good');
  await player.tap('New');
  expect(player.screen()).toMatch(/Random[^]*0 points/);
  await player.enter('/daily');
  expect(player.screen()).toContain('1 of 27 words');
});

test('is plain sentences for a screen reader', async () => {
  const player = await sitAt('bee', { display: { reader: true } });
  expect(player.text()).toMatch(/Centre letter: O\. Outer letters: ([A-Z], ){5}[A-Z]\./);
  expect(await player.enter(' Dough ')).toMatch(/^DOUGH scores 5 points\.[^]*Found 1 of 27 words/);
  expect(await player.enter('/hints')).toContain('G: 4 of 4 letters.');
  expect(await player.enter('/answers', '1')).toContain('DOUGHNUT');
  expect(player.text()).not.toMatch(/[─-◿]/);
});
