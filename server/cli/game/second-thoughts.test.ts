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

  test('the clock runs on if it is cancelled, and otherwise stopped when it was asked for', async () => {
    let nowMs = 0;
    const table = await startTable('North South', ['1', '6'], { environment: { nowMs: () => nowMs } });
    await table.enter('/end');
    nowMs += 60_000;
    await table.enter('/cancel');
    expect(table.screen()).toMatch(/North 0 24:00/);
    nowMs += 60_000;
    await table.enter('20', '/end');
    nowMs += 60 * 60_000;
    await table.enter('north', 'none');
    expect(table.screen()).toContain('North wins with 20 points');
    expect(table.screen()).not.toContain('over time');
  });

  test.each([
    ['none', 100],
    ['Nothing.', 100],
    ['blank', 100],
    ['q and a blank', 110],
    ['7', 107],
    ['７ points', 107],
    ['“Q, Z”', 120],
  ])('the leftovers %j leave the winner on %i', async (answer, score) => {
    const table = await startTable('North South', ['1']);
    await table.enter('100', '50', '/end', 'north', answer);
    expect(table.screen()).toContain(`North wins with ${score} points`);
    expect(table.screen()).toMatch(new RegExp(`South.* ${150 - score}\\b`));
  });

  test('"yes" is not three tiles', async () => {
    const table = await startTable('North South', ['1']);
    await table.enter('100', '/end', 'north', 'yes');
    expect(table.cursorRow()).toBe('Tiles left: yes');
  });
});

describe('after the ending', () => {
  test('cancelling a correction keeps it', async () => {
    const table = await startTable('North South', ['1']);
    await table.enter('100', '/end', 'north', 'q', '/end', 'south', '/cancel');
    expect(table.screen()).toContain('North wins with 110 points');
  });

  test("entering it again keeps an imported game's overtime", async () => {
    const table = await startTable();
    const text = '>North: IQUZ 8H QUIZ +44 44\n>South: AB (AB) -4 -4\n>North: (AB) +4 48\n>North: (time) -10 38';
    table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(text) });
    await table.enter('/end', 'north', 'ab');
    expect(table.screen()).toContain('North wins with 38 points');
  });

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
  [['North', '/pass', '/fix 1', '/undo'], 'Finish this or /cancel first'],
  [['North', '/replay', '/pass'], 'Go /back to the game first'],
  [['North', '/end', '1', '/pass'], 'This game is over'],
  [['North', '/psas'], '"/psas" is not a command here'],
])('a command out of place says what to do first: %j', async (lines, said) => {
  const table = await visit({ run: 'game' });
  await table.enter(...lines);
  expect(table.screen()).toContain(said);
});

test.each([
  ['24.', 'North: 24 points'],
  ['quiz×2', 'North: QUIZ 44'],
  ['quiz x 2', 'North: QUIZ 44'],
  ['qu×2iz', 'North: QUIZ 44'],
  ['qu x2 iz', 'North: QUIZ 44'],
  ['quiz×2za', 'North: QUIZ 44 + ZA 11 = 55'],
  ['ax×2es', 'North: AXES 22'],
  ['ax x2 es', 'North: AX 18 + ES 2 = 20'],
  ['q×2*uiz', 'North: QUIZ 24'],
  ['/adjust south －５ miscount', 'South -5: miscount'],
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

describe('the settings', () => {
  test('refuse a play, ask for new names, and let them be undone', async () => {
    const table = await startTable();
    await table.enter('8h quiz', '/settings', '5g ceremony');
    expect(table.screen()).toContain('"5g ceremony" is not an option');
    await table.enter('names', 'East v West');
    expect(scores(table)).toBe('East 44, ▶West 0');
    await table.reload();
    await table.enter('/undo');
    expect(scores(table)).toBe('North 44, ▶South 0');
    await table.enter('/redo', '/undo', '/undo');
    expect(scores(table)).toBe('▶North 0, South 0');
  });

  test('ask who is playing when a list could be two players or three', async () => {
    const table = await startTable('North East and South');
    expect(table.screen()).toMatch(/1 - 3 players: North, East, South\n.*2 - 2 players: North East, South/);
    await table.enter('1.');
    expect(scores(table)).toBe('▶North 0, East 0, South 0');
  });

  test('a name in a command needs no accent', async () => {
    const table = await startTable('Süd, Nor’east', ['1']);
    await table.enter('/adjust sud 5', "/adjust nor'east 7");
    expect(table.screen()).toMatch(/Süd 5 +Nor’east 7/);
  });
});
