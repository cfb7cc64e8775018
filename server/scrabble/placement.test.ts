import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseStart, squareName, startName } from './board.ts';
import { STANDARD_DESIGN } from './design.ts';
import { advance, startGame } from './game.ts';
import { place, placementName, placesFor } from './placement.ts';
import { scorePlacement } from './scoring.ts';
import { played, setupFor } from './testing/games.ts';

function attempt(before, text) {
  const [start, letters] = text.split(' ');
  const result = place(played(before).board, parseStart(start), letters);
  return 'fault' in result ? `${result.fault} ${squareName(result.square)}` : `${startName(result)} ${result.tiles}`;
}

test.each([
  [[], '8h QUiZ', '8H QUiZ'],
  [[], '7H QUIZ', 'missesCentre H8'],
  [[], '8H A', 'oneLetter H8'],
  [[], '8H ABCDEFGHI', 'offBoard P8'],
  [[], '0H AB', 'offBoard H0'],
  [['8H CaT'], '8H CATS', '8H ...S'],
  [['8H CAT'], '8H ...S', '8H ...S'],
  [['8H CAT'], '8K S', '8H ...S'],
  [['8H CAT'], 'K8 S', '8H ...S'],
  [['8H CAT'], '8G S', '8G S...'],
  [['8H CAT'], 'I7 BAD', 'I7 B.D'],
  [['8H CAT'], 'I7 BED', 'occupied I8'],
  [['8H CAT'], 'I6 B.D', 'nothingThere I7'],
  [['8H CAT'], '8H CAT', 'nothingNew H8'],
  [['8H CAT'], '9K DOG', 'detached K9'],
])('after %j, %s is %s', (before, text, expected) => expect(attempt(before, text)).toBe(expected));

test.each([
  [['8H QUIZ'], ['QUIZ 44'], 44],
  [['8E qUIZ'], ['QUIZ 24'], 24],
  [['8H QUIZ', '8H QUIZZES'], ['QUIZZES 44'], 44],
  [['8H RAINBOW'], ['RAINBOW 30'], 80],
  [['8G HAT', '9G EXO'], ['EXO 12', 'HE 6', 'AX 9', 'TO 3'], 30],
  [['8A RAINBOWS', 'A8 ROSE'], ['ROSE 4'], 4],
])('%j ends with %j', (plays, words, total) => {
  const { computed } = played(plays).sheet.at(-1).play;
  expect(computed.words.map(({ word, score }) => `${word} ${score}`)).toEqual(words);
  expect(computed.total).toBe(total);
});

test('a bingo is a whole rack, whatever the length of the word', () => {
  const bingos = (rackSize, plays) =>
    played(plays, startGame(setupFor(2, { rackSize }))).sheet.map((row) => row.play.computed.bingo);
  expect(bingos(7, ['8H RAIN', '8H RAINBOWS', 'H8 REACTION'])).toEqual([false, false, true]);
  expect(bingos(9, ['8H RAINBOW', 'H6 PARLIAMENT'])).toEqual([false, true]);
});

test('a word is offered wherever it is the whole word', () => {
  const { board } = played(['8H CAT']);
  expect(placesFor(board, 'CATS').map((placement) => placementName(board, placement))).toEqual(
    expect.arrayContaining(['8H CATS', 'H8 CATS', 'I7 CATS', 'K5 CATS']),
  );
  expect(placesFor(board, 'TO').map(startName)).not.toContain('8J');
  expect(placesFor(played([]).board, 'CAT')).toHaveLength(6);
});

test('a play is in normal form already, and scores the same on the board turned over', () => {
  const turn = fc.tuple(fc.stringMatching(/^[AEQZz]{2,6}$/), fc.nat());
  fc.assert(
    fc.property(fc.array(turn, { minLength: 3, maxLength: 10 }), (turns) => {
      let game = played([]);
      for (const [letters, pick] of turns) {
        const places = placesFor(game.board, letters);
        const placement = places[pick % places.length];
        if (!placement) continue;
        const { board } = game;
        expect(place(board, placement, placement.tiles)).toEqual(placement);
        const turned = board.map((_, col) => board.map((row) => row[col]).join(''));
        const mirror = { row: placement.col, col: placement.row, across: !placement.across, tiles: placement.tiles };
        const score = scorePlacement(STANDARD_DESIGN, board, placement, 7).total;
        expect(scorePlacement(STANDARD_DESIGN, turned, mirror, 7).total).toBe(score);
        game = advance(game, { type: 'play', player: game.turn, placement, score });
      }
    }),
    { seed: 8, numRuns: 40 },
  );
});
