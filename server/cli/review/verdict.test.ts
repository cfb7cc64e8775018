import { describe, expect, test } from 'vitest';
import { searchOn } from '../../engine/best-plays.ts';
import { Budget } from '../../engine/budget.ts';
import { coachGame, weigh } from '../../engine/coaching.ts';
import { choose } from '../../engine/computer/levels.ts';
import { contestantAt, playGame, tournamentSetup } from '../../engine/computer/selfplay.ts';
import { turnQuestion } from '../../engine/questions.ts';
import { reviewGame } from '../../engine/review.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { relisted } from './sharpening.ts';
import { needsSharpening, turnsThatMattered, verdictOn } from './verdict.ts';
import { describeAttempt, describeTally, describeVerdict, describeWhy } from './wording.ts';

let made = 0;

function move(win, { score = 20, ...rest } = {}) {
  const placement = { row: 0, col: made++, across: true, tiles: 'A' };
  const usual = { leave: 'ABC', equity: score, spread: score, bingo: false, doubt: 0, ahead: true, rare: false };
  return { type: 'play', placement, name: `Move ${made}`, score, win, ...usual, ...rest };
}

function judged(played, others) {
  const weighing = { round: 2, played, others };
  return { weighing, verdict: verdictOn(weighing) };
}

const bingo = (win) => move(win, { score: 80, bingo: true, leave: '' });

test('the tally counts every turn that could be listed under it', () => {
  const turns = [judged(move(0.4), [move(0.5)]), judged(move(1), [bingo(1)]), judged(move(0.5), [move(0.5)])];
  expect(turnsThatMattered(turns)).toHaveLength(2);
  expect(describeTally(turns, false)).toBe('2 of 3 turns had a better move.');
});

describe('a turn', () => {
  test.each([
    ['a clear loss', move(0.4, { doubt: 0.01 }), move(0.48), 'costly'],
    ['the same loss, within the noise', move(0.4, { doubt: 0.04 }), move(0.48), 'close'],
    ['a slight loss, however sure', move(0.4), move(0.42), 'close'],
    ['the leader', move(0.4), move(0.3, { ahead: false }), 'best'],
    ['a bingo missed in a game that is won', move(1), bingo(1), 'points'],
    ['a bingo passed over to make sure', move(1), { ...bingo(0.9), ahead: false }, 'best'],
    ['many points missed in a game that is lost', move(0), move(0, { score: 50 }), 'points'],
    ['a few points missed there', move(0), move(0, { score: 25 }), 'close'],
    ['many points missed in a game that is nearly won', move(0.92), move(0.94, { score: 50 }), 'points'],
    ['a pass in place of going out', move(1, { type: 'pass', score: 0 }), move(1, { score: 4 }), 'points'],
    ['a pass that gains', move(1, { type: 'pass', score: 0, spread: 30 }), move(1, { ahead: false }), 'best'],
  ])('with %s', (_, played, other, kind) => {
    expect(judged(played, [other]).verdict.kind).toBe(kind);
  });

  test('is no mistake for want of a rare word, which is kept beside the everyday one', () => {
    const [rare, plain] = [move(0.7, { rare: true }), move(0.5)];
    expect(judged(move(0.3), [rare, plain]).verdict).toEqual({ kind: 'costly', first: plain, second: rare });
    expect(describeVerdict(judged(move(0.49), [rare, plain]), false)).toMatch(/^As good as any in everyday.*rarer/);
  });

  test('in a game that is decided says so, and mentions the bingo', () => {
    expect(describeVerdict(judged(move(0.001), [bingo(0.002)]), false)).toMatch(/A bingo.*all but lost/);
  });
});

test('a better move is explained by its points, its tiles and what it opens', () => {
  const played = move(0.4, { score: 30, equity: 20, leave: 'UUV', reply: { score: 45, bingos: 0.2 } });
  const better = move(0.5, { score: 24, equity: 34, leave: 'ERS', reply: { score: 31, bingos: 0.2 } });
  expect(describeWhy(better, played, 40)).toBe(
    'scores 6 less, but keeps ERS rather than UUV and opens less: the reply averages 31, not 45',
  );
  expect(describeWhy(move(1, { score: 34, leave: '' }), played, 0)).toBe('scores 4 more and goes out');
  expect(describeWhy({ ...bingo(0.6), score: 70 }, bingo(0.5), 40)).toBe(
    'scores 10 less, but does better in the turns after',
  );
});

test('a worse move is explained by what is wrong with it', () => {
  const played = move(0.5, { equity: 28, leave: 'ES', reply: { score: 35, bingos: 0.2 } });
  const greedy = move(0.4, { score: 23, leave: 'E', reply: { score: 22, bingos: 0.2 } });
  expect(describeWhy(greedy, played, 40)).toBe('scores 3 more, but keeps E rather than ES');
  expect(describeWhy({ ...greedy, equity: 31 }, played, 40)).toBe('scores 3 more, but does worse in the turns after');
  expect(describeWhy(move(0.4, { score: 15, equity: 23 }), played, 40)).toBe('scores 5 less');
});

test('the same word in another place is not offered as a second move', () => {
  const [first, twin] = ['8C RETINAS', '8F RETINAS'].map((name) => ({ ...bingo(0.6), name }));
  expect(judged(move(0.4), [first, twin]).verdict).toEqual({ kind: 'costly', first, second: undefined });
});

test.each([
  [0.3, "Worse than the game's 40%. The best gives 60%."],
  [0.41, "Much like the game's 40%. The best gives 60%."],
  [0.5, "Better than the game's 40%. The best gives 60%."],
  [0.59, "As good as the best! The game's move gave 40%."],
])('an attempt that leaves %f is graded against the game and the best', (win, grade) => {
  expect(describeAttempt(move(win), judged(move(0.4), [move(0.6)]), false)).toBe(grade);
});

test('sharper figures move no listed turn, and replace only one that matters clearly less', () => {
  const costing = (...losses) => losses.map((loss, at) => ({ at, ...judged(move(0.4), [move(0.4 + loss)]) }));
  expect(relisted([], costing(0.1, 0.3, 0, 0.2, 0.05))).toEqual([1, 3, 0]);
  expect(relisted([1, 3, 0], costing(0.4, 0.1, 0, 0.2, 0.11))).toEqual([1, 3, 0]);
  expect(relisted([1, 3, 0], costing(0.4, 0.1, 0, 0.2, 0.5))).toEqual([4, 3, 0]);
  expect(relisted([1], costing(0.4, 0.1))).toEqual([1, 0]);
  expect(relisted([1], costing(0, 0))).toEqual([1]);
});

describe('in a real game', () => {
  const setup = tournamentSetup('twl06', 0);
  const words = { full: loadLexicon('twl06'), everyday: undefined };

  function turnsBy(level) {
    const player = contestantAt(level, 'twl06', loadLexicon);
    const { events } = playGame(setup, [player, player], 1);
    const review = reviewGame(words.full, setup, events, new Budget());
    const { turns } = coachGame(words, { setup, events, people: [0], byComputer: [] }, review, new Budget());
    return turns.map((turn) => ({ ...turn, ...turnQuestion(setup, review.turns[turn.at], turn.standing) }));
  }

  test("the expert's own moves come out clean, from the opening to the endgame", () => {
    const sample = turnsBy('club').filter((_, index, { length }) => (length - 1 - index) % 3 === 0);
    expect(sample.length).toBeGreaterThan(3);
    for (const { situation } of sample) {
      const played = choose(searchOn(words.full, situation), situation, 'expert', 7);
      let weighing = weigh(words, { situation, played, round: 1 });
      if (needsSharpening(weighing)) weighing = weigh(words, { situation, played, round: 2 });
      expect(verdictOn(weighing).kind).toMatch(/best|close/);
    }
  }, 120_000);

  test("a beginner's do not, even by quick figures", () => {
    const turns = turnsBy('beginner').map(({ weighing }) => ({ weighing, verdict: verdictOn(weighing) }));
    expect(turnsThatMattered(turns).map(({ verdict }) => verdict.kind)).toEqual(['costly', 'costly', 'costly']);
  });
});
