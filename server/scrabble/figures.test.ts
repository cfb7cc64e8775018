import { expect, it } from 'vitest';
import { figuresOf, finishesOf } from './figures.ts';
import { refereed } from './testing/refereed.ts';

it.each([
  [[], 108, 1],
  [['negative I8'], -108, 1],
  [['boom H8'], 16, 0],
  [['boom H8', 'negative I8'], -16, 0],
  [['flip H8'], 108, 1],
])('a bingo under %j counts for the %i points that it scored', (specials, score, bingos) => {
  const table = refereed({ racks: ['QUARTZY', 'DOG'], challenge: 'void' });
  table.hide(1, ...specials);
  table.make('0 8H QUARTZY', '1 resign');
  const best = { word: 'QUARTZY', score };
  expect(figuresOf(table.game, 0)).toEqual({ average: score, bingos, best });
  expect(finishesOf(table.game)).toMatchObject([
    { score, won: true, best },
    { won: false, best: null },
  ]);
});

it('a play challenged off is a turn that scored nothing, and a challenge bonus is no part of a play', () => {
  const table = refereed({ racks: ['QUARTZY', 'DOG'], challenge: 'five', notWords: ['QUARTZY'] });
  table.make('0 8H QUARTZY', '1 challenge', '1 pass', '0 8H QUARTZ', '1 challenge');
  expect(figuresOf(table.game, 0)).toEqual({ average: 25, bingos: 0, best: { word: 'QUARTZ', score: 50 } });
  expect(finishesOf(table.game)).toEqual([]);
});
