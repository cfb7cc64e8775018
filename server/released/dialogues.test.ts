/**
 * A script answers questions that it cannot see, so the release's order of questions, its menus' numbers and what they
 * mean are fixed. Wording and spacing are free, which is why the patterns ask for a word or a figure and no more.
 */
import { describe, expect, it, onTestFinished } from 'vitest';
import { scorepad } from '../cli/commands/testing/run.ts';
import { throwawaySqlite } from '../store/testing/databases.ts';

/** Options numbered from 1, each with its pattern somewhere on its line. */
const menu = (...options) => options.map((option, index) => numbered(index + 1, option));
const numbered = (number, option) => new RegExp(`(?<![\\w-])${number}\\W[^\\n]*?(?:${option})`, 'i');

/** Each step is a line to type, then what must be printed between its echo and the next. */
async function converse(program, opening, ...steps) {
  const database = await throwawaySqlite();
  onTestFinished(() => database.remove());
  const input = steps.map(([line]) => `${line}\n`).join('');
  const { status, stdout, stderr } = scorepad([program], { input, env: database.env });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });

  let rest = stdout;
  let wanted = opening;
  for (const [line, ...answer] of steps) {
    const echo = `: ${line}\n`;
    expect(rest).toContain(echo);
    const at = rest.indexOf(echo);
    for (const pattern of wanted.flat()) expect(rest.slice(0, at)).toMatch(pattern);
    rest = rest.slice(at + echo.length);
    wanted = answer;
  }
  for (const pattern of wanted.flat()) expect(rest).toMatch(pattern);
  return rest;
}

const LISTS = menu('SOWPODS', 'TWL06');
const YES_OR_NO = menu('yes', 'no');

describe('pad', () => {
  const MULTIPLIERS = ['none', 'double', 'triple', 'double x2', 'triple x2', 'triple x3'];
  const WHAT_NEXT = menu('another', 'list', 'total', 'close');

  it('asks for a list, a word, its multiplier, a bingo and what next', async () => {
    const farewell = await converse(
      'pad',
      LISTS,
      ['2', /TWL06/, /word/i],
      ['r2ain*bow3', menu(...MULTIPLIERS.slice(0, 4))],
      ['2', /bingo/i, YES_OR_NO],
      ['1', /Letter score\D+20\b/, /Bonus\D+50\b/, /Total score\D+90\b/, WHAT_NEXT],
      ['1', /word/i],
      ['colorise', /not .*TWL06/],
      ['quiz', menu(...MULTIPLIERS.slice(0, 3))],
      ['3', /Final score\D+66\b/, /Total score\D+156\b/, WHAT_NEXT],
      ['2', LISTS],
      ['1', /SOWPODS/],
      ['colorise x1', /Total score\D+166\b/],
      ['3', /RAINBOW.*\b90\b/, /QUIZ.*\b66\b/, /Total score\D+166\b/, WHAT_NEXT],
      ['4', /\b166\b/],
    );
    expect(farewell).not.toMatch(WHAT_NEXT[0]);
  });

  it('numbers the six multipliers as before', async () => {
    const steps = [24, 48, 72, 96, 216, 648].flatMap((score, index) => [
      ['characteristics', menu(...MULTIPLIERS)],
      [String(index + 1), YES_OR_NO],
      ['2', new RegExp(`Final score\\D+${score}\\b`)],
    ]);
    await converse('pad', LISTS, ['1'], ...steps);
  });
});

describe('game', () => {
  const SETTINGS = ['scoring', 'list', 'rules', 'challenge', 'verdict', 'clock', 'design|board'];
  const scores = (north, south) => new RegExp(`North ${north}\\W+South ${south}\\b`);

  it('moves a setting on to its next value when its number is typed', async () => {
    const cycle = (number, ...values) => values.map((value) => [String(number), numbered(number, value)]);
    await converse(
      'game',
      [menu(...SETTINGS), menu('board', 'SOWPODS', 'box', 'single|free', 'at once', 'none', 'standard')],
      ...cycle(1, 'numbers', 'board'),
      ...cycle(2, 'TWL06', 'SOWPODS'),
      ...cycle(3, 'tournament', 'box'),
      ...cycle(4, 'double|lose', '\\b5\\b', '\\b10\\b', 'void|none', 'single|free'),
      ...cycle(5, 'challenge', 'at once'),
      ...cycle(6, ...[25, 20, 15, 10, 5, 30, 45].map((minutes) => `\\b${minutes} min`), 'none'),
    );
  });

  it('takes names, then turns, then who went out and the tiles left', async () => {
    await converse(
      'game',
      [/names/i],
      ['North, South', /North's turn/],
      ['8H QUIZ', scores(44, 0), /South's turn/],
      ['zone', numbered(1, 'K8 ZONE')],
      ['1', scores(44, 26)],
      ['12K SXQ', scores(96, 26)],
      ['/challenge', scores(44, 26), /South's turn/],
      ['/exchange 3', /North's turn/],
      ['/pass', /South's turn/],
      ['/adjust South 5 miscount', scores(44, 31)],
      ['/undo', scores(44, 26)],
      ['/settings', menu(...SETTINGS.slice(0, 6))],
      ['', /South's turn/],
      ['/end', menu('North', 'South', 'nobody')],
      ['1', /South/, /left/],
      ['JA', /North\W+53\b/, /South\W+17\b/],
    );
  });

  it('scores words and numbers without the board, and a game that nobody went out of', async () => {
    await converse(
      'game',
      [],
      ['1'],
      ['North, South'],
      ['qu2iz x2', scores(46, 0)],
      ['20+4', scores(46, 24)],
      ['30', scores(76, 24)],
      ['/fix 1', /QU2?IZ/i],
      ['/remove', menu('back', 'leave')],
      ['2', scores(30, 24)],
      ['/end'],
      ['3', /North/, /left/],
      ['Q', /South/, /left/],
      ['-', /South\W+24\b/, /North\W+20\b/],
    );
  });
});

describe('play', () => {
  const HOME = menu('computer', 'this screen', 'own devices', 'rules', 'join');
  const RULES = [
    'players',
    'computer',
    'rack',
    'style',
    'list',
    'rules',
    'challenge',
    'special',
    'board|design',
    'clock',
  ];
  const LEVELS = ['beginner', 'casual', 'club', 'expert'];

  it.each(['1', ''])('starts a game against the computer on %j', async (answer) => {
    await converse('play', HOME, [answer, /Your turn|Computer/]);
  });

  it('offers each rule under its number, with its values under theirs', async () => {
    const choose = (number, values, chosen) => [
      [String(number), menu(...values)],
      [String(chosen), numbered(number, values[chosen - 1])],
    ];
    await converse(
      'play',
      HOME,
      ['4', menu(...RULES)],
      ...choose(2, LEVELS, 3),
      ...choose(3, ['normal|7 tiles', 'quick|9 tiles'], 2),
      ...choose(4, ['casual', 'classic'], 2),
      ...choose(5, ['SOWPODS', 'TWL06'], 2),
      ...choose(6, ['box', 'tournament'], 2),
      ...choose(7, ['none|void', 'free|single', 'lose|double', '\\b5\\b', '\\b10\\b'], 3),
      ...choose(8, ['\\boff\\b', '\\bon\\b'], 2),
      ...choose(9, ['standard'], 1),
      ...choose(10, ['none', ...[5, 10, 15, 25, 45].map((minutes) => `\\b${minutes} min`)], 5),
      ['1', menu('you', 'computer', 'add')],
      ['2', menu('friend', ...LEVELS, 'nobody')],
      ['5', numbered(2, 'expert')],
      ['', menu(...RULES)],
    );
  });

  it('takes names and rules for a game round one screen, and waits for Enter before each rack', async () => {
    await converse(
      'play',
      HOME,
      ['2', /names/i],
      ['North, South', menu(...RULES.toSpliced(1, 1))],
      ['', /Enter/],
      ['', /Rack:/],
      ['/pass', /passe/, /Enter/],
      ['', /Rack:/],
      ['/resign', YES_OR_NO],
      ['1', /resigned/i, menu('rematch', 'review', 'export', 'board', 'new')],
      ['5', HOME],
    );
  });

  it("asks for the host's name, or for a friend's link", async () => {
    await converse('play', HOME, ['3', /name/i], ['North', numbered(1, 'North.*friend')]);
    await converse('play', HOME, ['5', /link/i]);
  });
});

describe('puzzles', () => {
  it('scores a Spelling Bee, and asks before showing its answers', async () => {
    await converse(
      'bee',
      [/Spelling Bee/],
      ['/bee ODGHNTU', /\b0 of 27\b/],
      ['hound', /\b5 points/],
      ['doughnut', /\b20 points/, /\b2 of 27\b/],
      ['/answers', YES_OR_NO],
      ['2', /\b2 of 27\b/],
      ['/answers'],
      ['1', /dugout/i, menu('new', 'copy', 'today')],
    );
  });

  it('scores a Text Twist, and asks before showing its answers', async () => {
    await converse(
      'twist',
      [/Text Twist/],
      ['/twist ACEHLPY', /\b0 of 4890\b/],
      ['peach', /\b250 of 4890\b/],
      ['/giveup', YES_OR_NO],
      ['1', /cheaply/i, menu('new', 'copy', 'today', 'minute')],
    );
  });
});

it('numbers the word tools as before', async () => {
  await converse(
    'words',
    menu('judge', 'look', 'anagram', 'pattern', 'two', 'list'),
    ['1', /judge/i],
    ['qi zzx', /(?:not |un)acceptable/i],
    ['2', /look up/i],
    ['qi', /\b11 points/, /hooks\W+S\b/],
    ['3', /tiles/i],
    ['retains', /\b343 words/, /NASTIER/],
    ['4', /pattern/i],
    ['q?iz', /QUIZ/],
    ['5', /\b124\b/],
    ['6', LISTS],
    ['2', /\b101\b/],
  );
});

it('paints, resizes and names a design', async () => {
  await converse(
    'design',
    [/15.15/],
    ['H7 TW', /H7\W+H9\W+G8\W+and\s+I8\W+triple\s+word/],
    ['/size 11', /11.11/],
    ['Q 8 2', /\b101 tiles/],
    ['/save Pocket'],
    ['/open', numbered(1, 'Pocket')],
  );
});

it('opens an item of the history by its number, and asks before deleting or forgetting', async () => {
  await converse(
    'history',
    [/nothing/i],
    ['/pad', LISTS],
    ['1'],
    ['quiz x1'],
    ['/history', numbered(1, 'Pad')],
    ['/delete 1', YES_OR_NO],
    ['2', numbered(1, 'Pad')],
    ['1', /Total score\D+22\b/],
    ['/forget', YES_OR_NO],
    ['1', LISTS],
    ['/history', /nothing/i],
  );
});
