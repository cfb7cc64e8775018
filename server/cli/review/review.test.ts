import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { packagePath } from '../../paths.ts';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { refereed } from '../../scrabble/testing/refereed.ts';
import { COMPUTER, person } from '../../services/tables/testing/players.ts';
import { PHONE, scores, startTable, tileOn } from '../game/testing/table.ts';
import { sees, sitDown } from '../play/testing/tables.ts';
import { visit } from '../testing/site.ts';

const PLAYERS = '#player1 n North\n#player2 s South\n';
const RECORD = `${PLAYERS}>n: ABINORW 8G BOW +16 16\n>s: ST 8G ...S +9 9\n`;
const FINAL = 'Figures are final';

async function reviewing(record, options, lines = []) {
  const table = await startTable('North, South', [], options);
  table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(record) });
  await table.enter('/review', ...lines);
  return table;
}

/** A dealt game, kept as a score sheet called `kept`. */
async function kept({ game, events }) {
  const screen = await visit();
  const config = { setup: game.setup, board: true, hideVerdicts: false, clockMinutes: 0 };
  const entries = [{ type: 'game', version: 1, config, headers: {}, events }];
  const append = { id: 'kept', kind: 'game', after: 0, summary: { title: 'Game', detail: '' }, events: entries };
  await screen.services.call('saves.save', { append });
  return screen;
}

function callsTo(method, { mock }) {
  return mock.calls.filter(([name]) => name === method).length;
}

test('a review gives the chances, keeps the answer a tap away, and resumes with the same figures', async () => {
  const table = await reviewing(RECORD);
  await sees(table, FINAL);
  expect(table.screen()).toMatch(
    /Review: North[^]*1 of 1 turn had a better[^]*100%┤[^]*Turn 1: 8G BOW for 16 +\d+%, could be/,
  );
  await table.tap('Turn 1: ');
  await sees(table, 'A better move was there');
  expect(table.screen()).not.toContain('RAINBOW');
  await table.tap('Better');
  await sees(table, /RAINBOW for \d+: \d+% to win/);
  expect(table.screen()).toMatch(/scores \d+ more[^]*RAINBOW, noun/);
  const before = table.screen();
  await table.reload();
  expect(table.screen()).toBe(before);
  await table.enter('7');
  expect(table.screen()).toContain('"7" is not a turn of this review');
  await table.enter('/back', '/back');
  expect(scores(table)).toBe('▶North 16, South 9');
});

test.each(['/try', '/better'])('%s at the summary asks for a turn to be opened', async (line) => {
  await sees(await reviewing(RECORD, {}, [line]), 'Open a turn first.');
});

test('a turn is tried again by typing or exchanging, and each attempt is graded', async () => {
  const table = await reviewing(RECORD, {}, ['1', '/try']);
  expect(tileOn(table, 'H8')).not.toBe('O');
  await table.enter('8h wonbair');
  await sees(table, 'does not have WONBAIR');
  await table.reload();
  await table.enter('/swap bq');
  await sees(table, 'Your rack is ABINORW');
  await table.enter('/swap ainor');
  await sees(table, /Exchange AINOR: \d+% to win/);
  await sees(table, 'Worse than');
  expect(table.screen()).not.toContain('RAINBOW');
  await table.enter('/try', '8f rainbow');
  await table.sleepAndWake();
  await sees(table, /the best( move)?!/);
  expect(tileOn(table, 'L8')).toBe('W');
});

test('on a phone, nothing moves as the figures sharpen, and leaving stops the work', async () => {
  const record = readFileSync(packagePath('server/cli/game/fixtures/whole-game.gcg'), 'utf8');
  const phone = await startTable('North, South', [], PHONE);
  const calls = vi.spyOn(phone.services, 'call');
  phone.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(record) });
  await phone.enter('/review');
  const places = () => [phone.figures.chances.at, phone.figures.turns.at.row];
  const before = places();
  expect(phone.screen()).toContain('Sharpening');
  await vi.waitUntil(() => callsTo('analysis.weigh', calls) >= 3, { timeout: 30_000 });
  await phone.settle();
  expect(places()).toEqual(before);
  await phone.enter('/player');
  expect(phone.screen()).toContain('Review: South');
  await phone.press('Practise');
  expect(phone.controls().program).toBe('study');
  const made = callsTo('analysis.weigh', calls);
  await Promise.all(calls.mock.results.map(({ value }) => value));
  await phone.settle();
  expect(callsTo('analysis.weigh', calls)).toBe(made);
});

test('a screen reader hears the chart in words, at once and again when it is final', async () => {
  const reader = await reviewing(RECORD, { display: { reader: true } });
  await sees(reader, FINAL);
  expect(reader.text().match(/The chance of winning began at 50%/g)).toHaveLength(2);
  expect(await reader.enter('')).toMatch(/Turn 1, level. North, with A, B[^]*Played 8G BOW for 16/);
  expect(await reader.enter('/better')).toMatch(/Better:\s+\S+ RAINBOW/);
});

test('between friends the first suggestion is an everyday word, and the best of all is beside it', async () => {
  const game = refereed({ racks: ['AEIJKLM', 'DOG'], challenge: 'void', rulebook: 'box' });
  game.make('0 pass');
  const screen = await kept(game);
  await screen.enter('/history', '1', '/review', '1', '/better');
  expect(screen.screen()).not.toContain('JAMLIKE');
  await screen.tap('Best of all');
  await sees(screen, 'JAMLIKE');
  await screen.enter('/everyday', '/better');
  await sees(screen, /▶Better.*JAMLIKE/);
});

test("at a table it covers the visitor's turns and not the computer's, in the words of its level", async () => {
  const screen = await visit();
  const code = await sitDown(screen, [person('Ann'), COMPUTER], {
    design: STANDARD_DESIGN,
    rules: { rulebook: 'tournament' },
  });
  await sees(screen, 'Your word');
  await screen.enter('/pass');
  await sees(screen, /Computer.*Your word/);
  await screen.enter('/resign', '1');
  const { review, coaching } = await screen.services.call('tables.review', { code, coach: {} });
  expect(review.turns.length).toBeGreaterThan(1);
  expect(coaching.turns.map(({ at }) => review.turns[at].played.name)).toEqual(['Pass']);
  expect(coaching).toMatchObject({ everyday: true, ended: true, estimates: [{ win: 0.5 }, { win: 0 }] });
});

test('a play that was challenged off is judged as a pass, among three players', async () => {
  const record = `${PLAYERS}#player3 e East\n>n: ABINORW 8F RAINBWO +76 76\n>n: ABINORW -- -76 0\n`;
  const table = await reviewing(record, {}, ['1']);
  await sees(table, /RAINBWO, challenged.*A better move was there/);
});

test('a place stored by the first release opens, and a play counts for what a special tile left of it', async () => {
  const game = refereed({ racks: ['DOG', 'ABINORW'], challenge: 'void' });
  game.hide(0, 'negative H8');
  game.make('0 pass');
  game.make('1 8F RAINBOW');
  const screen = await kept(game);
  const state = JSON.parse(readFileSync(new URL('fixtures/place-v1.json', import.meta.url), 'utf8'));
  await screen.stop();
  await screen.services.call('saves.save', { place: { program: 'review', state } });
  await screen.start();
  await sees(screen, /RAINBOW for -82.*\(82.*before.*The best move/);
});

test('a record dropped on an open page closes it, and is imported', async () => {
  const table = await startTable();
  await table.enter('/help');
  table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(RECORD) });
  await sees(table, 'Imported.');
  expect(scores(table)).toBe('▶North 16, South 9');
});

test('a game with no racks says why it cannot be reviewed', async () => {
  const table = await startTable();
  await table.enter('8H QUIZ', '/review');
  await sees(table, 'Give the racks, with /racks');
});

test('the best plays for a rack are previewed, and one can be played', async () => {
  const table = await startTable();
  await table.enter('/best a b i n o r w');
  await sees(table, 'Best plays for ABINORW');
  expect(table.screen()).toMatch(/▶ 1 - 8F RAINBOW +82/);
  await table.enter('', '/best 123');
  expect(table.screen()).toContain('"1" is not a tile');
  expect(scores(table)).toBe('North 82, ▶South 0');
});
