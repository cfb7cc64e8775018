import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../paths.ts';
import { openSite, visit } from '../testing/site.ts';
import stored from './fixtures/game-v1.json' with { type: 'json' };
import { scores, startTable, tileOn } from './testing/table.ts';

const WHOLE_GAME = readFileSync(packagePath('server/cli/game/fixtures/whole-game.gcg'), 'utf8');
const UNTIDY = readFileSync(packagePath('server/scrabble/gcg/fixtures/untidy.gcg'), 'utf8');

async function dropFile(table, text) {
  table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(text) });
  await table.settle();
}

const lastDownload = (table) => table.messages.findLast(({ type }) => type === 'download');

describe('the ending', () => {
  test('with two players is noticed, and the leftovers are deduced', async () => {
    const table = await startTable();
    await dropFile(table, WHOLE_GAME.replace(/>\w+: +\(.*\n$/, ''));
    const [, finisher, tiles, points, total] = />(\w+): +\((.*)\) \+(\d+) (\d+)\n$/.exec(WHOLE_GAME);
    await table.reload();
    expect(table.screen()).toContain(`${finisher} is out`);
    await table.enter('');
    expect(table.screen()).toContain(`Going by the board: ${tiles}.`);
    await table.enter('');
    expect(table.screen()).toContain(`${total - points} + ${points} (out, for ${tiles}) = ${total}`);
    expect(table.screen()).toMatch(/wins with \d+ points![^]*Running scores/);
    await table.enter('/challenge');
    expect(table.screen()).toMatch(/It stands/);
    expect(table.cursorRow()).toBe('Game over:');
  });

  test('shows every deduction, and settles a tie by the score before them', async () => {
    const table = await startTable('North East South', ['1']);
    await table.enter('100', '121', '50', '/end', 'north', 'q');
    await table.reload();
    await table.enter('a7');
    expect(table.screen()).toContain('"7" is not a tile');
    await table.enter('a *');
    expect(table.screen()).toContain('East wins: level on 111');
    for (const sum of ['100 + 11 (out, for AQ?) = 111', '121 - 10 (left with Q) = 111', '50 - 1 (left with A?) = 49'])
      expect(table.screen()).toContain(sum);
  });

  test('is taken back with a bad going-out play', async () => {
    const table = await startTable();
    await table.enter('8H QUIX', '/end', '1', 'AE', '/challenge');
    expect(scores(table)).toBe('North 0, ▶South 0');
  });

  test('is offered at a stalemate', async () => {
    const table = await startTable();
    await table.enter('/pass', '/pass', '/pass', '/pass', '', 'Z', '-');
    expect(table.screen()).toContain('South wins with 0 points');
  });

  test('puts each name in /history', async () => {
    const table = await startTable();
    await table.enter(
      '8H QUIZ',
      '/end',
      '3',
      '-',
      '-',
      '/new',
      'south, NORTH',
      '8H JO',
      '/end',
      'nobody',
      '-',
      '-',
      '/history',
    );
    expect(table.text()).toMatch(/north: won 1 of 2, average 22, best QUIZ 44/i);
    expect(table.text()).toMatch(/1 - Game: south, NORTH\n.*18–0, finished/);
    await table.enter('2');
    expect(table.screen()).toContain('North wins with 44');
  });
});

test('the clock runs through sleep and reload, pauses, and costs ten a started minute', async () => {
  let now = 1_000_000;
  const table = await startTable('North South', ['6'], { environment: { nowMs: () => now } });
  now += 61_000;
  await table.enter('8H QUIZ');
  now += 20 * 60_000;
  await table.sleepAndWake();
  expect(table.screen()).toMatch(/North +23:59 +44[^]*South +5:00/);
  await table.enter('/clock');
  now += 9 * 60_000;
  await table.enter('/clock');
  now += 6 * 60_000 + 1000;
  await table.reload();
  expect(table.screen()).toMatch(/South +-1:01/);
  await table.enter('/end');
  now += 9 * 60_000;
  await table.enter('3', '-', '-');
  expect(table.screen()).toContain('0 - 20 (over time) = -20');
});

describe('files', () => {
  test('an import reports a miscount, steps back and forth, and exports the same game', async () => {
    const table = await visit({ run: 'game' });
    await table.enter('/import');
    expect(table.messages).toContainEqual({ type: 'pick' });
    await dropFile(table, UNTIDY);
    expect(table.screen()).toMatch(/North Side wins with 83[^]*Line 19: recorded as 15, scores 6/);
    await table.enter('/replay');
    await table.type('\x1b[C\x1b[C');
    expect([table.cursorRow(), tileOn(table, 'L11')]).toEqual(['Step 3 of 12:', 'X']);
    await table.type('\x1b[D');
    expect(table.screen()).toContain('A blank for the O.');
    await table.enter('/export');
    expect(lastDownload(table).text).toContain('>north: AT J11 AT +15 77\n');
    await table.enter('/export csv');
    expect(lastDownload(table).text).toContain('9,North Side,play,J11 AT,AT AE TS,AT,15,77,\r\n');
  });

  test('the export offers a portable form, which says what it changed', async () => {
    const table = await startTable();
    await table.enter('8H QUIZ', '/adjust north 5 recount', '/export');
    await table.tap('portable');
    expect(table.screen()).toContain('A challenge bonus stands for adjustments: North +5.');
    expect(lastDownload(table)).toMatchObject({
      name: expect.stringMatching(/-portable\.gcg$/),
      text: expect.stringContaining('#lexicon CSW21\n'),
    });
  });

  test('a broken file changes nothing', async () => {
    const table = await startTable();
    await table.enter('8H QUIZ');
    await dropFile(table, UNTIDY.replace('k8 ZoNE', 'k8 BoNE'));
    expect(table.screen()).toContain('Not imported. Line 9: K8 holds Z, not B.');
    expect(scores(table)).toBe('North 44, ▶South 0');
  });

  test('a game without the board says why it is not GCG, and keeps names as text', async () => {
    const table = await startTable('=cmd, South', ['1']);
    await table.enter('12', '/export');
    expect(table.screen()).toContain('GCG cannot express turns scored without the board');
    expect(lastDownload(table).text).toContain("1,'=cmd,tally");
    await table.enter('/export portable');
    expect(table.screen()).toContain('cannot open a game with turns scored without the board');
  });
});

test('a turn that another tab has just entered is handed back, not entered twice', async () => {
  const site = await openSite();
  site.deaf = true;
  const first = await site.visit({ run: 'game' });
  await first.enter('1', 'North South');
  const second = await site.visit({ tab: 'second' });
  await first.enter('20');
  await second.enter('20');
  expect(second.screen()).toContain('changed elsewhere');
  expect([scores(second), second.cursorRow()]).toEqual(['North 20, ▶South 0', "South's turn: 20"]);
});

test.each([
  ['a, b, c, d, e, f, g', '1 to 6 names'],
  ['North, north', '"north" is there twice'],
  ['x'.repeat(61), 'too long'],
])('the names %j are refused', async (names, message) => {
  expect((await startTable(names)).screen()).toContain(message);
});

test('a game stored in format 1 opens whole', async () => {
  const table = await visit({ environment: { nowMs: () => 100_000 } });
  const append = {
    id: stored.place.id,
    kind: 'game',
    after: 0,
    events: stored.events,
    summary: { title: '', detail: '' },
  };
  await table.services.call('saves.save', { place: { program: 'game', state: stored.place }, append });
  await table.reload();
  expect(scores(table)).toBe('North 24, ▶South 5');
  expect([table.cursorRow(), tileOn(table, 'K8'), tileOn(table, 'K12')]).toEqual(['South 1A across:', 'z', 'S']);
  await table.enter('/redo');
  expect(table.screen()).toContain('Redid South, scored (+9)');
});
