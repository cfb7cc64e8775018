import { describe, expect, it } from 'vitest';
import { bagOf } from './bag.ts';
import { resultOf } from './ending.ts';
import { sortTiles } from './rack.ts';
import { MAX_SCORELESS_TURNS } from './settling.ts';
import { refereed } from './testing/refereed.ts';

const LAST_RACKS = { racks: ['CATSEIO', 'QZDEEIO'], bag: '' };

describe('a turn', () => {
  it.each([
    [1, 'pass', { fault: 'notYourTurn' }],
    [0, '8H COT', { fault: 'notOnRack', tiles: 'O' }],
    [0, '8H CAt', { fault: 'notOnRack', tiles: '?' }],
    [0, '1A CAT', { fault: 'missesCentre' }],
    [0, '8H TCA', { fault: 'notWords', words: ['TCA'] }],
    [0, 'exchange ', { fault: 'nothingToExchange' }],
    [0, 'exchange CC', { fault: 'notOnRack', tiles: 'C' }],
    [0, 'exchange CATS', { fault: 'bagTooLow', allowed: 3 }],
    [1, 'challenge', { fault: 'noChallenges' }],
    [1, 'accept', { fault: 'nothingToAccept' }],
  ])('by player %i of "%s" is refused', (player, move, refusal) => {
    const table = refereed({ racks: ['CATSEEE', 'DDDDDDD'], bag: 'XYZ', challenge: 'void', notWords: ['TCA'] });
    expect(table.attempt(player, move)).toMatchObject(refusal);
  });

  it('never draws back the tiles that it exchanges', () => {
    const table = refereed({ racks: ['CATSEEE', 'DDDDDDD'], bag: 'XYZ' });
    table.make('0 exchange CAT');
    expect(sortTiles(table.game.racks![0]!)).toBe('EEESXYZ');
  });

  it('earns the bingo for a whole rack only: not seven of nine, and not the last few tiles', () => {
    const quick = refereed({ racks: ['AAAAAAAAA', 'EEEEEEEEE'], bag: 'AAAAAAA', rackSize: 9 });
    quick.make('0 8H AAAAAAA', '1 9G EEEEEEEEE');
    expect(quick.game.sheet.map((row) => row.play?.computed.bingo)).toEqual([false, true]);

    const late = refereed({ ...LAST_RACKS, challenge: 'void' });
    late.make('0 8H CAT', '1 pass', '0 8K SEIO');
    expect(late.game.sheet[2]!.play!.computed.bingo).toBe(false);
    expect(late.game.ended).toBe('out');
  });
});

describe('the going-out play', () => {
  it('stays open to challenge by every other person, however often the game is replayed', () => {
    const table = refereed({ racks: [...LAST_RACKS.racks, 'VVVVVVV'], bag: '', notWords: ['CATSEIO'] });
    table.make('0 8H CATSEIO', '1 accept');
    expect(table.game.ended).toBeUndefined();
    expect(table.attempt(1, 'pass')).toEqual({ fault: 'playHeld' });
    expect(table.attempt(1, 'challenge')).toEqual({ fault: 'nothingToChallenge' });
    expect(table.make('2 challenge')).toEqual(['withdrawn']);
    expect(table.game).toMatchObject({ ended: undefined, turn: 1, scores: [0, 0, 0] });
    expect(table.game.racks![0]).toBe('CATSEIO');
  });

  it.each([
    ['single', 0],
    ['double', 0],
    ['ten', 10],
  ] as const)('ends the game with its leftovers when it survives a %s challenge', (challenge, bonus) => {
    const table = refereed({ ...LAST_RACKS, challenge });
    table.make('0 8H CATSEIO');
    expect(table.make('1 challenge')).toEqual(['stands', 'settle', 'leftover', 'leftover', 'end']);
    expect(table.game.scores).toEqual([70 + bonus + 26, -26]);
  });

  it("shows every player's deduction in a row of its own", () => {
    const table = refereed({ racks: [...LAST_RACKS.racks, 'VVVVVVV'], bag: '', challenge: 'void' });
    table.make('0 8H CATSEIO');
    expect(table.game.sheet.map((row) => `${row.player} ${row.points}`)).toEqual(['0 70', '1 -26', '2 -28', '0 54']);
  });
});

describe('a challenge', () => {
  it('that takes off the sixth scoreless turn ends the game, with the tiles back on the rack', () => {
    const table = refereed({ ...LAST_RACKS, rulebook: 'tournament', notWords: ['QZ'] });
    table.make('0 pass', '1 pass', '0 pass', '1 pass', '0 pass', '1 8H QZ');
    expect(table.game.ended).toBeUndefined();
    table.make('0 challenge');
    expect(table.game).toMatchObject({ ended: 'stalemate', scores: [-9, -26] });
  });

  it('that costs a turn counts once towards the stalemate', () => {
    const table = refereed({ ...LAST_RACKS, rulebook: 'tournament', challenge: 'double' });
    table.make('0 8H CAT', '1 challenge', '0 pass', '1 pass', '0 pass', '1 pass');
    expect(table.game.ended).toBeUndefined();
    expect(table.make('0 pass')).toEqual(['pass', 'leftover', 'leftover', 'end']);
  });

  it('out of turn leaves the order of play as it was, less the turn that it loses', () => {
    const good = refereed({ racks: ['CAT', '', ''], challenge: 'double' });
    good.make('0 8H CAT', '2 challenge', '1 pass', '0 pass', '1 pass');
    expect(good.game.turn).toBe(2);

    const bad = refereed({ racks: ['CAT', '', ''], challenge: 'double', notWords: ['TCA'] });
    bad.make('0 8H TCA', '2 challenge', '1 pass', '2 pass');
    expect(bad.game.turn).toBe(0);
  });

  it("comes too late after the next turn, and never from the play's author", () => {
    const table = refereed({ racks: ['CAT', '', ''] });
    table.make('0 8H CAT');
    expect(table.attempt(0, 'challenge')).toEqual({ fault: 'ownPlay' });
    table.make('1 pass');
    expect(table.attempt(2, 'challenge')).toEqual({ fault: 'nothingToChallenge' });
  });

  it('returns the drawn tiles to a bag in which they are no likelier to come next', () => {
    let same = 0;
    for (let seed = 1; seed <= 200; seed++) {
      const table = refereed({ racks: ['CATEEEE', 'EEEEEEE'], bag: 'BDFGHJKLMNPQRSVW', notWords: ['TC'], seed });
      table.make('0 8H TC');
      const glimpsed = table.game.racks![0]!.slice(-2);
      table.make('1 challenge');
      expect(bagOf(table.game)).toBe('BDFGHJKLMNPQRSVW');
      table.make('1 exchange E');
      if (glimpsed.includes(table.game.racks![1]!.slice(-1))) same++;
    }
    // Two tiles in sixteen: 25 are expected.
    expect(same).toBeGreaterThan(10);
    expect(same).toBeLessThan(45);
  });
});

describe('with the computer at the table', () => {
  it('a bad play comes straight off when nobody else could challenge', () => {
    const table = refereed({ racks: ['CAT', ''], computers: [1], notWords: ['TCA'] });
    expect(table.make('0 8H TCA')).toEqual(['play', 'withdrawn']);
    expect(table.make('1 pass', '0 8H CAT')).toEqual(['play', 'settle']);
  });

  it.each(['CAT', 'TCA'])('%s waits for the other person first, good or bad', (word) => {
    const table = refereed({ racks: ['CAT', '', ''], computers: [1], notWords: ['TCA'] });
    expect(table.make(`0 8H ${word}`)).toEqual(['play']);
    expect(table.attempt(1, 'pass')).toEqual({ fault: 'playHeld' });
    expect(table.make('2 accept')).toEqual(['accept', word === 'CAT' ? 'settle' : 'withdrawn']);
    expect(table.game.turn).toBe(1);
  });
});

describe('the end', () => {
  it('comes even if the players only ever exchange', () => {
    const table = refereed({ racks: ['AAAAAAA', 'AAAAAAA'], bag: 'AAAAAAA' });
    for (let turn = 0; turn < MAX_SCORELESS_TURNS; turn++) table.make(`${turn % 2} exchange A`);
    expect(table.game.ended).toBe('stalemate');
  });

  it('comes by resignation only when one player is left, who wins whatever the scores', () => {
    const table = refereed({ racks: ['CAT', '', ''] });
    table.make('0 8H CAT', '1 resign');
    expect(table.game).toMatchObject({ ended: undefined, turn: 2 });
    table.make('0 resign');
    expect(resultOf(table.game).winners).toEqual([2]);
    expect(table.attempt(2, 'pass')).toEqual({ fault: 'over' });
  });
});
