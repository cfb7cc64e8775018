import { describe, expect, test } from 'vitest';
import { scores, square, startTable, tileOn } from './testing/table.ts';

describe('with the board', () => {
  test('a play previews with its score, and is stored with its cross-words', async () => {
    const table = await startTable();
    await table.enter('8g hat');
    await table.type('9G Exo*');
    expect([tileOn(table, 'H9'), tileOn(table, 'I9')]).toEqual(['X', 'o']);
    expect(table.screen()).toMatch(/EXO 1×2\+8\+0×2 +10\n.*HE 4\+1×2 +6\n.*AX 1\+8 +9\n.*TO 1\+0×2 +1\n.*Total +26/);
    expect(scores(table)).toBe('North 12, ▶South 0');
    await table.enter('');
    expect(table.screen()).toContain('South: EXO 10 + HE 6 + AX 9 + TO 1 = 26');
    expect(scores(table)).toBe('▶North 12, South 26');
  });

  test.each([
    'k8 zones',
    'K8 .ONES',
    'zones k8',
    'k 8 zones',
    '8k zones down',
    ' k9  ones ',
    'k-8 zones',
    'zones k 8',
    'k8zones',
    'zones at k8',
    'zones (k8)',
    'k8 zones.',
    'k8 “zones”',
    'k8 zones 28',
    'k8 (z)ones',
    'Ｋ８ ｚｏｎｅｓ',
  ])('%j is the same play', async (line) => {
    const table = await startTable();
    await table.enter('8H QUIZ', line);
    expect(table.screen()).toContain('South: ZONES 28');
  });

  test('a tap chooses a square, another turns, and tiles on the way may be skipped', async () => {
    const table = await startTable('North, South', [], { cols: 40, rows: 20, display: { touch: true } });
    await table.enter('8H QUIZ');
    await table.tap(square(table, 'J7'));
    expect(table.cursorRow()).toBe('South 7J across:');
    await table.tap(square(table, 'J7'));
    await table.enter('tn');
    expect(table.screen()).toContain('South: TIN 3');
  });

  test.each([
    ['24', 24],
    ['quiz×2', 44],
    ['quiz x 2', 44],
  ])('%j is %i points', async (line, points) => {
    const table = await startTable();
    await table.enter('8hquiz', line);
    expect(scores(table)).toBe(`▶North 44, South ${points}`);
  });

  test('a wrong score after a play is queried, and nothing is stored meanwhile', async () => {
    const table = await startTable();
    await table.enter('8h quiz 46');
    expect(table.screen()).toContain('8H QUIZ scores 44, not 46.');
    await table.enter('no');
    expect(scores(table)).toBe('▶North 0, South 0');
    await table.enter('8h quiz 46', 'yes');
    expect(scores(table)).toBe('North 44, ▶South 0');
  });

  test('letters that can be read with or without the tile they cross are shown both ways, and asked about', async () => {
    const table = await startTable('North, South', [], { cols: 40, rows: 20, display: { touch: true } });
    await table.enter('8h ten');
    await table.tap(square(table, 'I7'));
    await table.tap(square(table, 'I7'));
    await table.type('fet');
    expect(table.screen()).toContain('FET 11 or FEET 12?');
    await table.enter('', '2');
    expect(table.screen()).toContain('South: FEET 12');
  });

  test('Tab and the arrows choose a square too', async () => {
    const table = await startTable();
    await table.type('\t\x1b[A\t');
    expect(table.cursorRow()).toBe('North H7 down:');
  });

  test('a word alone offers its places, by number, by Tab and by tap', async () => {
    const table = await startTable();
    await table.enter('quiz');
    expect(table.screen()).toMatch(/▶ 1 - 8E QUIZ +44/);
    await table.type('\t');
    expect(table.cursorRow()).toBe('Enter plays 8F:');
    await table.tap(square(table, 'H5'));
    expect(table.cursorRow()).toBe('Enter plays H5:');
    await table.enter('99');
    expect(table.screen()).toContain('"99" is not an option');
    await table.enter('4', 'zones');
    expect(table.screen().match(/\d - \w+ ZONES/g)).toEqual(['1 - G4 ZONES', '2 - K8 ZONES']);
    await table.tap('K8 ZONES');
    expect(table.cursorRow()).toBe('Enter plays K8:');
    await table.tap('K8 ZONES');
    expect(scores(table)).toBe('▶North 44, South 28');
  });

  test.each([
    ['H7 CAT', 'H8 holds Q, not A'],
    ['8L ZESTS', 'P8 is off the board'],
    ['1A CAT', 'The word at A1 touches no other tile'],
    ['K8 Z.NE', 'K9 is empty'],
    ['K8 z2one', 'Premium squares are worked out for you'],
    ['K8 *zone', 'Put * after the letter'],
    ['Z30', 'Z30 is off the board'],
  ])('%j is refused, and handed back', async (line, message) => {
    const table = await startTable();
    await table.enter('8H QUIZ', line);
    expect(table.screen()).toContain(message);
    expect(table.cursorRow()).toBe(`South's turn: ${line}`);
    expect(scores(table)).toBe('North 44, ▶South 0');
  });

  test.each([
    ['8H QUIX', 'QUIX is not in SOWPODS', 40],
    ['8H ZIZ', 'That makes 2 Zs; the set has 1', 42],
    ['8A RAINBOWS', 'That lays 8 tiles', 84],
  ])('%j is only warned of', async (line, warning, score) => {
    const table = await startTable();
    await table.enter(line);
    expect(table.screen()).toContain(`Warning: ${warning}`);
    expect(scores(table)).toBe(`North ${score}, ▶South 0`);
  });

  test('hidden verdicts stay hidden until a challenge', async () => {
    const table = await startTable('North South', ['5']);
    await table.type('8H QUIX');
    expect(table.screen()).not.toContain('QUIX?');
    await table.enter('');
    expect(table.screen()).not.toContain('not in');
    await table.enter('/challenge');
    expect(table.screen()).toContain('QUIX is not in SOWPODS');
  });

  test('a key redraws under a kilobyte, at any size', async () => {
    for (const [cols, rows] of [
      [40, 20],
      [80, 24],
      [120, 40],
    ]) {
      const table = await startTable('North South', [], { cols, rows });
      await table.enter('8H QUIZ');
      for (const key of 'K8 ZONES\x7f') {
        table.output = '';
        await table.type(key);
        expect(Buffer.byteLength(table.output)).toBeLessThan(1024);
      }
    }
  });
});

describe('without the board', () => {
  test.each([
    ['24', 24],
    ['qu2iz x2 za', 57],
    ['r2ain*bow3 x2, re bingo', 92],
    ['bingo', 8],
  ])('%j scores %i', async (line, score) => {
    const table = await startTable('North South', ['1']);
    await table.enter(line);
    expect(scores(table)).toBe(`North ${score}, ▶South 0`);
  });

  test.each(['-4', 'ca4t', 'cat bingo', '99999'])('%j is refused', async (line) => {
    const table = await startTable('North South', ['1']);
    await table.enter(line);
    expect(scores(table)).toBe('▶North 0, South 0');
  });

  test('the table rules on a challenged number', async () => {
    const table = await startTable('North South', ['1']);
    await table.enter('24', '/challenge', '2');
    expect(scores(table)).toBe('North 0, ▶South 0');
  });
});

describe.each([
  ['single', 0, 'North 44, ▶South 0', 'North 0, ▶South 0'],
  ['double', 1, '▶North 44, South 0', 'North 0, ▶South 0'],
  ['five', 2, 'North 49, ▶South 0', 'North 0, ▶South 0'],
  ['ten', 3, 'North 54, ▶South 0', 'North 0, ▶South 0'],
  ['void', 4, 'North 44, ▶South 0', '▶North 0, South 0'],
])('under the %s rule', (_, presses, afterGood, afterBad) => {
  test.each([
    ['8H QUIZ', afterGood, 'Q'],
    ['8H QUIX', afterBad, '◆'],
  ])('challenging %s', async (play, expected, centre) => {
    const table = await startTable('North South', Array(presses).fill('4'));
    await table.enter(play, '/challenge');
    expect([scores(table), tileOn(table, 'H8')]).toEqual([expected, centre]);
  });
});

test('with three players, whoever challenged loses their own turn', async () => {
  const table = await startTable('North, East and South', ['4']);
  await table.enter('8H QUIZ', '/challenge', 'south', '/pass');
  expect(scores(table)).toBe('▶North 44, East 0, South 0');
});

test('everything can be undone and redone, also after a reload', async () => {
  const table = await startTable();
  await table.enter('8H QUIZ', '/exchange 3', '/adjust sou -5 dropped a tile', '/pass', '/undo', '/undo', '/undo');
  expect(table.screen()).toContain('Undid South, exchanged 3');
  await table.reload();
  await table.enter('/undo', '/undo');
  expect(table.screen()).toContain('nothing to undo');
  await table.enter('/redo', '/redo', '/redo', '/sheet');
  expect(table.screen()).toMatch(
    /1 +North 8H QUIZ +\+44 +44\n2 +South exchanged 3 +\+0 +0\n +South dropped a tile +-5 +-5$/m,
  );
});

describe('correcting an earlier turn', () => {
  test('scores later turns again, and can be undone', async () => {
    const table = await startTable();
    await table.enter('8H QUIZ', 'K8 ZONES', '/sheet');
    await table.tap('8H QUIZ');
    expect(table.screen()).toContain('Turn 1 was 8H QUIZ');
    await table.enter('8H QUIZ*');
    expect(table.screen()).toContain('1 later play scored again');
    expect(scores(table)).toBe('▶North 24, South 8');
    await table.enter('/undo');
    expect(scores(table)).toBe('▶North 44, South 28');
  });

  test('is refused, naming the turn, if a later one would not fit', async () => {
    const table = await startTable();
    await table.enter('8H QUIZ', 'K8 ZONES', '/fix 1 8E QUIZ');
    expect(table.screen()).toContain('Turn 2 (K8 ZONES) would no longer fit');
  });

  test('takes its challenge with it when it becomes a pass', async () => {
    const table = await startTable('North South', ['4', '4']);
    await table.enter('8H QUIZ', '/challenge', '/pass', '/fix 1', '/pass');
    expect(scores(table)).toBe('▶North 0, South 0');
  });
});

test('the unseen tiles and the word tools open over the game', async () => {
  const table = await startTable();
  await table.enter('8H QUIZ*', '/tiles');
  expect(table.screen()).toMatch(/96 tiles: 40 vowels, 55 consonants, 1 blank/);
  expect(table.screen()).not.toContain('Q 1');
  await table.enter('/judge zones qx');
  expect(table.screen()).toMatch(/not acceptable/i);
  await table.enter('');
  expect(scores(table)).toBe('North 24, ▶South 0');
});

test.each([
  [40, 20, true],
  [80, 24, false],
  [130, 40, false],
])('at %i by %i six players, the whole board and the last turn are in sight', async (cols, rows, touch) => {
  const table = await startTable('North, East, South, West, A very long name indeed, 日本語😀', [], {
    cols,
    rows,
    display: { touch },
  });
  await table.enter('8H QUIZ');
  await table.reload();
  expect(table.screen()).toMatch(/North +44[^]*日本[^]*\n15 /);
  expect(table.screen()).toMatch(/8H QUIZ +\+44/);
  expect(table.screen()).not.toContain('More');
});

test('a screen reader gets sentences, and the board on request', async () => {
  const table = await startTable('North South', [], { display: { reader: true } });
  expect(await table.enter('8H QU*IZ')).toBe("North: QUIZ 42\nNorth 42, South 0.\nSouth's turn:");
  expect(await table.enter('/board')).toContain('8H, across: QUIZ\nBlanks on I8.');
});
