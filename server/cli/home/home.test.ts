import { expect, test } from 'vitest';
import { person } from '../../services/tables/testing/players.ts';
import { sitDown } from '../play/testing/tables.ts';
import { PROGRAMS } from '../shell/catalogue.ts';
import { openSite, visit } from '../testing/site.ts';

const PHONE = { cols: 40, rows: 26, display: { touch: true } };

test.each([
  [['Keep score'], 'game'],
  [['Check a word'], 'words'],
  [['friends, computer'], 'play'],
  [['Puzzles', 'Spelling Bee'], 'bee'],
  [['Puzzles', 'Text Twist'], 'twist'],
  [['Puzzles', 'Learn the short'], 'study'],
])('on the first screen, tapping %j opens /%s', async (taps, program) => {
  for (const options of [PHONE, {}]) {
    const screen = await visit(options);
    expect(screen.screen()).toMatch(/Welcome[^]*1 - EU\/World[^]*2 - US\/Canada/);
    for (const tap of taps) await screen.tap(tap);
    expect(screen.controls().program).toBe(program);
  }
});

test('an unfinished game is offered after Run Program, and a finished one is not', async () => {
  const site = await openSite();
  const first = await site.visit({ run: 'game' });
  await first.enter('East, West', '5', '/end', 'east', 'none', '/game North, South', '32', '13');
  const second = await site.visit({ ...PHONE, fresh: true });
  expect(second.screen().match(/Carry on: .*\d/g)).toEqual(['Carry on: North 32, South 13']);
  await second.tap('Carry on');
  expect(second.controls().prompt).toBe("North's turn:");
});

test('a table is offered too, and negative scores keep their signs', async () => {
  const screen = await visit();
  await sitDown(screen, [person('East'), person('West')]);
  await screen.enter('/game North, South', '/adjust north -5', '/adjust south -1', '/home');
  expect(screen.screen()).toMatch(/Carry on: North -5, South -1[^]*Carry on: East 0, West 0/);
  await screen.enter('/resume 2');
  expect(screen.controls().program).toBe('play');
});

test.each(PROGRAMS.map(({ name }) => name))('/home from /%s goes back to it unchanged', async (run) => {
  const screen = await visit({ run });
  const { prompt } = screen.controls();
  await screen.enter('/home');
  expect(screen.screen()).toContain('Keep score');
  await screen.enter('/back');
  expect(screen.controls().prompt).toBe(run === 'history' ? 'Choose 1-2:' : prompt);
});

test('at home, a list starts the pad with its words kept', async () => {
  const screen = await visit();
  await screen.enter('1', 'qi x1', '/home', '2');
  expect(screen.screen()).toMatch(/TWL06[^]*Total score: 11[^]*Enter word:/);
});
