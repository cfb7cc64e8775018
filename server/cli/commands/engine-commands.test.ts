import { describe, expect, test } from 'vitest';
import { KNOWN_ENDGAMES, KNOWN_POSITIONS } from '../../engine/testing/positions.ts';
import { jsonLines, scorepad } from './testing/run.ts';

const EMPTY_BOARD = Array(15).fill(15).join('/');

function expectRefusal(args, message, input = '') {
  expect(scorepad(args, { input })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
}

describe('moves', () => {
  test('answers each line of its input, in the list that the line names', () => {
    const known = KNOWN_POSITIONS.filter((_, index) => index % 20 === 19);
    const input = `\uFEFF${known.map(({ cgp }) => cgp).join('\r\n\r\n')}`;
    const { status, stdout, stderr } = scorepad(['moves', '--json', '--top', '1'], { input });
    expect([status, stderr]).toEqual([0, '']);
    expect(jsonLines(stdout)).toMatchObject(known.map(({ count, scoreSum, top }) => ({ count, scoreSum, top })));
    expect(jsonLines(stdout)[4].plays).toEqual([{ play: '12C OUTB..', score: 30, spelled: '12C OUTBOX' }]);
  });

  test('takes an unquoted position, and lets --list override its list', () => {
    const position = [EMPTY_BOARD, 'ZO/', '0/0', '0', 'lex', 'TWL06'];
    expect(scorepad(['moves', ...position]).stdout).toBe('No plays for ZO in TWL06\n');
    expect(scorepad(['moves', ...position, '--list', 'sowpods']).stdout).toBe(
      '2 plays for ZO in SOWPODS\n   22  8G ZO\n   22  8H ZO\n',
    );
  });

  test('names the line and the cause of bad input', () => {
    expectRefusal(['moves'], 'line 3: the board has 2 rows', `${EMPTY_BOARD} A/\n\n15/15 A/`);
    expectRefusal(['moves', `${EMPTY_BOARD} A/ 0/0 0 lex CSW21;`], 'no word list called CSW21 here. Add --list');
    expectRefusal(['moves'], 'no position was given');
  });
});

describe('endgame', () => {
  const { cgp, spreadGain } = KNOWN_ENDGAMES.find(({ position }) => position.rack === 'NNN');

  test('gives the same value and line whether or not the other rack is written', () => {
    const [written, deduced] = jsonLines(
      scorepad(['endgame', '--json'], { input: `${cgp}\n${cgp.replace('/ITU', '/')}` }).stdout,
    );
    expect(written).toMatchObject({ spreadGain, exact: true, scores: [7, 12, 4] });
    expect(deduced).toEqual(written);
    expect(scorepad(['endgame', cgp]).stdout).toContain('changes by +1 with best play');
  });

  test('refuses a game that has tiles in the bag, or is over', () => {
    expectRefusal(['endgame', KNOWN_POSITIONS[0].cgp], 'the bag is not empty: it holds 86 tiles');
    expectRefusal(['endgame', cgp.replace('NNN/', '/')], 'already over');
  });
});

describe('selfplay', () => {
  test('reports the same figures for the same seed', () => {
    const args = ['selfplay', '--games', '6', '--seed', '7', '--levels', 'Club, beginner'];
    const [summary] = jsonLines(scorepad([...args, '--json']).stdout);
    expect(summary).toMatchObject({ games: 6, winRate: 1 });
    expect(scorepad(args).stdout).toContain(`beginner  averages ${summary.meanScores[1].toFixed(1)} (`);
  });

  test('refuses levels that it does not have', () => {
    expectRefusal(['selfplay', '--levels', 'club,master'], 'no level called master');
    expectRefusal(['selfplay', '--levels', 'club'], 'two levels');
  });
});

describe('analyse', () => {
  const opening = (racks) => `${EMPTY_BOARD} ${racks} 0/0 0 lex TWL06;`;

  test('ranks plays and exchanges, the same for a seed whatever the other rack', () => {
    const input = ['EINRST?/', 'EINRST?/JQXZ', 'IIUUVVW/', '/'].map(opening).join('\r\n');
    const { status, stdout } = scorepad(['analyse', '--json', '--iterations', '8', '--seed', '3'], { input });
    const [bingo, again, stuck, empty] = jsonLines(stdout);
    expect([status, again, empty]).toEqual([0, bingo, { plays: [] }]);
    expect(bingo.plays[0]).toMatchObject({ play: expect.stringMatching(/^8[B-H] [A-Za-z]{7}$/), iterations: 8 });
    expect(bingo.plays[0].win).toBeGreaterThan(stuck.plays[0].win);
    expect(stuck.plays[0]).toMatchObject({ play: expect.stringMatching(/^-[IUVW]+$/), score: 0 });
  });

  test('stops in a fraction of a second if asked, and tells people the chances', () => {
    expect(scorepad(['analyse', opening('QUIZAAA/'), '--seconds', '0.1']).stdout).toMatch(
      /8[E-H] QUIZ +44 +AAA +\d\d\.\d%/,
    );
  });

  test('refuses a time beside a count, and a time that is none', () => {
    expectRefusal(['analyse', opening('QI/'), '--seconds', '1', '--iterations', '5'], 'cannot be used with');
    expectRefusal(['analyse', opening('QI/'), '--seconds', 'soon'], 'above 0');
  });
});

describe('replay --review', () => {
  const input = '#player1 a Ann\n#player2 b Bob\n#lexicon CSW21\n>a: AEIJKLM 8G JAM +24 24\n>b: S 8G ...S +13 13\n';

  test('sets a turn beside what it missed, and says what it left out', () => {
    const { stdout, stderr } = scorepad(['replay', '-', '--review'], { input });
    expect(stderr).toContain('the review uses SOWPODS');
    expect(stdout).toMatch(/1\. Ann with AEIJKLM: 8G JAM for 24, \d+% to win\n +A better move was there/);
    expect(stdout).toMatch(/JAMLIKE for \d+ scores \d+ more/);
    expect(stdout).not.toMatch(/equity/i);
    expect(stdout).toContain('1 turn was left out');
  });

  test('adds the review to the JSON', () => {
    const [replayed] = jsonLines(scorepad(['replay', '-', '--review', '--json', '--list', 'twl06'], { input }).stdout);
    expect(replayed).toMatchObject({ plays: [24, 13], review: { list: 'TWL06', turnsSkipped: 1 } });
  });
});
