import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { packagePath } from '../paths.ts';
import { sees } from './play/testing/tables.ts';
import { visit } from './testing/site.ts';

const SYMBOLS = /[Ⓐ-ⓩ]/;

function scorepad(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [packagePath('dist/scorepad.js'), ...args], {
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

test.each([
  ['français', 'Œuvré x2', 'OEUVRE is valid in French (unofficial).', 18],
  ['spanish', 'churro x1', 'CHURRO is valid in Spanish (unofficial).', 15],
  ['de', 'größe x1', 'GRÖSSE is not checked: there is no German word list here.', 14],
  ['dutch', 'zee x3', 'ZEE is not checked', 18],
  ['polish', 'ż2ółw x1', 'ŻÓŁW is not checked', 19],
  ['norsk', 'øl x1', 'ØL is not checked', 6],
])('the pad scores in %s, and still does after a reload', async (language, entry, verdict, total) => {
  const pad = await visit();
  await pad.enter(`/language ${language}`);
  await pad.reload();
  const shown = await pad.enter(entry);
  expect(shown).toContain(verdict);
  expect(shown).toContain(`Final score: ${total}`);
  expect(await pad.enter('/list', '1', 'quiz x1')).toContain('Final score: 22');
});

test('the language follows the visitor into the scorekeeper, whose game keeps it', async () => {
  const keeper = await visit();
  await keeper.enter('/language', '3', '/game North, South', '8h churr*o', 'k7 añil');
  expect(keeper.screen()).toMatch(/K7 +is|holds O/);
  await keeper.type('\x15');
  await keeper.enter('k5 niño');
  expect(keeper.screen()).toMatch(/CH +U +rr +O/);
  expect(keeper.screen()).toMatch(/North +14[^]*South +22/);
  expect(keeper.controls().extraLetters).toBe('Ñ');
  await keeper.enter('/language german');
  expect(keeper.screen()).toContain('A game keeps its tiles.');
  await keeper.enter('/end', '3', 'll a', 'l l', '/export');
  expect(keeper.screen()).toMatch(/North +5[^]*South +20|South +20[^]*North +5/);
  expect(keeper.messages.findLast(({ type }) => type === 'download').text).toMatch(/spanish[^]*8H \[CH\]U\[rr\]O \+14/);
  expect(keeper.text()).not.toMatch(SYMBOLS);
});

test('a language with no list says what it cannot do', async () => {
  const screen = await visit({ run: 'game' });
  await screen.enter('8', '4', 'North, South', '8h übel');
  expect(screen.screen()).toContain('ÜBEL 24');
  await screen.enter('/best aeiou');
  await sees(screen, 'cannot find plays in German');
  await screen.enter('/words übel');
  await sees(screen, 'There is no German word list here');
  await screen.enter('/play new', '');
  await sees(screen, 'cannot find plays in German');
});

test('searches and the computer work in Spanish', async () => {
  const screen = await visit({ run: 'words' });
  await screen.enter('/language spanish', '/anagram churro');
  expect(screen.screen()).toMatch(/4 letters\n.*CHURRO/);
  await screen.enter('/anagram c h urro');
  await screen.reload();
  expect(screen.screen()).not.toContain('CHURRO  ');
  expect(screen.screen()).toContain('from the tiles C HURRO');
  await screen.enter('/play new', '');
  await sees(screen, 'Your word:');
  await screen.enter('/hint');
  await sees(screen, /Hint: /);
  const [{ code }] = await screen.services.call('tables.list', null);
  const { options } = await screen.services.call('tables.view', { code });
  expect([options.rules.list, options.design.tiles.language]).toEqual(['spanish', 'spanish']);
});

test("a design takes another language's tiles, and a game on it takes the language", async () => {
  const screen = await visit({ run: 'design' });
  await screen.enter('/language spanish', 'ch 9 2', 'k 1 1');
  expect(screen.screen()).toContain('The Spanish set has no K.');
  await screen.type('\x15');
  await screen.enter('/save Casa', '/game', '7', 'North, South', '8h che');
  expect(screen.screen()).toContain('North: CHE 20');
  expect(screen.screen()).not.toContain('Warning');
});

test('--tiles and --list follow each other, and are refused where they cannot', () => {
  const json = (...args) => JSON.parse(scorepad(...args, '--json').output);
  expect(json('score', 'kiwi', '--list', 'french')).toMatchObject({ valid: true, total: 22 });
  expect(json('score', 'kiwi', '--list', 'twl06', '--tiles', 'Dutch')).toMatchObject({ valid: true, total: 10 });
  expect(json('score', 'übel', '--tiles', 'german')).toMatchObject({ word: 'ÜBEL', valid: null, total: 12 });
  expect(json('check', 'Llanto', '--tiles', 'spanish')).toEqual({ word: 'LLANTO', valid: true });
  const position = `${Array(15).fill('15').join('/')} [CH]U[RR]O/ 0/0 0`;
  expect(json('moves', `${position} ld spanish;`, '--top', '1').plays[0]).toMatchObject({
    score: 30,
    play: expect.stringMatching(/\[CH\]/),
  });
  expect(scorepad('check', 'ja', '--tiles', 'german')).toEqual({
    status: 2,
    output: 'error: there is no German word list here.\n',
  });
  expect(scorepad('score', 'año', '--tiles', 'spanish', '--list', 'sowpods').output).toContain(
    "not written in the Spanish set's",
  );
  expect(scorepad('selfplay', '--tiles', 'polish').output).toContain('too many letters');
});
