import { describe, expect, test } from 'vitest';
import { sees } from '../play/testing/tables.ts';
import { openSite, visit } from '../testing/site.ts';
import { MAX_NOTE_LENGTH } from './notes.ts';
import { PHONE, scores, startTable, type Table } from './testing/table.ts';

async function exported(table: Table, format = 'gcg') {
  await table.enter(`/export ${format}`);
  return table.messages.findLast((message) => message.type === 'download')!.text;
}

/** Each turn's rack, as the GCG record gives it. */
async function racks(table: Table) {
  return [...(await exported(table)).matchAll(/^>\w+: (\S+) [^(]/gm)].map(([, rack]) => rack).join(' ');
}

const buttons = (table: Table) => table.controls().keys.map(({ label }) => label);

describe('a rack', () => {
  test('is given before its turn or after, changed, removed and undone', async () => {
    const table = await startTable();
    await table.enter('/rack  q u i z e a *', '8h quiz', 'k8 zone');
    await table.reload();
    await table.enter('/RACK 2 nonesrt');
    expect(await racks(table)).toBe('AEIQUZ? ENNORST');
    await table.enter('/rack 2 oneaaii', '/rack 1 -');
    expect(await racks(table)).toBe('IQUZ AAEIINO');
    await table.enter('/undo', '/undo');
    await sees(table, 'Undid the rack for turn 2.');
    expect(await racks(table)).toBe('AEIQUZ? ENNORST');
    await table.enter('/redo');
    expect(await racks(table)).toBe('AEIQUZ? AAEIINO');
    expect(scores(table)).toBe('▶North 44, South 26');
  });

  test.each([
    ['1 quiabcd', 'ABCDIQU is short of Z, which turn 1 used.'],
    ['1 quiabc?', 'If it played the blank, /fix 1'],
    ['1 quizzab', 'only 1 Z is off the board'],
    ['zebraab', 'no Z is off the board'],
    ['???', 'only 2 blanks are off the board'],
    ['1 quizabcd', 'That is 8 tiles; a rack holds 7.'],
    ['1 quiz!', '"!" is not a tile'],
    ['3 abc', '"3" is not a turn'],
  ])('%s is refused, and comes back on the line', async (args, reason) => {
    const table = await startTable();
    await table.enter('8h quiz', `/rack ${args}`);
    await sees(table, reason);
    expect(table.runtime.line).toBe(`/rack ${args}`);
    await table.enter('\x15/undo');
    expect(scores(table)).toBe('▶North 0, South 0');
  });

  test('that fits the play just made is asked about, and one that a play does not fit is not kept', async () => {
    const table = await startTable();
    await table.enter('8h quiz', '/rack quizaer');
    await sees(table, "1 - North's, for 8H QUIZ 2 - South's, to play now");
    await table.enter('1', '/rack aeiinor', 'k8 zoo');
    await sees(table, 'Warning: the rack AEIINOR is short of O. It is not kept');
    expect(await racks(table)).toBe('AEIQRUZ OO');
  });

  test('and a note outlast a correction and a missed turn', async () => {
    const table = await startTable();
    await table.enter('8h quit', '/rack 1 quitzae', '/note Missed the Z', '/pass', '/note 2 All vowels');
    await table.enter('/fix 1 8h quiz', '/fix 1', '/insert', '/pass');
    expect(await exported(table)).toMatch(/South: AEIQTUZ 8H QUIZ \+44 44\n#note Missed the Z\n.*\n#note All vowels/);
    await table.enter('/fix 2 8h quip');
    await sees(table, 'Warning: the rack AEIQTUZ is short of P. /rack 2 changes it.');
    expect(await exported(table, 'csv')).toContain('AEIQTUZ');
  });
});

test("one player's racks are given by taps, with only the unknown tiles typed, and then it can be reviewed", async () => {
  const table = await startTable('North, South', [], PHONE);
  await table.enter('8h quiz', 'k8 zone', 'l10 at', '/pass', '/pass', '/end', '3', 'a', 'b');
  await sees(table, 'Give the racks, with /racks, and this game can be reviewed.');
  expect(buttons(table)).not.toContain('Review');
  const shown = () => table.figures.rack.tiles.map(({ letter }) => letter || '_').join('');
  await table.press('Give racks');
  await table.press('North');
  expect(shown()).toBe('QUIZ___');
  await table.enter('ar');
  await sees(table, 'That is 2 tiles. Type the other 3, or all 7.');
  await table.doubleEnter('art');
  expect(shown()).toBe('ATR____');
  await table.enter('/undo');
  expect(shown()).toBe('QUIZ___');
  await table.enter('art');
  await table.reload();
  await table.enter('eio*');
  expect(shown()).toBe('EIOR?__');
  await table.enter('');
  await sees(table, '2 of 3 racks given.');
  expect(buttons(table)).toContain('Review');
  await table.enter('/sheet');
  await sees(table, 'Rack: AIQRTUZ');
  expect(await racks(table)).toMatch(/^AIQRTUZ ENO AEIORT\? /);
});

test('a whole rack or a note that is typed is kept by Next, Previous and Done, and an impossible rack stays to be mended', async () => {
  const table = await startTable('North, South', [], PHONE);
  await table.enter('8h quiz', 'k8 zone', '/racks all');
  expect(buttons(table)).not.toContain('Cancel');
  await table.type('zzz');
  await table.press('Next');
  await sees(table, /only 1 Z is off the board/);
  expect(table.runtime.line).toBe('zzz');
  await table.type('\x15art');
  await table.press('Next');
  await table.type('abcd');
  await table.press('Done');
  await table.press('Note');
  await table.type('Too soon');
  await table.press('Previous');
  await table.type('Not meant');
  await table.press('Cancel');
  expect(await exported(table)).toMatch(/AIQRTUZ 8H QUIZ.*\n.*ABCDENO K8.*\n#note Too soon\n/);
});

test('a review is refused with the reason while it would have nothing to say', async () => {
  const table = await startTable();
  await table.enter('/review');
  await sees(table, 'There is no turn to review yet.');
  await table.enter('8h quiz', '/rack 1 quiza', '/review');
  await sees(table, 'Give the racks');
  await table.enter('/fix 1 44', '/rack 1 quizabc', '/review');
  await sees(table, 'turn 1 is only points. /fix 1 places it.');
});

describe('a note', () => {
  test('is plain text on the sheet and in each export, and reads back the same', async () => {
    const table = await startTable();
    await table.enter('8h quiz', '/note   =SUM(1)  "Zoë",\u202e #1 ', '/pass', '/rack 2 aeiouaa', '/note > South: no');
    await table.enter('/sheet');
    await sees(table, /8H QUIZ \+44 44 =SUM\(1\) "Zoë", #1 2 South passed \+0 0 > South: no/);
    expect(table.screen()).not.toContain('AAAEIOU');
    expect(await exported(table, 'csv')).toContain(`"'=SUM(1) ""Zoë"", #1"`);
    const record = await exported(table);
    table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(record) });
    await sees(table, /Imported|Opened/);
    expect(await exported(table)).toBe(record);
  });

  test('is changed and removed by taps, on any turn, and is refused if too long or like our own', async () => {
    const table = await startTable('North, South', ['1'], PHONE);
    await table.enter('24', '30', `/note ${'x'.repeat(MAX_NOTE_LENGTH + 1)}`);
    await sees(table, 'Keep a note within');
    await table.enter('\x15/note [ScorePAD] resigned');
    await sees(table, 'A note cannot begin with');
    await table.type('\x15');
    await table.press('Note');
    await table.press('Previous');
    await table.enter('Slow', '/note 1');
    expect(table.runtime.line).toBe('Slow');
    await table.enter(' start');
    expect(await exported(table, 'csv')).toMatch(/North.*Slow start/);
    await table.enter('/note 1');
    await table.press('Remove');
    expect(await exported(table, 'csv')).not.toContain('Slow');
    await table.press('Undo');
    await sees(table, 'Undid the note for turn 1.');
  });
});

test('a follower is sent no rack and no note, and still sees what undo leaves', async () => {
  const site = await openSite();
  const keeper = await site.visit({ run: 'game North, South' });
  await keeper.enter(
    '/rack quizwvy',
    '8h quiz',
    '/note Kept the W',
    'k8 zone',
    '/rack 2 onejxkk',
    '/rack 2 onejxkb',
    '/undo',
    '/share',
  );
  const code = /\/t\/(\w+)/.exec(keeper.text())![1];
  const friend = await site.visit({ visitor: 'second', run: `join ${code}` });
  expect(scores(friend)).toBe('▶North 44, South 26');
  const sent = JSON.stringify(await friend.services.call('share.read', { code }));
  expect(sent).toContain('QUIZ');
  expect(sent).not.toMatch(/VWY|JK|Kept/);
});

describe('/best', () => {
  test('ranks by value, remembers its rack for the turn, and offers the leave for the next', async () => {
    const table = await startTable();
    await table.enter('/best aeiquzr');
    await sees(table, 'Best plays for AEIQRUZ');
    const values = [...table.screen().matchAll(/ \d+ value (-?\d+)/g)].map(([, value]) => Number(value));
    expect(values.length).toBeGreaterThan(5);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    await table.enter('/back');
    await table.reload();
    await table.enter('/best');
    await sees(table, 'Best plays for AEIQRUZ');
    await table.enter('/back', '8h quiz', '/pass', '/best');
    await sees(table, 'Type the other 4, or all 7.');
    await table.enter('stin');
    await sees(table, 'Best plays for AEINRST');
    await table.enter('');
    expect(await racks(table)).toMatch(/^AEIQRUZ \w AEINRST$/);
  });

  test('records no play for a tap on it, even the one that is shown', async () => {
    const table = await startTable('North, South', [], { ...PHONE, rows: 34 });
    await table.enter('/best aeiquzr');
    await sees(table, /Best plays for AEIQRUZ.*Value: points/);
    await table.tapPart('offers', table.figures.offers.buttons[0].part);
    expect(buttons(table)).toContain('Play it');
    await table.press('Play it');
    expect(await racks(table)).toBe('AEIQRUZ');
  });

  test('puts a play that keeps good tiles above a higher score, and an exchange above them all', async () => {
    const table = await visit({ run: 'game North, South', display: { reader: true } });
    await table.enter('8d quair', '/best uuvvwwi');
    await sees(table, /Best of all: Exchange \w+, value -?\d+\..*12 - /);
    const points = [...table.text().matchAll(/: (\d+) points, keeps \w+, value/g)].map(([, score]) => Number(score));
    expect(points).not.toEqual(points.toSorted((a, b) => b - a));
    await table.press('Swap');
    expect(await exported(table)).toMatch(/South: IUUVVWW -[IUVW]+ \+0/);
  });
});
