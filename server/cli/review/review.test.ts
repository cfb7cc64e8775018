import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { packagePath } from '../../paths.ts';
import { refereed } from '../../scrabble/testing/refereed.ts';
import { scores, startTable, tileOn } from '../game/testing/table.ts';
import { visit } from '../testing/site.ts';

const RECORD = '#player1 n North\n#player2 s South\n>n: ABINORW 8G BOW +16 16\n>s: ST 8G ...S +9 9\n';

async function sees(table, text) {
  await vi.waitFor(() => expect(table.screen()).toContain(text), 30_000);
}

async function reviewing(record, options) {
  const table = await startTable('North, South', [], options);
  table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(record) });
  await table.enter('/review');
  await sees(table, 'Enter to step through');
  return table;
}

test('a review names the missed bingo, shows it on the board, and resumes there', async () => {
  const table = await reviewing(RECORD);
  expect(table.screen()).toMatch(
    /North\n +Best play on 0 of 1 turn\n +16 points scored, 66 missed\n +0 bingos played, 1 missed/,
  );
  expect(table.screen()).toContain('1 turn left out');
  await table.enter('/missed');
  expect(table.screen()).toMatch(/Instead: 8F RAINBOW for 82/);
  await table.reload();
  await sees(table, 'Missed bingo');
  expect(tileOn(table, 'L8')).toBe('W');
  await table.tap('8G BOW');
  expect(tileOn(table, 'L8')).not.toBe('W');
  await table.enter('/back');
  expect(scores(table)).toBe('▶North 16, South 9');
});

test('a whole game is reviewed on a phone, and aloud', async () => {
  const record = readFileSync(packagePath('server/cli/game/fixtures/whole-game.gcg'), 'utf8');
  const phone = await reviewing(record, { cols: 40, rows: 20, display: { touch: true } });
  await phone.enter('3');
  expect(phone.screen()).toMatch(/North with GIIMNSU[^]*\n15 [^]*Played K5 MISUSING for 94/);
  const reader = await reviewing(record, { display: { reader: true } });
  expect(await reader.enter('')).toMatch(/North with AIILNPT. Played 8D PLIANT for 22.[^]*Instead: /);
});

test('a record dropped on an open page closes it, and is imported', async () => {
  const table = await startTable();
  await table.enter('/help');
  table.runtime.post({ type: 'file', name: 'game.gcg', bytes: Buffer.from(RECORD) });
  await sees(table, 'Imported.');
  expect(scores(table)).toBe('▶North 16, South 9');
});

test('a play counts for what a special tile left of it, and is judged as it was chosen', async () => {
  const table = refereed({ racks: ['ABINORW', 'DOG'], challenge: 'void' });
  table.hide(1, 'negative H8');
  table.make('0 8F RAINBOW');
  const config = { setup: table.game.setup, board: true, hideVerdicts: false, clockMinutes: 0 };
  const saved = { id: 'fired', kind: 'game', after: 0, summary: { title: 'Game', detail: '' } };
  const screen = await visit();
  const entries = [{ type: 'game', version: 1, config, headers: {}, events: table.events }];
  await screen.services.call('saves.save', { append: { ...saved, events: entries } });
  await screen.enter('/history', '1', '/review');
  await sees(screen, '-82 points scored, 0 missed');
  await screen.enter('');
  expect(screen.screen()).toMatch(/The best play[^]*RAINBOW +-82[^]*RAINBOW for -82 \(82 before/);
});

test('a game with no racks says why it cannot be reviewed', async () => {
  const table = await startTable();
  await table.enter('8H QUIZ', '/review');
  await sees(table, 'has its whole rack recorded');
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
