import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { tilesOffBoard } from './bag.ts';
import { endDue, endingEvents, resultOf } from './ending.ts';
import { GAME_EVENT } from './events.ts';
import { advance, replay, startGame } from './game.ts';
import { costOfWrongChallenge, maxExchange } from './rules.ts';
import { played, playEvent, setupFor } from './testing/games.ts';

const then = (game, ...events) => events.reduce(advance, game);
const passes = (game, count) =>
  count === 0 ? game : passes(advance(game, { type: 'pass', player: game.turn }), count - 1);
const withScores = (scores, rules) =>
  replay(
    setupFor(scores.length, rules),
    scores.map((score, player) => ({ type: 'tally', player, words: [], score })),
  );

describe('a challenge', () => {
  test('takes a bad play off, with its points and the tiles drawn for it', () => {
    const dealt = replay(setupFor(), [{ type: 'deal', racks: ['CATXYZ?', 'AAAAAAA'] }]);
    const after = advance(dealt, { ...playEvent(dealt, '8H CaT'), drawn: 'EEE' });
    expect(after.racks[0]).toBe('AXYZEEE');
    const game = advance(after, { type: 'withdrawn', player: 0, challenger: 1 });
    expect(game).toMatchObject({
      board: dealt.board,
      racks: dealt.racks,
      counts: dealt.counts,
      scores: [0, 0],
      turn: 1,
      open: undefined,
    });
    expect(game.sheet.map(({ points, withdrawn }) => [points, withdrawn])).toEqual([
      [8, true],
      [-8, undefined],
    ]);
  });

  test.each([
    ['single', 10, 1],
    ['double', 10, 0],
    ['five', 15, 1],
    ['ten', 20, 1],
  ])('of a good play under %s leaves %i points and player %i to move', (rule, score, turn) => {
    const game = advance(played(['8H CAT']), {
      type: 'stands',
      player: 0,
      challenger: 1,
      ...costOfWrongChallenge(rule),
    });
    expect([game.scores[0], game.turn, game.open]).toEqual([score, turn, undefined]);
  });

  test('out of turn costs the challenger one later turn, and nobody else theirs', () => {
    const game = then(played(['8H CAT'], startGame(setupFor(4))), {
      type: 'stands',
      player: 0,
      challenger: 2,
      bonus: 0,
      losesTurn: true,
    });
    expect([0, 1, 2, 3, 4].map((count) => passes(game, count).turn)).toEqual([1, 3, 0, 1, 2]);
  });

  test('can undo a going-out play', () => {
    const nearlyOut = { ...played(['8H CAT']), counts: { bag: 0, racks: [4, 1] } };
    const out = played(['8H CATX'], nearlyOut);
    expect(endDue(out)).toBe('out');
    expect(endDue(advance(out, { type: 'withdrawn', player: 1 }))).toBeUndefined();
  });
});

describe('a stalemate', () => {
  test('under box rules is two passes from everyone', () => {
    const game = startGame(setupFor(4));
    expect([7, 8].map((count) => endDue(passes(game, count)))).toEqual([undefined, 'stalemate']);
    expect(endDue(passes(advance(passes(game, 7), { type: 'exchange', player: 3, count: 2 }), 7))).toBeUndefined();
  });

  test('in a tournament is six scoreless turns of any kind', () => {
    const five = advance(passes(startGame(setupFor(2, { rulebook: 'tournament' })), 4), {
      type: 'exchange',
      player: 0,
      count: 1,
    });
    expect(endDue(five)).toBeUndefined();
    expect(endDue(played(['8H XQ'], five))).toBeUndefined();
    expect(endDue(advance(played(['8H XQ'], five), { type: 'withdrawn', player: 1 }))).toBe('stalemate');
  });
});

test.each([
  ['box', [100, 100, 100], ['', 'Q', 'A?'], 0, [111, 90, 99], [0], false],
  ['tournament', [100, 110], ['', 'AK'], 0, [112, 110], [0], false],
  ['tournament', [100, 110], ['A', 'Z'], undefined, [99, 100], [1], false],
  ['box', [100, 120], ['', 'Q'], 0, [110, 110], [1], true],
  ['tournament', [100, 120], ['', 'Q'], 0, [120, 120], [0, 1], false],
  ['box', [100, 100, 50], ['A', 'E', 'Z'], undefined, [99, 99, 40], [0, 1], false],
  ['box', [100], [''], 0, [100], [0], false],
])('%s rules end %j with racks %j', (rulebook, before, racks, finisher, scores, winners, tieBroken) => {
  const game = withScores(before, { rulebook });
  const ended = then(game, ...endingEvents(game, finisher === undefined ? 'stalemate' : 'out', racks, finisher));
  expect(ended.scores).toEqual(scores);
  expect(resultOf(ended)).toEqual({ winners, tieBroken });
});

test('a player who resigns is passed over and cannot win', () => {
  const game = then(withScores([300, 20, 10]), { type: 'resign', player: 0 });
  expect([game.turn, passes(game, 2).turn, endDue(game)]).toEqual([1, 1, undefined]);
  expect(resultOf(game).winners).toEqual([1]);
  expect(endDue(advance(game, { type: 'resign', player: 2 }))).toBe('resigned');
});

test('exchanges follow the rulebook', () => {
  const most = (rulebook) => [0, 3, 7].map((bag) => maxExchange(setupFor(2, { rulebook }).rules, bag));
  expect([most('box'), most('tournament')]).toEqual([
    [0, 3, 7],
    [0, 0, 7],
  ]);
});

test('the tiles off the board count a played blank as a blank', () => {
  const unseen = tilesOffBoard(played(['8H QUIz']));
  expect(unseen).toHaveLength(96);
  expect(unseen.replaceAll(/[^QZ?]/g, '')).toBe('Z?');
});

test('with any number of players, totals are the sums of their rows, and stored events replay the same', () => {
  const step = fc.tuple(fc.constantFrom('tally', 'pass', 'withdrawn', 'stands', 'adjust'), fc.nat(60));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.array(step, { maxLength: 40, size: 'max' }), (count, steps) => {
      let game = startGame(setupFor(count));
      const events = [];
      for (const [type, number] of steps) {
        const challenged = type === 'withdrawn' || type === 'stands';
        if (challenged && !game.open) continue;
        const player = challenged ? game.open.row.player : game.turn;
        const fields = {
          words: [],
          score: number,
          points: 0 - number,
          reason: '',
          bonus: 5,
          losesTurn: true,
          challenger: number % count,
        };
        events.push(v.parse(GAME_EVENT, { type, player, ...fields }));
        game = advance(game, events.at(-1));
        expect(game.turn).toBeLessThan(count);
      }
      const sums = game.scores.map((_, player) =>
        game.sheet.reduce((sum, row) => sum + (row.player === player ? row.points : 0), 0),
      );
      expect(game.scores).toEqual(sums);
      expect(replay(game.setup, JSON.parse(JSON.stringify(events)))).toEqual(game);
    }),
    { seed: 9 },
  );
});
