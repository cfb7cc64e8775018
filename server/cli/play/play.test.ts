import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { ALL_AS, person } from '../../services/tables/testing/players.ts';
import { visit } from '../testing/site.ts';
import { PHONE, roundOneScreen, sees, shownOn, sitDown, square, tile } from './testing/tables.ts';

const DEAR_AS = { ...ALL_AS, tiles: { ...ALL_AS.tiles, points: Array<number>(26).fill(99) } };
const ESCAPE = '\x1b[27u';

describe('setting up', () => {
  test('Enter starts a game against the computer, which answers a play by itself', async () => {
    const screen = await visit({ run: 'play' });
    await screen.enter('');
    await sees(screen, 'Your word:');
    await screen.enter('/pass');
    await sees(screen, /Computer (played \w+ \w+ for \d+|exchanged \d tiles?)(, a bingo)?\. Your turn\./);
    expect(screen.controls().title).toBe('Your turn');
  });

  test('the chosen players and rules reach the table, and survive a reload on the way', async () => {
    const screen = await visit({ run: 'play' });
    await screen.enter('2', 'Ann, Ben, computer club', '3', 'normal', '3', 'quick', '4', '2', '5');
    await screen.reload();
    await screen.enter('2', '6', '2', '7', '3', '8', '2', '10', '2', '');
    const [listed] = await screen.services.call('tables.list', null);
    const { options, seats } = (await screen.services.call('tables.view', { code: listed!.code }))!;
    expect(options).toMatchObject({
      rules: { rackSize: 9, list: 'twl06', rulebook: 'tournament', challenge: 'double' },
      style: 'classic',
      specials: true,
      clockMinutes: 5,
    });
    expect(seats.map(({ name, level }) => level ?? name)).toEqual(['Ann', 'Ben', 'club']);
    await sees(screen, /Ann 5:00|Ann 4:\d\d/);
  });

  test('a place stored by the first release still opens', async () => {
    const { screen, code, first } = await roundOneScreen();
    const stored = readFileSync(new URL('fixtures/place-v1.json', import.meta.url), 'utf8');
    const seat = first === 'Ann' ? 0 : 1;
    const state = JSON.parse(stored.replace('"CODE"', `"${code}"`).replaceAll('"SEAT"', String(seat)));
    await screen.stop();
    await screen.services.call('saves.save', { place: { program: 'play', state } });
    await screen.start();
    await screen.enter('');
    await sees(screen, '8H AA 40');
    await screen.enter('/new');
    await sees(screen, 'Play the computer (club)');
  });
});

describe('making a play', () => {
  test('Casual lights up the places as the word is typed, and Tab moves among them', async () => {
    const { screen, game } = await roundOneScreen();
    await screen.type('aa');
    await sees(screen, '8G AA 40 · place 1 of 4');
    expect(shownOn(screen, 'H7')).toBe('40');
    await screen.type('\t\t');
    await sees(screen, 'H7 AA 40 · place 3 of 4');
    await screen.enter('');
    expect((await game()).sheet[0]?.label).toBe('H7 AA');
  });

  test('Classic shows no places; the first square is chosen, previewed and confirmed', async () => {
    const { screen, game } = await roundOneScreen({ style: 'classic' });
    await screen.type('aa');
    expect(shownOn(screen, 'H7')).toBe('');
    await screen.tap(square(screen, 'H7'));
    await sees(screen, 'H7 AA 40');
    expect((await game()).sheet).toEqual([]);
    await screen.tap(square(screen, 'H7'));
    expect((await game()).sheet[0]?.label).toBe('H7 AA');
  });

  test('Classic can be played with the keys alone', async () => {
    const { screen, game } = await roundOneScreen({ style: 'classic' });
    await screen.enter('aa');
    await screen.type('\x1b[A\t\r');
    expect((await game()).sheet[0]?.label).toBe('H7 AA');
  });

  test('tiles are dragged on and off, tapped into place, and still there after sleep and a reload', async () => {
    const { screen, game } = await roundOneScreen();
    await screen.drag(tile(screen, 0), square(screen, 'H8'));
    await screen.drag(tile(screen, 1), square(screen, 'J8'));
    await sees(screen, 'There is a gap at I8.');
    await screen.drag(square(screen, 'J8'), tile(screen, 4));
    expect(shownOn(screen, 'J8')).toBe('');
    await screen.tap(tile(screen, 2));
    await screen.tap(square(screen, 'H9'));
    await screen.sleepAndWake();
    await sees(screen, 'H8 AA 40');
    await screen.reload();
    await screen.enter('');
    await sees(screen, 'H8 AA 40');
    await screen.enter('');
    expect((await game()).sheet[0]?.label).toBe('H8 AA');
  });

  test('a blank asks for its letter', async () => {
    const design = { ...ALL_AS, tiles: { ...ALL_AS.tiles, counts: ALL_AS.tiles.counts.with(0, 0), blanks: 30 } };
    const { screen, game } = await roundOneScreen({ design }, PHONE);
    await screen.drag(tile(screen, 0), square(screen, 'H8'));
    await screen.enter('qi');
    await sees(screen, 'Type one letter');
    await screen.enter('q');
    await screen.drag(tile(screen, 1), square(screen, 'I8'));
    await screen.tap({ row: screen.find(' A  B  C ').row, col: 25 });
    await screen.enter('');
    expect((await game()).sheet[0]?.label).toBe('8H qi');
  });

  test('a refused play names the reason and keeps the line', async () => {
    const { screen, game } = await roundOneScreen();
    await screen.enter('8h aaa');
    await sees(screen, /AAA is not .* word: 8h aaa/);
    await screen.enter('1a aa');
    await sees(screen, 'must cover the centre');
    expect((await game()).sheet).toEqual([]);
  });

  test('an exchange ignores letters that are not on the rack, and says so', async () => {
    const { screen, game } = await roundOneScreen();
    await screen.enter('/swap a z A');
    await sees(screen, 'Letters not on the rack were ignored.');
    await screen.enter('');
    await screen.drag(tile(screen, 3), 'tray');
    await screen.tap(tile(screen, 0));
    await screen.enter('a');
    expect((await game()).sheet.map(({ label }) => label)).toEqual(['exchanged 2', 'exchanged 3']);
  });

  test('a hint is shown ready to play, and the sheet records it', async () => {
    const { screen } = await roundOneScreen();
    await screen.enter('/hint');
    await sees(screen, /Hint: \w+ AA for 40/);
    await screen.enter('', '/sheet');
    await sees(screen, 'AA (hint) +40');
  });
});

describe('round one screen', () => {
  test('the rack is hidden until the next player is ready', async () => {
    const { screen, second } = await roundOneScreen({}, { colourLevel: 0 });
    await sees(screen, '[A] [A] [A]');
    await screen.enter('8h aa');
    await sees(screen, `Pass the screen to ${second}.`);
    await screen.reload();
    await screen.enter('/rack');
    expect(screen.screen()).not.toMatch(/\[A\]|A, A/);
    await screen.enter('');
    await sees(screen, '[A] [A] [A]');
    expect(shownOn(screen, 'H8')).toBe("A'");
  });

  test('a challenge takes a bad play back off the board', async () => {
    const { screen, second } = await roundOneScreen({ rules: { challenge: 'double' } }, PHONE);
    await screen.enter('8h aaa', '/challenge');
    await sees(screen, `${second} challenged AAA: not a word.`);
    expect(shownOn(screen, 'I8')).toBe('');
  });

  test('a special tile is bought, laid out of sight, and explained when it fires', async () => {
    const { screen, game, first, second } = await roundOneScreen({ specials: true });
    await screen.enter('/shop', '1');
    await sees(screen, /Negative costs 30/);
    await screen.type(ESCAPE);
    await screen.enter('8h aa', '', '/pass', '', '/shop', '1', '/swap a', '', '/pass', '', '/lay', 'h9');
    expect(shownOn(screen, 'H9')).toBe('N!');
    await screen.enter('/swap a');
    expect(shownOn(screen, 'H9')).toBe('');
    await screen.enter('');
    expect(shownOn(screen, 'H9')).toBe('');
    await screen.enter('h8 aa');
    await sees(screen, `${second} set off ${first}'s`);
    expect((await game()).scores.toSorted((a, b) => a - b)).toEqual([-20, 10]);
    await screen.enter('/end', '1', '/export');
    await sees(screen, 'GCG cannot express');
    expect(screen.messages.at(-1)).toMatchObject({ type: 'download', mime: 'text/csv' });
  });

  test('an agreed ending shows the leftovers, and offers an export and a rematch', async () => {
    const { screen, first } = await roundOneScreen();
    await screen.enter('8h aa', '/end', '1');
    await sees(screen, `${first} wins with -30 points! The game ended by agreement.`);
    await sees(screen, '40 - 70 (left with AAAAAAA) = -30');
    await screen.enter('1');
    await sees(screen, 'Pass the screen to');
    await screen.enter('/history');
    await sees(screen, `${first}: won 1 of 1`);
  });
});

test('a game with a hint still exports as GCG', async () => {
  const { screen, first } = await roundOneScreen({ design: STANDARD_DESIGN, rules: { challenge: 'single' } });
  await screen.enter('/hint', '/end', '1', '/export');
  expect(screen.messages.at(-1)).toMatchObject({
    name: expect.stringMatching(/gcg$/),
    text: expect.stringContaining(`>${first}:`),
  });
  await screen.enter('/export portable');
  await sees(screen, 'To end on six scoreless turns, it adds 6 passes.');
  expect(screen.messages.findLast(({ type }) => type === 'download').text).toContain(`#player1 ${first} `);
});

test('the result leads to the review of the game', async () => {
  const { screen } = await roundOneScreen({ design: STANDARD_DESIGN });
  await screen.enter('/hint', '', '/end', '1', '2');
  expect(screen.controls().program).toBe('review');
  await screen.enter('/play');
  await sees(screen, '1 - Rematch');
});

test.each([
  ['box', 3],
  ['tournament', 5],
] as const)('under %s rules, the pass that would end the game is warned of', async (rulebook, safePasses) => {
  const { screen, game } = await roundOneScreen({ rules: { rulebook } }, PHONE);
  for (let passes = 0; passes < safePasses; passes++) {
    expect(screen.screen()).not.toContain('If you pass');
    await screen.enter('/pass', '');
  }
  await sees(screen, 'If you pass, the game ends.');
  await screen.enter('/pass');
  expect((await game()).result?.reason).toBe('stalemate');
});

test('the closing sum is whole beside the chart, however long it is', async () => {
  const { screen } = await roundOneScreen({ rules: { rackSize: 9 }, design: DEAR_AS }, { cols: 80, rows: 24 });
  await screen.enter('8h aa', '', '/pass', '', '/pass', '/end', '1');
  await sees(screen, /Running scores.*396 - 891 \(left with AAAAAAAAA\).*-495 .*Best AA/);
});

test('a special tile that changes a score gives the score before and after', async () => {
  const { screen } = await roundOneScreen({ specials: true, design: DEAR_AS }, PHONE);
  await screen.enter('8h aa', '', '/pass', '', '/shop', '1', '/swap a', '', '/pass', '', '/lay', 'h9', '9g aa');
  await sees(screen, 'Negative at H9: points are lost instead of gained. The play scored -495, not 495.');
});

test('one row of scores on a phone keeps every score, the running clock and the bag, whatever the names', async () => {
  const screen = await visit(PHONE);
  await sitDown(screen, ['Annabel', '山田太郎山田太郎', 'Christopher'].map(person), { clockMinutes: 45 });
  expect(screen.rows()[0]).toMatch(/▶\S+ 0 4\d:\d\d/);
  expect(screen.rows()[0]!.replace(/ 4\d:\d\d/, '')).toMatch(/^.Annab 0 *.山田 0 *.Chris 0 +Bag \d+$/);
});

test('a command typed without its slash is suggested, and costs no turn', async () => {
  const { screen, game } = await roundOneScreen();
  await screen.enter('Pass');
  await sees(screen, 'PASS fits nowhere with your tiles. Did you mean /pass?');
  expect((await game()).sheet).toEqual([]);
});

test('a command that is out of place says when it can be used, or backs out of a detour', async () => {
  const { screen } = await roundOneScreen();
  await screen.enter('/shop');
  await sees(screen, 'This game has no special tiles.');
  await screen.enter('/export');
  await sees(screen, '/export is for when a game is over.');
  await screen.enter('/swap', '/pass');
  await sees(screen, 'passed. Pass the screen');
});
