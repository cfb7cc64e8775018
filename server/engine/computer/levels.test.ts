import fc from 'fast-check';
import { expect, test } from 'vitest';
import { place } from '../../scrabble/placement.ts';
import { asRackTiles, takeTiles } from '../../scrabble/rack.ts';
import { maxExchange } from '../../scrabble/rules.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { installed } from '../../words/installed.ts';
import { searchOn, unseenTilesOf } from '../best-plays.ts';
import { Budget } from '../budget.ts';
import { LEVELS } from '../questions.ts';
import { heap, MADE_UP, oddPositions } from '../testing/odd-positions.ts';
import { KNOWN_ENDGAMES, KNOWN_POSITIONS } from '../testing/positions.ts';
import { choose, vocabularyOf } from './levels.ts';
import { Match, rateInterval } from './match.ts';
import { contestantAt, playGame, tournamentSetup } from './selfplay.ts';

const SMALL_EFFORT = 0.04;

function choiceAt(level, position, changes = {}) {
  const situation = { ...position, ...unseenTilesOf({ ...position, ...changes }), ...changes };
  return choose(
    searchOn(loadLexicon(position.rules.list, vocabularyOf(level)), position),
    situation,
    level,
    1,
    SMALL_EFFORT,
  );
}

function summaryOf(levels, games, seed = 1, paired = false) {
  const match = new Match({ levels, list: 'twl06', seed, effort: SMALL_EFFORT, paired }, loadLexicon);
  for (let game = 0; game < games; game++) match.playNext();
  return match.summary();
}

const opening = KNOWN_POSITIONS[0].position;

test.each(LEVELS)('%s makes only legal choices in odd positions, however short of time', (level) => {
  const extras = fc.record({
    unseen: heap('AEISTZ?', 1, 20),
    inBag: fc.nat(20),
    scores: fc.array(fc.nat(200), { minLength: 2, maxLength: 3 }),
    steps: fc.constantFrom(1, 20_000, 200_000),
  });
  fc.assert(
    fc.property(oddPositions({ maxSize: 9 }), extras, (position, { unseen, inBag, scores, steps }) => {
      const { design, board, rack, rules } = position;
      const bagCount = inBag % unseen.length;
      const situation = { ...position, unseen, bagCount, scores, scoreless: 0 };
      const choice = choose(searchOn(MADE_UP.lexicon, position, new Budget(steps)), situation, level, 1);
      if (choice.type === 'exchange') {
        expect(takeTiles(rack, choice.tiles).missing).toBe('');
        expect(choice.tiles.length).toBeGreaterThan(0);
        expect(choice.tiles.length).toBeLessThanOrEqual(maxExchange(rules, bagCount));
      } else if (choice.type === 'play') {
        const { placement } = choice;
        const { words, total } = scorePlacement(design, board, placement, rules.rackSize);
        expect(place(board, placement, placement.tiles)).toEqual(placement);
        expect(takeTiles(rack, asRackTiles(placement.tiles)).missing).toBe('');
        expect(words.filter(({ word }) => !MADE_UP.graph.has(word))).toEqual([]);
        expect(choice.score).toBe(total);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ['beginner', () => installed.everyday],
  ['casual', () => installed.everyday],
  ['expert', () => installed.graph('sowpods')],
])('%s plays whole games with the words it knows, scored as the rules score them', (level, known) => {
  const player = contestantAt(level, 'sowpods', loadLexicon, SMALL_EFFORT);
  for (const seed of level === 'expert' ? [1] : [1, 2]) {
    const { game } = playGame(tournamentSetup('sowpods', seed), [player, player], seed);
    const plays = game.sheet.filter(({ play }) => play);
    expect(plays.length).toBeGreaterThan(15);
    expect(plays.map(({ points }) => points)).toEqual(plays.map(({ play }) => play.computed.total));
    expect(plays.flatMap(({ play }) => play.computed.words).filter(({ word }) => !known().has(word))).toEqual([]);
  }
});

test.each([
  ['beginner', 200],
  ['casual', 300],
  ['greedy', 405],
  ['club', 430],
])('%s averages about %i against itself', (level, target) => {
  const [first, second] = summaryOf([level, level], 20).meanScores;
  expect(Math.abs((first + second) / 2 - target)).toBeLessThan(20);
});

test('a seed repeats a match, and another seed does not', () => {
  const levels = ['expert', 'casual'];
  const summary = summaryOf(levels, 1);
  expect(summaryOf(levels, 1)).toEqual(summary);
  expect(summaryOf(['club', 'casual'], 1, 2)).not.toEqual(summaryOf(['club', 'casual'], 1));
});

test('in paired games a level wins exactly half against itself', () => {
  const { winRate, meanScores } = summaryOf(['club', 'club'], 6, 1, true);
  expect([winRate, meanScores[0]]).toEqual([0.5, meanScores[1]]);
});

test('the order of the unseen tiles, which could give away a rack or the bag, changes nothing', () => {
  for (const { position } of KNOWN_POSITIONS.slice(100, 106)) {
    const unseen = [...unseenTilesOf(position).unseen].reverse().join('');
    expect(choiceAt('expert', position, { unseen })).toEqual(choiceAt('expert', position));
  }
});

test('club exchanges a bad rack, unless the rules forbid it or the game is about to stall', () => {
  const rack = 'IIUUVWW';
  const { position } = KNOWN_POSITIONS.find((known) => known.position.scores[0] === 0 && known.position.scores[1] > 0);
  expect(choiceAt('club', position, { rack }).type).toBe('exchange');
  expect(choiceAt('greedy', position, { rack }).type).toBe('play');
  expect(choiceAt('club', position, { rack, bagCount: 6 }).type).toBe('play');
  expect(choiceAt('club', position, { rack, scoreless: 4 }).type).toBe('play');
});

test.each(LEVELS)('with no play %s exchanges, but gives up in time for a game to end', (level) => {
  expect(choiceAt(level, opening, { rack: 'QVVWXZJ' }).type).toBe('exchange');
  expect(choiceAt(level, opening, { rack: 'QVVWXZJ', scoreless: 12 })).toEqual({ type: 'pass' });
});

test('the expert passes up the top score to win more in an endgame', () => {
  const { position } = KNOWN_ENDGAMES.find(({ position: { rack } }) => rack === 'ARRTU');
  expect(choiceAt('expert', position).score).toBeLessThan(choiceAt('greedy', position).score);
});

test("a win rate's interval is Wilson's", () => {
  expect(rateInterval(0.5, 100).map((end) => end.toFixed(4))).toEqual(['0.4038', '0.5962']);
  expect(rateInterval(1, 10).map((end) => end.toFixed(4))).toEqual(['0.7225', '1.0000']);
});
