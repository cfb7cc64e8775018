import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../paths.ts';
import { endingEvents } from '../../ending.ts';
import { replay } from '../../game.ts';
import { isTurn } from '../../score-sheet.ts';
import { setupFor } from '../../testing/games.ts';
import { randomGame } from '../../testing/random-game.ts';
import { refereed } from '../../testing/refereed.ts';
import { loadStrictly } from '../../testing/strict-reader.ts';
import { readGcg } from '../read.ts';
import { writeGcg } from '../write.ts';
import { beyondPortable, writePortableGcg } from './write.ts';

const PLAYERS = '#lexicon TWL06\n#player1 a A\n#player2 b B\n';
const OPENING = `${PLAYERS}>a: EEIQSUZ 8H QUIZ +44 44\n>b: AENORVV K8 .ONE +26 26\n`;
const FINISHED = readGcg(readFileSync(packagePath('server/cli/game/fixtures/whole-game.gcg'), 'utf8'));
/** Up to South's going out, with no racks but the tiles played. */
const untilEnd = FINISHED.events
  .filter(({ type }) => type !== 'leftover' && type !== 'end')
  .map((event) => ({ ...event, rack: undefined }));
const BOX = { ...FINISHED.setup, rules: { ...FINISHED.setup.rules, rulebook: 'box' } };
const WHOLE_GAME = {
  setup: BOX,
  events: [...untilEnd, ...endingEvents(replay(BOX, untilEnd), 'out', ['Q', ''], 1)],
  headers: {},
};

function portable(record) {
  const { text, changes } = writePortableGcg(typeof record === 'string' ? readGcg(record) : record);
  const turns = text.split('\n').filter((line) => /^ ?>/.test(line));
  return { text, turns, said: changes.join('\n'), totals: loadStrictly(text).scores };
}

function followedBy(text, ...events) {
  const record = readGcg(text);
  return { ...record, events: [...record.events, ...events] };
}

function played(scene, ...moves) {
  const table = refereed(scene);
  table.make(...moves);
  return { setup: table.game.setup, events: table.events, headers: {} };
}

test('a game that needs no change is written as it is, and nothing is said', () => {
  expect(writePortableGcg(readGcg(OPENING))).toEqual({ text: writeGcg(readGcg(OPENING)), changes: [] });
});

describe('the heading', () => {
  test('lists the first mover first', () => {
    const { text, said } = portable(`${PLAYERS}>b: 8H QUIZ +44 44\n#rack1 AENORVV\n#rack2 EES`);
    expect(text).toMatch(/#player1 b B\n#player2 a A\n>b: IQUZ 8H QUIZ \+44 44\n#rack2 AENORVV\n$/);
    expect(said).toBe('B moved first, so is listed first.');
  });

  test.each([
    ['SOWPODS', 'CSW21'],
    ['OTCWL2014', 'NWL20'],
    ['ODS9', 'FRA20'],
  ])('calls %s %s', (named, written) => {
    const { text, changes } = writePortableGcg(readGcg(OPENING.replace('TWL06', named)));
    expect(text).toContain(`#lexicon ${written}\n`);
    expect(changes).toContain(
      `The word list is given as ${written}, since MAGPIE knows no ${named}. Some words differ.`,
    );
  });

  test('says who lacks the tiles', () => {
    const { changes } = writePortableGcg(readGcg('#lexicon FILE2017\n#player1 a A\n#player2 b B'));
    expect(changes).toEqual(['There are no Spanish tiles in Quackle or MAGPIE, unless you add them.']);
  });

  test('has two names that differ, and no id of one word', () => {
    const { text, said } = portable(`#id 7\n${OPENING.replace('b B', 'b A')}`);
    expect(text).toMatch(/UTF-8\n#lexicon TWL06\n#player1 a A\n#player2 b A 2\n/);
    expect(said).toMatch(/called A 2[^]*id is left out/);
  });
});

test("a turn's notes make one line, in which nothing looks like a pragma or a turn", () => {
  const { text } = portable(
    `${OPENING}#note My #idea:\n\n#note not >a: X - +0 1\n>b: ARVV (challenge) +5 31\n#note Lucky`,
  );
  expect(text).toMatch(/\+5 31\n#note My # idea: not > a: X - \+0 1 Lucky\n$/);
});

describe('endings', () => {
  test('going out under the box rules is doubled, with whole racks and the same spread', () => {
    const { turns, totals, said } = portable(WHOLE_GAME);
    expect(turns.slice(-5)).toEqual([
      '>North: AOQ 4D O.A +12 387',
      '>South: AI F1 A. +5 345',
      '>North: Q - +0 387',
      '>South: I G13 .I +4 349',
      '>South: (Q) +20 369',
    ]);
    expect(totals).toEqual([387, 369]);
    expect(said).toContain('The totals are North 387, South 369, not North 377, South 359. The spread is the same.');
  });

  test('leftovers given as points are found among the tiles off the board', () => {
    const events = [...untilEnd, ...endingEvents(replay(BOX, untilEnd), 'out', [10, ''], 1)];
    expect(beyondPortable({ ...WHOLE_GAME, events })).toBeUndefined();
    expect(portable({ ...WHOLE_GAME, events }).turns).toEqual(portable(WHOLE_GAME).turns);
  });

  test('time comes after the tiles left, once a player', () => {
    const late = { type: 'overtime', player: 1, points: -10 };
    const { turns, said } = portable({
      ...WHOLE_GAME,
      events: WHOLE_GAME.events.toSpliced(untilEnd.length, 0, late, late),
    });
    expect(turns.at(-1)).toBe('>South: Q (time) -20 349');
    expect(said).toContain('Quackle ignores time penalties, so there South will have 20 points too many.');
  });

  test('a turn lost by challenging the last play is not written', () => {
    const lost = { type: 'stands', player: 1, challenger: 0, bonus: 0, losesTurn: true };
    const events = WHOLE_GAME.events.toSpliced(untilEnd.length, 0, lost, { type: 'pass', player: 0 });
    expect(portable({ ...WHOLE_GAME, events }).turns).toEqual(portable(WHOLE_GAME).turns);
  });

  test('four passes become six, and each rack is lost on a line that Quackle skips', () => {
    const record = played({ racks: ['QUIZEES', 'AENORVV'] }, '0 8H QUIZ', '1 pass', '0 pass', '1 pass', '0 pass');
    const { turns, totals, said } = portable(record);
    expect(turns.at(-2)).toBe(' >Player_2: AENORVV (AENORVV) -13 -13');
    expect(totals).toEqual(replay(record.setup, record.events).scores);
    expect(said).toContain('it adds 2 passes');
  });

  test('an ending that the board does not bear out is unfinished, with its spread', () => {
    const { totals, said } = portable(`${OPENING}>b: AB (AB) -4 22\n>a: (AB) +4 48`);
    expect(totals).toEqual([52, 26]);
    expect(said).toMatch(/written as unfinished[^]*stands for the tiles left: A \+8/);
  });

  test('a resignation is a note', () => {
    expect(portable(followedBy(OPENING, { type: 'resign', player: 0 })).text).toMatch(/26\n#note A resigned\.\n$/);
  });
});

describe('points without a line of their own', () => {
  const adjust = (player, points) => ({ type: 'adjust', player, points, reason: 'a recount' });

  test("go on the player's own play", () => {
    const { turns, totals } = portable(followedBy(OPENING, adjust(0, 7)));
    expect([turns[1], totals]).toEqual(['>a: EES (challenge) +7 51', [51, 26]]);
  });

  test('go to the other player if they were lost', () => {
    const { totals, said } = portable(followedBy(OPENING, adjust(0, -7)));
    expect(totals).toEqual([44, 33]);
    expect(said).toContain('The totals are A 44, B 33, not A 37, B 26. The spread is the same.');
  });

  test('include a miscount', () => {
    const { turns, said } = portable(OPENING.replace('+26 26', '+30 30'));
    expect(turns.slice(1)).toEqual(['>b: AENORVV K8 .ONE +26 26', '>b: ARVV (challenge) +4 30']);
    expect(said).toBe('A challenge bonus stands for miscounts: B +4.');
  });

  test('are owned up to if no play can carry them', () => {
    expect(portable(followedBy(PLAYERS, adjust(0, 7))).said).toContain('not A 7, B 0. The spread differs');
  });

  test('include special tiles that left the board alone', () => {
    const table = refereed({ racks: ['QUIZEES', 'AENORVV'], challenge: 'void' });
    table.hide(0, 'negative K9', 'boom H9');
    table.make('0 8H QUIZ', '1 K8 .ONE');
    const record = { setup: table.game.setup, events: table.events, headers: {} };
    expect([beyondPortable(record), table.game.scores, portable(record).totals]).toEqual([
      undefined,
      [44, -26],
      [96, 26],
    ]);
    table.make('0 H8 .E');
    expect(beyondPortable(record)).toBe('special tiles');
  });
});

test("a turn lost out of turn is a pass where it is skipped, and three players' totals are kept", () => {
  const scene = { racks: ['QUIZEES', 'AENORVV', 'ABCDEFG'], challenge: 'double' };
  const record = played(scene, '0 8H QUIZ', '2 challenge', '1 K8 .ONE', '0 H8 .E');
  const events = [...record.events, { type: 'adjust', player: 1, points: -3, reason: '' }];
  const { turns, totals, said } = portable({ ...record, events });
  expect([turns[3], totals]).toEqual(['>Player_3: ABCDEFG - +0 0', [55, 23, 0]]);
  expect(said).toMatch(/^Only Quackle will open it/);
});

test('a long stall loses whole rounds, but not the exchange that returns withdrawn tiles', () => {
  const withdrawn = '>a: EESJ H8 .J +18 62\n>a: EESJ -- -18 44\n>b: ARVV H8 .A +11 37\n';
  const stall = `>a: EESJ -J +0\n${'>b: VV -\n>a: EES -\n'.repeat(3)}`;
  const { turns, said } = portable(`${OPENING}${withdrawn}${stall}>b: VV -\n>a: EES J8 .S +4`);
  expect(turns).toContain('>a: EESJ -J +0 44');
  expect(said).toContain('Six scoreless turns running would end the game, so it leaves out 4 turns.');
});

test('an exchange of a number of tiles names some, and they read back as unknown', () => {
  const { text, turns } = portable(`${OPENING}>a: -3 +0 44`);
  expect(turns[2]).toBe('>a: AAA -AAA +0 44');
  expect(readGcg(text).events[2].rack).toBeUndefined();
});

test('a rack that lacks its play is replaced, and a play that the set lacks is named', () => {
  expect(portable(OPENING.replace('AENORVV', 'XYZ')).said).toBe(
    '1 rack did not fit the play or the board, and had to change.',
  );
  expect(writePortableGcg(readGcg(`${OPENING}>a: H8 .Z +20 64`)).changes.join()).toContain('no rack could have held Z');
});

test('turns without the board cannot be written', () => {
  const events = [{ type: 'tally', player: 0, words: [], score: 3 }];
  expect(beyondPortable({ setup: setupFor(), events, headers: {} })).toBe('turns scored without the board');
});

test.each([
  [2, 50],
  [3, 12],
  [4, 12],
])('any game of %i players loads, with its plays, and its totals or else word of how they differ', (seats, games) => {
  const standing = ({ sheet }) =>
    sheet.flatMap(({ event, withdrawn }) => (event.type === 'play' && !withdrawn ? [event.placement] : []));
  for (let seed = 1; seed <= games; seed++) {
    const record = randomGame(seed, seats);
    const game = replay(record.setup, record.events);
    const { text, changes } = writePortableGcg(record);
    const loaded = loadStrictly(text);
    expect(standing(loaded)).toEqual(standing(game));
    const first = game.sheet.find(isTurn)?.player ?? record.setup.first;
    const gaps = new Set(loaded.scores.map((total, seat) => total - game.scores[(seat + first) % seats]));
    const verdict = gaps.size > 1 ? 'The spread differs' : gaps.has(0) ? undefined : 'The spread is the same';
    expect(/The spread (differs|is the same)/.exec(changes.join())?.[0], `seed ${seed}`).toBe(verdict);
    const haveAllPlayed = game.scores.every((_, seat) =>
      game.sheet.some((row) => row.player === seat && row.play && !row.withdrawn),
    );
    if (haveAllPlayed) expect(seats === 2 ? gaps.size === 1 : verdict === undefined, `seed ${seed}`).toBe(true);
  }
});
