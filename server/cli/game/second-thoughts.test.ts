import { describe, expect, test } from 'vitest';
import { readGcg } from '../../scrabble/gcg/read.ts';
import { visit } from '../testing/site.ts';
import { scores, startTable } from './testing/table.ts';

describe('in the ending', () => {
  test('/undo goes back one question, and leaves the turns alone', async () => {
    const table = await startTable('North East South', ['1']);
    await table.enter('100', '90', '80', '/end', 'east', 'q', '/undo');
    expect(table.screen()).toContain('Which tiles does North have left?');
    await table.enter('/undo');
    expect(table.screen()).toContain('Who played their last tile?');
    await table.enter('/undo');
    expect(scores(table)).toBe('▶North 100, East 90, South 80');
  });

  test('/undo lets the table overrule an ending that was worked out', async () => {
    const table = await startTable();
    await table.enter('8h quiz', '/pass', '/pass', '/pass', '/pass', '', '/undo', 'north', 'x');
    expect(table.screen()).toContain('North wins with 52 points');
  });

  test('a tile too many on a rack is a warning', async () => {
    const table = await startTable();
    await table.enter('8h quiz', '/end', 'north', 'aaeeiioo');
    expect(table.screen()).toMatch(/North wins with 52 points[^]*Warning: that is 8 tiles; a rack holds 7/);
  });

  test.each(['North', 'North South'])('the clock of %s stops, and says so if the game goes on', async (names) => {
    let nowMs = 0;
    const table = await startTable(names, ['6'], { environment: { nowMs: () => nowMs } });
    await table.enter('/end');
    nowMs += 60_000;
    await table.enter('/cancel');
    expect(table.screen()).toMatch(/North +25:00[^]*The clock is paused\. \/clock resumes it/);
  });
});

describe('after the ending', () => {
  test('an adjustment leaves the last play open to challenge, and the record finished', async () => {
    const table = await startTable();
    await table.enter('8h quizx', '/end', 'nobody', '-', '-', '/adjust south 5 miscount', '/export');
    const { text } = table.messages.findLast(({ type }) => type === 'download');
    expect(readGcg(text).events.at(-1)).toEqual({ type: 'end', reason: 'agreed' });
    await table.enter('/challenge');
    expect(scores(table)).toBe('North 0, ▶South 5');
  });

  test('/undo takes all of an imported ending, though one of its totals was wrong', async () => {
    const table = await startTable();
    const text = '>North: IQUZ 8H QUIZ +44 44\n>South: AB (AB) -4 -5\n>North: (AB) +4 48';
    table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(text) });
    await table.enter('/undo');
    expect(scores(table)).toBe('North 44, ▶South 0');
  });

  test("the chart's key does not look like a placing", async () => {
    const table = await startTable('North South', ['1']);
    await table.enter('10', '20', '10', '20', '/end', 'south', '-');
    expect(table.screen()).toMatch(/^South \(line 2\) +40[^]*^North \(line 1\) +20/m);
  });
});

test('lines that end level are keyed apart', async () => {
  const table = await startTable('North South', ['1']);
  await table.enter('10', '20', '20', '10', '/end', 'south', '-');
  expect(table.screen()).toMatch(/30┤.*1,2$/m);
});

test('a screen reader is told the clock with each turn', async () => {
  let nowMs = 0;
  const table = await startTable('North South', ['6'], {
    display: { reader: true },
    environment: { nowMs: () => nowMs },
  });
  nowMs += 90_000;
  expect(await table.enter('/pass', '/pass')).toContain("North's clock: 23:30.");
});

describe('correcting a play that was challenged off', () => {
  test('drops the ruling on the mistyped word', async () => {
    const table = await startTable();
    await table.enter('8h quiz', 'k8 zonx', '/challenge', '/fix 2 k8 zone');
    expect(table.screen()).toContain('Its challenge is dropped');
    expect(scores(table)).toBe('▶North 44, South 26');
  });

  test('keeps the ruling once play has gone on, and says so', async () => {
    const table = await startTable();
    await table.enter('8h quiz', 'k8 zonx', '/challenge', '/pass', '/fix 2 k8 zanx');
    expect(table.screen()).toContain('It is still challenged off.');
    expect(scores(table)).toBe('North 44, ▶South 0');
  });
});

test('someone playing alone gains nothing by a challenge', async () => {
  const table = await startTable('North', ['4', '4']);
  await table.enter('8h quiz', '/challenge');
  expect(scores(table)).toBe('▶North 44');
});

test.each([
  [['/pad', '/import'], 'type /game, then /import'],
  [['/sheet'], 'Type the names first'],
  [['North', '/cancel'], 'There is nothing to cancel'],
  [['North', '/pass', '/fix 1', '/undo'], 'Finish this or /cancel first, then /undo.'],
  [['North', '/replay', '/pass'], 'Go /back to the game first'],
  [['North', '/end', '1', '/pass'], 'This game is over'],
  [['North', '/psas'], '"/psas" is not a command here'],
])('a command out of place says what to do first: %j', async (lines, said) => {
  const table = await visit({ run: 'game' });
  await table.enter(...lines);
  expect(table.screen()).toContain(said);
});

test.each([
  ['20 + 4', 'North: 24 points'],
  ['/adjust south - 5 miscount', 'South -5: miscount'],
  ['24 pts', 'North: 24 points'],
  ['２４', 'North: 24 points'],
  ['quiz 24', 'Type the score alone'],
  ['Pass', 'If you meant /pass, /undo this first.'],
])('without the board, %j gives %j', async (line, said) => {
  const table = await startTable('North South', ['1']);
  await table.enter(line);
  expect(table.screen()).toContain(said);
});
