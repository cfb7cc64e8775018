import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { BEE } from '../../puzzles/bee.ts';
import { randomFrom } from '../../puzzles/chance.ts';
import { dailyLetters, dateOf, isDate } from '../../puzzles/daily.ts';
import { randomPuzzle } from '../../puzzles/generate.ts';
import { puzzleOf, sortLetters } from '../../puzzles/puzzle.ts';
import { TWIST } from '../../puzzles/twist.ts';
import { installed } from '../../words/installed.ts';
import { everydayPuzzles } from './everyday-puzzles.ts';

const TEN_YEARS = 3653;
const FIVE_YEARS = 1827;

const checksum = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);

function isFairBee({ letters, answers }) {
  const hasPangram = answers.some((word) => new Set(word).size === 7);
  return /^[A-RT-Z]{7}$/.test(letters) && hasPangram && answers.length >= 20 && answers.length <= 60;
}

function isFairTwist({ answers }) {
  return answers.some((word) => word.length === 7) && answers.length >= 10 && answers.length <= 40;
}

describe.each([
  {
    rules: BEE,
    isFair: isFairBee,
    pinned: { letters: 'afd621f490708ec2', answers: 'aa351115903f2bf1', seeded: '766730ea06a975ef' },
  },
  {
    rules: TWIST,
    isFair: isFairTwist,
    pinned: { letters: 'dcc953a008b8fb10', answers: 'cd6bcc5dbce0ff4f', seeded: '213552d23eec6bd3' },
  },
])('$rules.name', ({ rules, isFair, pinned }) => {
  const source = everydayPuzzles(rules.name, installed);
  const dailies = Array.from({ length: TEN_YEARS }, (_, day) =>
    puzzleOf(rules, dailyLetters(source.schedule, dateOf(day)), source.graph),
  );

  test('ten years of daily puzzles all meet the rules', () => {
    expect(dailies.filter((puzzle) => !isFair(puzzle))).toEqual([]);
  });

  test('no set of letters comes back within five years', () => {
    const lastSeen = new Map();
    for (let day = 0; day < 3 * TEN_YEARS; day++) {
      const letters = sortLetters(dailyLetters(source.schedule, dateOf(day)));
      if (day - (lastSeen.get(letters) ?? -Infinity) <= FIVE_YEARS) expect.fail(`${letters} on ${dateOf(day)}`);
      lastSeen.set(letters, day);
    }
    expect(lastSeen.size).toBeGreaterThan(FIVE_YEARS);
  });

  // The letters must never change. The other two change only with the everyday words, and players would see that too.
  test('is as it was in the first release', () => {
    const random = randomFrom('pinned');
    expect({
      letters: checksum(dailies.map(({ letters }) => letters)),
      answers: checksum(dailies.map(({ answers }) => answers.join(' '))),
      seeded: checksum(Array.from({ length: 50 }, () => randomPuzzle(rules, source, random).letters)),
    }).toEqual(pinned);
  });

  test('random puzzles meet the rules, and none is dealt twice', () => {
    const random = randomFrom('any');
    const dealt = new Set();
    for (let count = 0; count < 500; count++) {
      const puzzle = randomPuzzle(rules, source, random, (letters) => dealt.has(letters));
      expect(isFair(puzzle), puzzle.letters).toBe(true);
      dealt.add(puzzle.letters);
    }
    expect(dealt.size).toBe(500);
  });
});

test('only real dates are dates', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-1'].map(isDate)).toEqual([true, false, false, false]);
});

test('everyday words are in TWL06, with inflections, and without names, slurs or obscenities', () => {
  const graph = installed.everyday;
  const words = [];
  graph.forEachWord((word) => words.push(word));
  expect(words.filter((word) => !installed.graph('twl06').has(word))).toEqual([]);
  expect(['OF', 'WENT', 'HAPPIEST', 'RAINBOWS'].filter((word) => !graph.has(word))).toEqual([]);
  expect(['PARIS', 'PETER', 'FAGGOT', 'WHORE', 'QAT', 'ETAERIO'].filter((word) => graph.has(word))).toEqual([]);
});
