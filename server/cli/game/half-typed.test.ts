import { describe, expect, test } from 'vitest';
import { bytesOfKey } from '../../terminal/input/decoder.ts';
import { visit } from '../testing/site.ts';
import { scores, square, startTable } from './testing/table.ts';

async function pressButton(table, label) {
  await table.type(table.controls().keys.find((key) => key.label === label).text);
}

describe('a button pressed over a half-typed line', () => {
  test('Start begins with the names typed, which a setting leaves alone', async () => {
    const table = await visit({ run: 'game' });
    await table.type('North, South');
    await table.tap('3 - Rules');
    expect(table.screen()).toContain('Tournament');
    await pressButton(table, 'Start');
    expect(table.cursorRow()).toBe("North's turn:");
  });

  test('Play it plays the place that is previewed', async () => {
    const table = await startTable();
    await table.enter('quiz');
    await table.type('8e quiz');
    await pressButton(table, 'Play it');
    expect(table.screen()).toContain('North 8E QUIZ');
    expect(table.cursorRow()).toBe("South's turn:");
  });

  test('Pass does not hand the line to the next player, or bring it back a round later', async () => {
    const table = await startTable();
    await table.type('8h qui');
    await pressButton(table, 'Pass');
    expect(table.cursorRow()).toBe("South's turn:");
    expect(table.screen()).toContain('North passes.');
    await table.enter('8h hat');
    expect(table.cursorRow()).toBe("North's turn:");
  });

  test.each(['Back', 'Enter'])('Sheet sets it aside until %s closes the page', async (way) => {
    const table = await startTable();
    await table.type('8h quiz');
    await pressButton(table, 'Sheet');
    expect(table.cursorRow()).toBe('Enter to go back:');
    await (way === 'Enter' ? table.enter('') : pressButton(table, way));
    expect(table.cursorRow()).toBe("North's turn: 8h quiz");
    expect(table.screen()).toContain('QUIZ 44');
    expect(scores(table)).toBe('▶North 0, South 0');
  });

  test('a choice on the pad replaces the one being typed', async () => {
    const pad = await visit();
    await pad.enter('1', 'quiz');
    await pad.type('3');
    await pad.tap('2 - Double');
    expect(pad.text()).toContain('Final score: 44');
    expect(pad.cursorRow()).toBe('Choose 1-4:');
  });
});

describe('a tap over a typed place', () => {
  test('moves a refused word to that square', async () => {
    const table = await startTable();
    await table.enter('8a qu*iz');
    await table.tap(square(table, 'H8'));
    expect(table.cursorRow()).toBe('North 8H across: qu*iz');
    await table.enter('');
    expect(scores(table)).toBe('North 42, ▶South 0');
  });

  test('previews that offer instead of the one numbered, and a second tap plays it', async () => {
    const table = await startTable();
    await table.enter('quiz');
    await table.type('3');
    const [, name] = /1 - (\w+ QUIZ)/.exec(table.screen());
    await table.tap(`1 - ${name}`);
    expect(table.screen()).toContain(`▶ 1 - ${name}`);
    await table.tap(`1 - ${name}`);
    expect(table.screen()).toContain(`North ${name}`);
    expect(table.cursorRow()).toBe("South's turn:");
  });
});

describe('Tab', () => {
  test.each([
    ['8e\tquiz', '8E QUIZ'],
    ['8h quiz\t', 'H8 QUIZ'],
  ])('in %j gives %s', async (keys, play) => {
    const table = await startTable();
    await table.enter(keys);
    expect(table.screen()).toContain(`North ${play}`);
  });
});

test('Escape cancels at the first press where the footer says so, and elsewhere only clears the line', async () => {
  const table = await startTable();
  await table.enter('8h quiz', '/fix 1');
  await table.type(`8h qu${bytesOfKey('escape')}`);
  expect(table.cursorRow()).toBe("South's turn:");
  await table.tap(square(table, 'K9'));
  await table.type(`on${bytesOfKey('escape')}`);
  expect(table.cursorRow()).toBe('South 9K across:');
});
