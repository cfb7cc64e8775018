import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyBoard, parseStart, squareName, withTiles } from '../../scrabble/board.ts';
import { STANDARD_DESIGN } from '../../scrabble/design.ts';
import { laidTiles, placementName } from '../../scrabble/placement.ts';
import { asRackTiles, sortTiles, takeTiles } from '../../scrabble/rack.ts';
import { DEAD_END } from '../../words/graph.ts';
import { installed } from '../../words/installed.ts';
import {
  inOrder,
  changed,
  laid,
  moved,
  rackOf,
  reconciled,
  shuffled,
  triedTiles,
  withTraded,
  type Arrangement,
} from './arrangement.ts';
import { dropped, pressed, tappedForWord, tappedPiece, tappedSquare } from './gestures.ts';
import type { Position } from './places.ts';
import { compose } from './composition.ts';

const GRAPH = installed.graph('sowpods');
const EMPTY_BOARD = emptyBoard(STANDARD_DESIGN);
const WITH_CAT = withTiles(EMPTY_BOARD, laidTiles({ row: 7, col: 6, across: true, tiles: 'CAT' }));
const at = (name: string) => (({ row, col }) => ({ row, col }))(parseStart(name)!);

function seat(rack: string, board = WITH_CAT, casual = true) {
  const rules = { rulebook: 'box', challenge: 'void', rackSize: 7, list: 'sowpods' } as const;
  const position: Position = {
    setup: { design: STANDARD_DESIGN, rules },
    board,
    rack,
    words: casual
      ? { has: (word) => GRAPH.has(word), begins: (letters) => GRAPH.follow(letters) !== DEAD_END }
      : undefined,
    places: casual ? 'lit' : 'hidden',
  };
  const held = reconciled(undefined, rack, board);
  const tried = (line: string, using: Arrangement = held, hover?: string) =>
    compose(position, { ...using, hover: hover ? at(hover) : undefined }, line);
  const shown = (...asked: Parameters<typeof tried>) => {
    const { play, problem } = tried(...asked);
    return play ? `${placementName(board, play.placement)} ${play.score.total}` : problem;
  };
  return { position, held, tried, shown };
}

describe('a typed word', () => {
  test('lights up each first play, and shows the best', () => {
    const { tried, shown } = seat('QUIZABC', EMPTY_BOARD);
    expect(tried('quiz').places).toHaveLength(8);
    expect(shown('quiz')).toBe('8E QUIZ 44');
  });

  test('goes only where its cross-words are words and the rack has the tiles', () => {
    const { tried } = seat('SOXVVVV');
    const names = tried('sox').places.map(({ placement }) => placementName(WITH_CAT, placement));
    expect(names).toContain('J8 SOX');
    expect(names).toContain('F8 SOX');
    expect(names).not.toContain('J6 SOX');
    expect(tried('cats').places.map(({ placement }) => placement.tiles)).toEqual(['...S']);
  });

  test('says why it has no place', () => {
    const { shown } = seat('SOXVVVV');
    expect(shown('qu')).toBe('QU is not a word yet.');
    expect(shown('vvv')).toBe('VVV is not in the word list.');
    expect(shown('zebra')).toBe('ZEBRA fits nowhere with your tiles.');
    expect(shown('J8 SOB')).toBe('You have no B.');
    expect(shown('J8 SOS')).toBe('You have no other S.');
    expect(shown('J8 S*OX')).toBe('You have no blank.');
    expect(shown('8Z')).toBe('Z8 is off the board.');
  });

  test('takes a blank where it costs least, or where it is asked for', () => {
    const { shown } = seat('JAZ?YEE', EMPTY_BOARD);
    expect(shown('8H JAZZY')).toBe('8H JAzZY 54');
    expect(shown('8D JAZZY')).toBe('8D JAzZY 62');
    expect(shown('8H JAZZ*Y')).toBe('8H JAZzY 54');
    expect(seat('ZZ?IPAS', EMPTY_BOARD).shown('8H PIZZAZ')).toBe('8H PIzZAZ 52');

    expect(seat('BI?EEEE', EMPTY_BOARD).shown('8H EBBE')).toBe('8H EbBE 10');

    expect(seat('BU?LSEE', EMPTY_BOARD).shown('8D BULBS')).toBe('8D BULbS 18');
  });

  test('follows the mouse, and the arrows choose between across and down', () => {
    const { held, tried, shown } = seat('QUIZABC', EMPTY_BOARD);
    expect(shown('quiz', held, 'H6')).toBe('H6 QUIZ 44');
    const across = { ...held, picked: { ...at('H8'), across: true } };
    const down = pressed(across, EMPTY_BOARD, tried('quiz', across), 'down');
    expect(shown('quiz', down)).toBe('H8 QUIZ 44');
    expect(shown('quiz', pressed(down, EMPTY_BOARD, tried('quiz', down), 'right'))).toBe('8H QUIZ 44');
  });

  test('in Classic has no places and no verdict, and is played by a second tap on its first square', () => {
    const { position, held, tried, shown } = seat('SOXVVVV', WITH_CAT, false);
    expect(tried('sox')).toMatchObject({ places: [], tiles: [] });
    const first = tappedForWord(held, position, tried('vvv'), at('I9')) as Arrangement;
    expect(tried('vvv', first).play?.doubtful).toEqual([]);
    const down = tappedForWord(held, position, tried('sox'), at('J6')) as Arrangement;
    expect(shown('sox', down)).toMatch(/^J6 SOX/);
    expect(tappedForWord(down, position, tried('sox', down), at('J6'))).toBe('play');
  });

  test('is only ever offered where the rack can make it', () => {
    const racks = fc.string({ unit: fc.constantFrom(...'AEIOSTRNC?'), minLength: 7, maxLength: 7 });
    const words = fc.constantFrom('AT', 'CATS', 'SCAT', 'TEA', 'RATIONS', 'OAT', 'ASS', 'TAT', 'CARTS');
    let offered = 0;
    fc.assert(
      fc.property(racks, words, (rack, word) => {
        for (const { placement, score } of seat(rack).tried(word).places) {
          offered++;
          expect(takeTiles(rack, asRackTiles(placement.tiles)).missing).toBe('');
          expect(score.words[0]?.word).toBe(word);
          expect(score.words.every((formed) => installed.graph('sowpods').has(formed.word))).toBe(true);
        }
      }),
      { seed: 1, numRuns: 80 },
    );
    expect(offered).toBeGreaterThan(50);
  });
});

describe('tiles moved by hand', () => {
  test('make a play through the tiles on the board, or say what is wrong', () => {
    const { held, shown } = seat('SS?XYZW');
    const around = laid(laid(held, 0, at('F8')), 1, at('J8'));
    expect(shown('', around)).toBe('8F SCATS 7');
    expect(shown('', laid(around, 1, at('K8')))).toBe('There is a gap at J8.');
    expect(shown('', laid(around, 1, at('J9')))).toBe('Keep to one row or one column.');
    expect(shown('', laid(held, 2, at('J8')))).toBe('The blank needs a letter.');
    expect(
      shown(
        '',
        changed(laid(held, 2, at('J8')), 2, (piece) => ({ ...piece, letter: 's' })),
      ),
    ).toBe('8G CATs 5');
  });

  test('follow a tapped square, stepping over the board', () => {
    const { held, shown } = seat('SS?XYZW');
    const aimed = tappedSquare(held, WITH_CAT, at('F8'));
    expect(shown('', tappedPiece(tappedPiece(aimed, WITH_CAT, 0), WITH_CAT, 1))).toBe('8F SCATS 7');
  });

  test('after a first tile, a tap beside it sets the way and a tap elsewhere moves it', () => {
    const mistaken = tappedPiece(tappedSquare(seat('SS?XYZW').held, WITH_CAT, at('A1')), WITH_CAT, 0);
    expect(triedTiles(tappedSquare(mistaken, WITH_CAT, at('J8')))).toEqual([{ ...at('J8'), tile: 'S' }]);
    const down = tappedPiece(tappedPiece(tappedSquare(mistaken, WITH_CAT, at('A2')), WITH_CAT, 3), WITH_CAT, 4);
    expect(triedTiles(down).map(squareName)).toEqual(['A1', 'A2', 'A3']);
  });

  test('stay through another play, unless it takes their square', () => {
    const held = laid(laid(inOrder(seat('ABC').held, 'CBA'), 0, at('J8')), 1, at('J9'));
    const after = reconciled(held, 'ABC', withTiles(WITH_CAT, [{ ...at('J8'), tile: 'S' }]));
    expect(triedTiles(after)).toEqual([{ ...at('J9'), tile: 'B' }]);
    expect(rackOf(reconciled(held, 'ACZ', WITH_CAT))).toBe('CAZ');
  });

  test('are never lost, doubled or stacked, whatever is done with them', () => {
    const piece = fc.nat(6);
    const squares = fc.constantFrom('F8', 'H8', 'J8', 'J9', 'O15');
    const steps = fc.oneof(
      fc.tuple(piece, squares).map(
        ([index, name]) =>
          (held: Arrangement) =>
            dropped(held, WITH_CAT, index, `square ${name}`),
      ),
      fc.tuple(piece, piece).map(
        ([from, to]) =>
          (held: Arrangement) =>
            moved(held, from, to),
      ),
      piece.map((index) => (held: Arrangement) => tappedPiece(held, WITH_CAT, index)),
      squares.map((name) => (held: Arrangement) => tappedSquare(held, WITH_CAT, at(name))),
      fc.constant((held: Arrangement) => shuffled(held, () => 0.5)),
    );
    fc.assert(
      fc.property(fc.array(steps, { maxLength: 30, size: 'max' }), (all) => {
        const held = all.reduce((so, step) => step(so), seat('AABC?DE').held);
        const tried = triedTiles(held);
        expect(sortTiles(rackOf(held))).toBe('AABCDE?');
        expect(new Set(tried.map(({ row, col }) => `${row} ${col}`)).size).toBe(tried.length);
        expect(tried.every(({ row, col }) => WITH_CAT[row]?.[col] === '.')).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('go to the tray by letter, as far as the rack holds them', () => {
    const { arrangement: held, ignored } = withTraded(seat('AAB?').held, 'AAAZ?');
    expect(held.pieces.map(({ traded }) => traded ?? false)).toEqual([true, true, false, true]);
    expect(ignored).toBe('AZ');
  });
});
