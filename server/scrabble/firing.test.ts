import { describe, expect, it } from 'vitest';
import { bagOf, unseenBy } from './bag.ts';
import { isEmptyBoard } from './board.ts';
import { sortTiles } from './rack.ts';
import { refereed } from './testing/refereed.ts';

/** 8H QUARTZ lies on H8 to M8, with its T on a double letter: (10 + 1 + 1 + 1 + 2 + 10) × 2 = 50. */
function opening(word: string, ...specials: string[]) {
  const table = refereed({ racks: ['QUARTZY', 'DOG', ''], challenge: 'void' });
  table.hide(1, ...specials);
  table.make(`0 8H ${word}`);
  return table;
}

describe('firing', () => {
  it.each([
    [[], 50, 'QUARTZ'],
    [['negative A1'], 50, 'QUARTZ'],
    [['negative I8'], -50, 'QUARTZ'],
    [['negative I8', 'negative I8'], -50, 'QUARTZ'],
    [['boom H8'], 12, '....TZ'],
    [['boom M8'], 22, 'QU....'],
    [['boom J8'], 0, '......'],
    [['boom H8', 'negative I8'], -12, '....TZ'],
    [['negative I8', 'boom H8'], -12, '....TZ'],
    [['flip H8'], 50, 'ZTRAUQ'],
    [['flip H8', 'flip M8'], 50, 'QUARTZ'],
    [['flip H8', 'boom H8'], 12, '....UQ'],
    [['boom H8', 'flip H8'], 21, '....ZT'],
  ])('%j leaves %i points and %s', (specials, score, row) => {
    const { game } = opening('QUARTZ', ...specials);
    expect([game.scores[0], game.board[7]!.slice(7, 13), game.turn]).toEqual([score, row, 1]);
  });

  it('flips only the new tiles, round those already there, and scores them as they lie', () => {
    const table = opening('QUARTZ', 'flip J6');
    table.make('1 J6 DOAG');
    expect(table.game.board.map((row) => row[9]).join('')).toBe('.....GOAD......');
    expect(table.game.sheet.at(-1)).toMatchObject({ event: { kind: 'flip', owner: 1, player: 1 }, total: 10 });
  });

  it('keeps a bingo through a Flip, but not through a Boom', () => {
    expect(opening('QUARTZY', 'flip H8').game.scores[0]).toBe((4 + 10 + 1 + 1 + 2 + 1 + 10) * 2 + 50);
    expect(opening('QUARTZY', 'boom H8').game.scores[0]).toBe(2 + 10 + 4);
  });

  it('takes what a Boom hits out of the game, and starts an emptied board from the centre', () => {
    const table = opening('QUARTZ', 'boom J8');
    expect(isEmptyBoard(table.game.board)).toBe(true);
    expect(bagOf(table.game)).toHaveLength(100 - 21 - 6);
    expect(unseenBy(table.game, 1)).not.toMatch(/[QZ]/);
    expect(table.attempt(1, '8J DOG')).toMatchObject({ fault: 'missesCentre' });
  });

  it('leaves fragments to build on', () => {
    expect(opening('QUARTZ', 'boom H8').make('1 L6 DOT')).toEqual(['play']);
  });

  it('reverses the order from this turn on, and back again with a second', () => {
    const table = opening('QUARTZ', 'reverse H8');
    table.make('2 pass', '1 pass');
    expect(table.game.turn).toBe(0);
    expect(opening('QUARTZ', 'reverse H8', 'reverse I8').game.turn).toBe(1);
  });

  it('shuffles as much of the refilled rack as the bag can replace', () => {
    const table = refereed({ racks: ['AAAAAAA', 'EEEEEEE'], bag: 'OOOOO', challenge: 'void' });
    table.hide(1, 'shuffle H8');
    table.make('0 8H AA');
    expect(table.events.at(-2)).toMatchObject({ kind: 'shuffle', drawn: 'OOO' });
    expect(sortTiles(table.game.racks![0]! + bagOf(table.game))).toBe('AAAAAOOOOO');
    expect(table.game.racks![0]).toHaveLength(7);
  });
});

describe('under a challenge rule', () => {
  function held(word: string, square: string) {
    const table = refereed({ racks: ['CAT', '', ''], challenge: 'double', notWords: ['TCA'] });
    table.hide(1, `boom ${square}`, `reverse ${square}`);
    return { table, made: table.make(`0 8H ${word}`) };
  }

  it('a play looks the same whether or not it is good or covers anything', () => {
    for (const [word, square] of [
      ['CAT', 'H8'],
      ['CAT', 'A1'],
      ['TCA', 'H8'],
      ['TCA', 'A1'],
    ] as const) {
      const { table, made } = held(word, square);
      expect([made, table.game.held?.awaiting]).toEqual([['play'], [1, 2]]);
    }
  });

  it('a play challenged off fires nothing, and the tiles lie in wait', () => {
    const { table } = held('TCA', 'H8');
    expect(table.make('2 challenge')).toEqual(['withdrawn']);
    expect(table.game).toMatchObject({ turn: 1, direction: 1, specials: { laid: [{}, {}], destroyed: '' } });
  });

  it('a play that stands fires them, and a lost turn is lost in the new order', () => {
    const { table } = held('CAT', 'H8');
    expect(table.make('2 challenge')).toEqual(['stands', 'special', 'special', 'settle']);
    expect(table.game).toMatchObject({ turn: 1, direction: -1, turnsLost: [0, 0, 0] });
  });
});

it('the shop takes the price, and a tile is laid on a later turn on any empty square', () => {
  const table = opening('QUARTZ', 'boom A1');
  expect(table.attempt(1, 'buy shuffle')).toEqual({ fault: 'tooFewPoints', kind: 'shuffle', score: 0 });
  expect(table.attempt(0, 'buy shuffle')).toEqual({ fault: 'notYourTurn' });
  table.make('1 pass', '2 pass', '0 buy negative');
  expect(table.game).toMatchObject({ turn: 0, scores: [20, 0, 0] });
  expect(table.attempt(0, 'lay negative A1')).toMatchObject({ fault: 'boughtThisTurn' });
  table.make('0 exchange Y', '1 pass', '2 pass');
  expect(table.attempt(0, 'lay boom A1')).toMatchObject({ fault: 'notInHand' });
  expect(table.attempt(0, 'lay negative H8')).toMatchObject({ fault: 'squareTaken' });
  expect(table.attempt(0, 'lay negative P1')).toMatchObject({ fault: 'offBoard' });
  expect(table.make('0 lay negative A1')).toEqual(['lay']);
});
