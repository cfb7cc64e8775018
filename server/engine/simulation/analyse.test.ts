import fc from 'fast-check';
import { expect, test } from 'vitest';
import { place } from '../../scrabble/placement.ts';
import { takeTiles } from '../../scrabble/rack.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { searchOn, unseenTilesOf } from '../best-plays.ts';
import { Budget } from '../budget.ts';
import { heap, MADE_UP, oddPositions } from '../testing/odd-positions.ts';
import { KNOWN_ENDGAMES, KNOWN_POSITIONS, positionOf } from '../testing/positions.ts';
import { codesOf } from '../tile-codes.ts';
import { analyse } from './analyse.ts';
import { Dealer } from './dealer.ts';
import { winChance } from './win-chance.ts';

const situationIn = (position, changes = {}) => ({ ...position, ...unseenTilesOf(position), ...changes });

function analysed(situation, simulation = {}, budget?) {
  const search = searchOn(loadLexicon(situation.rules.list), situation, budget);
  return analyse(search, situation, { seed: 1, deals: 16, ...simulation });
}

const middle = situationIn(KNOWN_POSITIONS[100].position);

test('a seed repeats an analysis, whatever the order of the unseen tiles, and another seed does not', () => {
  const first = analysed(middle);
  expect(analysed({ ...middle, unseen: [...middle.unseen].reverse().join('') })).toEqual(first);
  expect(analysed(middle, { seed: 2 })).not.toEqual(first);
});

test('in odd positions it ranks by chances from 0 to 1, and leaves the board as it was', () => {
  const extras = fc.record({
    unseen: heap('AEISTZ?', 1, 24),
    inBag: fc.nat(24),
    scores: fc.array(fc.nat(200), { minLength: 1, maxLength: 4 }),
    deals: fc.constantFrom(0, 8),
    steps: fc.constantFrom(1, 150_000),
  });
  fc.assert(
    fc.property(oddPositions({ maxSize: 9 }), extras, (position, { unseen, inBag, scores, deals, steps }) => {
      const situation = { ...position, unseen, bagCount: inBag % unseen.length, scores, scoreless: 0 };
      const search = searchOn(MADE_UP.lexicon, position, new Budget(steps));
      const { tiles, fits } = search.generator.grid;
      const before = `${tiles.join()} ${fits.join()}`;
      const choices = analyse(search, situation, { seed: 1, deals });
      expect(`${tiles.join()} ${fits.join()}`).toBe(before);
      const wins = choices.map(({ win }) => win);
      expect(wins.length).toBeGreaterThan(0);
      expect(wins).toEqual(wins.toSorted((a, b) => b - a));
      expect(wins.filter((win) => !(win >= 0 && win <= 1))).toEqual([]);
      expect(choices.filter(({ spread, doubt }) => !Number.isFinite(spread + doubt))).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the deals go to the choices in contention, and to any that it was asked about', () => {
  const choices = analysed(middle, { deals: 150, also: [{ type: 'pass' }] });
  expect(choices[0].deals).toBe(150);
  expect(Math.min(...choices.map(({ deals }) => deals))).toBeLessThan(50);
  expect(choices.at(-1)).toMatchObject({ name: 'Pass', deals: 150 });
});

test('it sees that a vowel beside the double letter squares gives the next player more', () => {
  const opening = situationIn(positionOf(`${Array(15).fill(15).join('/')} FOXUUVW/ 0/0 0 lex TWL06;`), { nextKept: 0 });
  const fox = (col) => ({
    type: 'play',
    placement: place(opening.board, { row: 7, col, across: true }, 'FOX'),
    score: 26,
  });
  const choices = analysed(opening, { deals: 120, also: [fox(6), fox(7)] });
  const replyTo = (name) => choices.find((choice) => choice.name === name).reply.score;
  expect(replyTo('8H FOX')).toBeGreaterThan(replyTo('8G FOX') + 0.5);
});

test('a larger lead is a better chance, and counts for more as the bag empties', () => {
  const chanceAt = (lead) => analysed({ ...middle, scores: [300 + lead, 300] })[0].win;
  expect(chanceAt(-250)).toBeLessThan(0.05);
  expect(chanceAt(-30)).toBeLessThan(chanceAt(30) - 0.1);
  expect(chanceAt(250)).toBeGreaterThan(0.95);
  expect(winChance({ scores: [60, 0], bagCount: 5 })).toBeGreaterThan(
    winChance({ scores: [60, 0], bagCount: 80 }) + 0.1,
  );
  expect(winChance({ scores: [0, 0], bagCount: 86 })).toBeCloseTo(0.57, 1);
  expect(winChance({ scores: [0, 0, 0, 0], bagCount: 72 })).toBeCloseTo(0.3, 1);
});

test("with the bag empty the first choice has the endgame's exact value, and wins or loses for certain", () => {
  for (const { cgp, position, spreadGain } of KNOWN_ENDGAMES.slice(0, 12)) {
    const [best] = analysed(situationIn(position), { deals: Infinity });
    const lead = position.scores[0] - position.scores[1] + spreadGain;
    expect([best.spread, best.win, best.doubt], cgp).toEqual([spreadGain, (1 + Math.sign(lead)) / 2, 0]);
  }
});

test('a deal is the unseen tiles and no others, and the next player has kept better tiles than a fresh rack holds', () => {
  const codes = codesOf(middle.design.tiles);
  const opening = situationIn(KNOWN_POSITIONS[1].position);
  const dealt = (nextKept) => {
    const dealer = new Dealer({ ...opening, nextKept }, codes, 1);
    return Array.from({ length: 300 }, (_, number) => dealer.deal(number));
  };
  for (const { racks, bag } of dealt(5).slice(0, 20)) {
    expect([racks[0].length, bag.length]).toEqual([7, 86]);
    const tiles = [...racks[0], ...bag].map((code) => codes.tileOf(code)).join('');
    expect(takeTiles(opening.unseen, tiles)).toEqual({ rest: '', missing: '' });
  }
  const awkward = (deals) =>
    deals.flatMap(({ racks }) => racks[0]).filter((code) => 'QUVW'.includes(codes.tileOf(code)));
  expect(awkward(dealt(6)).length).toBeLessThan(0.7 * awkward(dealt(0)).length);
});
