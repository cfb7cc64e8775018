// The scorekeeper on a phone: by taps and the page's own keys.
import { describe, expect, test } from 'vitest';
import { setLine } from '../../protocol/sequences.ts';
import { openSite, visit } from '../testing/site.ts';
import { PHONE, startTable, totals } from './testing/table.ts';

function bar(table) {
  return table
    .controls()
    .keys.filter(({ group, label }) => group !== 'more' && label !== 'Help')
    .map(({ label }) => label);
}

describe('setting up', () => {
  test('asks a name at a time, and the choice takes the name still on the line', async () => {
    const table = await visit({ ...PHONE, run: 'game new' });
    expect(table.controls()).toMatchObject({ prompt: "Player 1's name:" });
    await table.enter('North');
    expect(table.controls().prompt).toBe("Player 2's name:");
    expect(bar(table)).toEqual(['Play alone', 'Take back']);
    await table.type(setLine(1, 'South West'));
    await table.press('Just the points');
    expect(table.messages.findLast(({ type }) => type === 'line').text).toBe('');
    await table.enter('24');
    expect(totals(table)).toBe('North 24, ▶South West 0');
    expect(table.figures.board).toBeUndefined();
  });

  test.each(['North, South', 'North and South.', 'North v South'])('takes the list %j whole', async (list) => {
    const table = await visit({ ...PHONE, run: 'game' });
    await table.enter(list);
    await table.tapPart('scoring', '/onboard');
    await table.enter('8h quiz');
    expect(totals(table)).toBe('North 44, ▶South 0');
  });

  test.each([
    ['One player', "Player 2's name:"],
    ['2 players', 'Board or points?'],
  ])('asks what two words are, and takes %s', async (answer, prompt) => {
    const table = await visit({ ...PHONE, run: 'game' });
    await table.enter('North East');
    await table.press(answer);
    expect(table.controls().prompt).toBe(prompt);
  });

  test('refuses a name twice and a seventh player, and keeps the others through a reload', async () => {
    const table = await visit({ ...PHONE, run: 'game' });
    await table.enter('North', 'north');
    expect(table.screen()).toContain('is there twice');
    await table.type('\x15');
    await table.enter('B1, B2, B3, B4, B5, B6');
    expect(table.screen()).toContain('up to 6 players');
    await table.reload();
    expect(table.figures.seats.buttons.map(({ label }) => label)).toEqual(['North', '…']);
  });

  test('offers earlier players, the latest first, and takes a seat back', async () => {
    const table = await startTable('North, South', [], PHONE);
    await table.enter('/new', 'East, north', '', '/new', '', '', '/new');
    expect(table.figures.regulars.buttons.map(({ label }) => label)).toEqual(['+ East', '+ north', '+ South']);
    await table.tapPart('regulars', '/seat East');
    await table.type('So');
    await table.tapPart('regulars', '/seat South');
    await table.type('West');
    await table.tapPart('regulars', '/seat north');
    await table.tapPart('seats', '/seat East');
    await table.press('On the board');
    expect(totals(table)).toBe('▶South 0, West 0, north 0');
  });

  test('keeps the other settings behind one button', async () => {
    const table = await visit({ ...PHONE, run: 'game' });
    await table.enter('North, South');
    await table.tapPart('scoring', '/settings');
    await table.tapPart('settings', '5');
    await table.press('Done');
    expect(table.figures.scoring.buttons.at(-1).detail).toBe('SOWPODS words · 25 minutes each');
    await table.press('On the board');
    expect(table.figures.totals.times).toHaveLength(2);
  });

  test('is the typed dialogue for a screen reader, on a phone too', async () => {
    const table = await visit({ run: 'game', display: { touch: true, reader: true } });
    expect(table.controls().prompt).toBe('Names:');
    await table.enter('North South', '');
    expect(table.text()).toContain('Type the square and the word');
    expect(table.text().split("North's turn:").slice(1).join()).not.toMatch(/tap/i);
    await table.enter('8h quiz');
    expect(await table.enter('vv')).toMatch(/ - \w+ VV.*not (a word|words)/);
  });
});

describe('a turn', () => {
  test('has digits at rest, letters from a square on, and End game in reach', async () => {
    const table = await startTable('North, South', [], PHONE);
    expect([table.controls().keypad, ...bar(table)]).toEqual(['digits', 'Undo', 'Pass', 'End game', 'Sheet']);
    await table.tapPart('board', 'square H8');
    expect(table.controls().keypad).toBe('letters');
    await table.type('qu');
    await table.press('Cancel');
    expect(table.controls()).toMatchObject({ keypad: 'digits', prompt: "North's turn:" });
    await table.enter('24');
    expect(totals(table)).toBe('North 24, ▶South 0');
  });

  test.each([
    [['Bingo', '24'], 74],
    [['24', 'Bingo'], 74],
    [['Bingo', '24', 'Bingo ✓'], 24],
    [['24 bingo'], 74],
  ])('of %j scores %i, and the next has no bingo', async (steps, score) => {
    const table = await startTable('North, South', ['1'], PHONE);
    for (const step of steps) await (step.startsWith('Bingo') ? table.press(step) : table.type(step));
    await table.enter('', '10');
    expect(totals(table)).toBe(`▶North ${score}, South 10`);
  });

  test('has its places as buttons where there is room: one tap shows a place, and another plays it', async () => {
    const table = await startTable('North, South', [], { ...PHONE, rows: 36 });
    await table.enter('quiz');
    await table.tapPart('offers', 'place 1');
    expect(table.figures.offers.buttons[1]).toMatchObject({ label: '8F QUIZ', primary: true });
    await table.tapPart('offers', 'place 1');
    expect(table.screen()).toContain('North 8F QUIZ');
  });

  test('is exchanged, adjusted and corrected by taps and digits', async () => {
    const table = await startTable('North, South', ['1'], PHONE);
    await table.enter('244');
    await table.press('Exchange');
    await table.tapPart('exchange', '3');
    await table.press('Adjust a score');
    await table.tapPart('menu', '2');
    expect(table.controls().keypad).toBe('digits');
    await table.enter('5');
    await table.press('Take off 5');
    await table.press('Sheet');
    expect(table.screen()).toMatch(/South exchanged 3/);
    await table.tapPart('correct', '/fix');
    await table.tapPart('turns', '/fix 1');
    expect(table.screen()).toContain('Turn 1 was 244');
    await table.enter('24');
    expect(totals(table)).toBe('▶North 24, South -5');
  });

  test('that is being corrected can become an exchange', async () => {
    const table = await startTable('North, South', ['1'], PHONE);
    await table.enter('24', '10', '/fix 1');
    await table.press('Exchange');
    await table.enter('9');
    expect(table.controls().prompt).toBe('Tiles exchanged:');
    await table.tapPart('exchange', '7');
    expect(totals(table)).toBe('▶North 0, South 10');
  });
});

describe('the totals', () => {
  test('name the leader, unless it is a tie, for a follower too', async () => {
    const site = await openSite();
    const table = await site.visit({ ...PHONE, run: 'game' });
    await table.enter('North, South, East', 'Just the points', '24', '24', '/share');
    const { text } = table.messages.find(({ type }) => type === 'copy');
    const follower = await site.visit({ ...PHONE, visitor: 'second', run: `watch ${text.split('/').at(-1)}` });
    expect(follower.figures.totals.lead).toBeUndefined();
    await table.enter('', '30');
    await expect.poll(() => follower.figures.totals).toMatchObject({ lead: { player: 2, by: 6 }, turn: 0 });
    expect(follower.figures.totals.at.height).toBeGreaterThan(12);
  });

  test.each([1, 2, 3, 4, 5, 6])('of %i with clocks keep to three rows above a whole board', async (count) => {
    const table = await visit({ ...PHONE, run: 'game' });
    await table.enter(...['A1', 'B2', 'C3', 'D4', 'E5', 'F6'].slice(0, count), '/onboard', '/clock 25', '8h quiz');
    expect(table.figures.totals).toMatchObject({ at: { row: 0, height: 3 }, columns: count });
    expect(table.figures.board.at).toMatchObject({ row: 3, height: 21 });
    expect(table.figures.board.at.cut).toBeUndefined();
  });

  test('mark the winner at the end', async () => {
    const table = await startTable('North, South', ['1'], PHONE);
    await table.enter('24', '20', '/end', 'South');
    expect(table.controls().keypad).toBe('digits');
    await table.enter('3');
    expect(table.figures.totals).toMatchObject({ scores: [21, 23], winners: [1] });
  });

  test('are large digits in a plain terminal', async () => {
    const table = await startTable('North, South', ['1'], { cols: 28, rows: 12 });
    await table.enter('24');
    expect(table.rows().slice(0, 4)).toEqual([
      '  North 24★     ▶South 0',
      '   ▀▀█ █ █         █▀█',
      '   █▀▀ ▀▀█         █ █',
      '   ▀▀▀   ▀         ▀▀▀',
    ]);
  });
});
