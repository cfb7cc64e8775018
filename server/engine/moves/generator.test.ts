import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startName, withTiles } from '../../scrabble/board.ts';
import { laidTiles, place } from '../../scrabble/placement.ts';
import { lexiconFor, loadLexicon } from '../../services/analysis/lexicons.ts';
import { installed } from '../../words/installed.ts';
import { Appraisal } from '../equity/appraisal.ts';
import { findBestPlays, searchOn, unseenTilesOf } from '../best-plays.ts';
import { Budget } from '../budget.ts';
import { Grid } from './grid.ts';
import { placementOf, PlayList } from './plays.ts';
import { keyOf, obviousPlays } from '../testing/obvious-generator.ts';
import { MADE_UP, oddPositions } from '../testing/odd-positions.ts';
import { KNOWN_POSITIONS } from '../testing/positions.ts';

/** A blank on a long rack takes the obvious generator seconds. */
const isQuickToCheck = ({ rack }) => rack.length <= 4 || !rack.includes('?');

function allPlays(lexicon, position) {
  const search = searchOn(lexicon, position);
  const list = new PlayList();
  search.generator.use(new Appraisal(search, position).rack, list).searchBoard();
  return { search, plays: Array.from({ length: list.count }, (_, play) => list.at(play)) };
}

function expectAgreement({ lexicon, graph }, position) {
  const { search, plays } = allPlays(lexicon, position);
  const placements = plays.map((play) => placementOf(search.generator.grid, play));
  const found = placements.map((placement, index) => `${keyOf(placement)} ${plays[index].score}`);
  expect(found.sort()).toEqual([...obviousPlays(graph, position)].map(([key, score]) => `${key} ${score}`).sort());
  for (const each of placements.slice(0, 20)) expect(place(position.board, each, each.tiles)).toEqual(each);
  return plays.length;
}

function expectBestFound(lexicon, position, count, bagCount?) {
  const { search, plays } = allPlays(lexicon, position);
  for (const offBoard of [undefined, unseenTilesOf(position, bagCount)]) {
    const appraisal = new Appraisal(search, position, offBoard);
    const equities = Float64Array.from(plays, ({ score, kept }) => score + appraisal.rack.worth[kept]).sort();
    expect(appraisal.bestPlays(count).map(({ equity }) => equity)).toEqual(
      Array.from(equities.reverse().slice(0, count)),
    );
  }
}

test('finds the number, total score and top plays of 400 known positions', () => {
  expect(KNOWN_POSITIONS).toHaveLength(400);
  for (const { cgp, position, count, scoreSum, top, topPlays } of KNOWN_POSITIONS) {
    const { search, plays } = allPlays(loadLexicon(position.rules.list), position);
    expect([plays.length, plays.reduce((sum, { score }) => sum + score, 0)], cgp).toEqual([count, scoreSum]);
    const tops = plays.filter(({ score }) => score >= top).map((play) => placementOf(search.generator.grid, play));
    expect(tops, cgp).toHaveLength(topPlays.length);
    // A single tile can be named along either line.
    const names = tops.filter((each) => laidTiles(each).length > 1).map((each) => `${startName(each)} ${each.tiles}`);
    expect(topPlays, cgp).toEqual(expect.arrayContaining(names));
  }
});

test('agrees with the obvious generator on any layout, rack and jumble of tiles', () => {
  let compared = 0;
  fc.assert(
    fc.property(
      oddPositions({ maxSize: 9 }).filter(isQuickToCheck),
      (position) => void (compared += expectAgreement(MADE_UP, position)),
    ),
    { seed: 1, numRuns: 18 },
  );
  fc.assert(
    fc.property(oddPositions({ maxRack: 2 }), (position) => void (compared += expectAgreement(MADE_UP, position))),
    { seed: 2, numRuns: 8 },
  );
  expect(compared).toBeGreaterThan(2000);
});

test('agrees with the obvious generator on a real list, with nine tiles and a board of misspellings', () => {
  const words = { lexicon: loadLexicon('twl06'), graph: installed.graph('twl06') };
  const { position } = KNOWN_POSITIONS[100];
  const board = position.board.map((row) => row.replace('E', 'I'));
  const quick = { ...position, board, rack: 'DEEEGINNV', rules: { ...position.rules, rackSize: 9 } };
  expect(expectAgreement(words, quick)).toBeGreaterThan(200);
});

test('the best-play search skips nothing that matters in the known positions', () => {
  for (const [index, { position }] of KNOWN_POSITIONS.filter((_, each) => each % 5 === 0).entries()) {
    expectBestFound(loadLexicon(position.rules.list), position, 1 + (index % 3) * 4);
  }
});

test('the best-play search skips nothing that matters in odd positions', () => {
  fc.assert(
    fc.property(
      oddPositions({ maxSize: 13 }),
      fc.integer({ min: 1, max: 8 }),
      fc.constantFrom(0, 30),
      (position, count, bagCount) => expectBestFound(MADE_UP.lexicon, position, count, bagCount),
    ),
    { seed: 3, numRuns: 30 },
  );
});

test('with no floor, looking words up by their letters finds each play once, with any number of blanks', () => {
  const listed = (grid, plays) =>
    plays.map((play) => `${keyOf(placementOf(grid, play))} ${play.score} ${play.kept}`).sort();
  let compared = 0;
  fc.assert(
    fc.property(oddPositions({ maxSize: 13, maxRack: 4 }), fc.nat(3), (given, blanks) => {
      const position = { ...given, rack: `${given.rack}${'?'.repeat(blanks)}`.slice(-5) };
      const { search, plays } = allPlays(MADE_UP.lexicon, position);
      const list = new PlayList();
      search.search(new Appraisal(search, position).rack, list);
      const found = Array.from({ length: list.count }, (_, play) => list.at(play));
      expect(listed(search.generator.grid, found).join()).toBe(listed(search.generator.grid, plays).join());
      compared += plays.length;
    }),
    { seed: 5, numRuns: 12 },
  );
  expect(compared).toBeGreaterThan(2000);
});

test.each([
  ['HAMMER', 'JAC?', 'JACkHAMMER'],
  ['HAMMERS', 'JAC?', 'JACkHAMMERS'],
  ['PHENBUTAZONE', 'OXY', 'OXYPHENBUTAZONE'],
])('a word is found on both sides of the longest that is looked up: %s and %s', (onBoard, rack, word) => {
  const { position: empty } = KNOWN_POSITIONS[0];
  const board = empty.board.with(7, onBoard.padStart(15, '.'));
  const { plays } = findBestPlays(
    loadLexicon('twl06'),
    { ...empty, board, rack, count: 100, by: 'score' },
    new Budget(),
  );
  expect(plays.map(({ name }) => name.split(' ')[1])).toContain(word);
});

test('a word that is cut out of the list is not looked up either', () => {
  const position = { ...KNOWN_POSITIONS[0].position, rack: 'QUIZAAA', count: 1, by: 'score' };
  const best = (lexicon) => findBestPlays(lexicon, position, new Budget()).plays[0].name;
  expect(best(loadLexicon('twl06'))).toMatch(/QUIZ$/);
  expect(best(lexiconFor({ list: 'twl06', house: { banned: ['QUIZ'] } }))).not.toMatch(/QUIZ$/);
});

test('laying a play gives the grid of the new board, and undoing it gives the old one', () => {
  const tables = ({ tiles, fits, anchors, crossPoints }) =>
    [tiles, fits, anchors, crossPoints.map((points, cell) => (tiles[cell] ? 0 : points))].join('|');
  fc.assert(
    fc.property(oddPositions({ maxRack: 5 }), fc.nat(), (position, pick) => {
      const { search, plays } = allPlays(MADE_UP.lexicon, position);
      fc.pre(plays.length > 0);
      const { grid } = search.generator;
      const play = plays[pick % plays.length];
      const before = tables(grid);
      const board = withTiles(position.board, laidTiles(placementOf(grid, play)));
      const mark = grid.lay(play.first, play.end, play.codes, 0);
      expect(tables(grid)).toBe(tables(new Grid(MADE_UP.lexicon, position.design, board)));
      grid.undo(mark);
      expect(tables(grid)).toBe(before);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('a search that runs out of budget stops, says so, and still has plays to offer', () => {
  const { position } = KNOWN_POSITIONS[100];
  const question = {
    ...position,
    rules: { ...position.rules, rackSize: 9 },
    rack: 'ERS??????',
    count: 100,
    by: 'score',
  };
  const budget = new Budget(5000);
  const answer = findBestPlays(loadLexicon('sowpods'), question, budget);
  expect(answer.complete).toBe(false);
  expect(answer.plays.length).toBeGreaterThan(0);
  expect(budget.steps).toBeLessThan(10_000);
});
