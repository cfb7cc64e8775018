import { expect, it } from 'vitest';
import { refereed } from './testing/refereed.ts';
import { describeResult, describeRow, scoreLine, verdictOf, writtenRows } from './wording.ts';

it('never puts a dash beside a minus', () => {
  expect(
    [
      [212, 198],
      [15, -1],
      [-3, 0, 7],
    ].map(scoreLine),
  ).toEqual(['212–198', '15 v -1', '-3 v 0 v 7']);
});

it('keeps the tiles of an exchange for the record, and off the sheet of a dealt game', () => {
  const table = refereed({ racks: ['QUARTZY', 'DOG'] });
  table.make('0 exchange QZ');
  expect(writtenRows(table.game)[0].label).toBe('exchanged 2');
  expect(describeRow(table.game.sheet[0], table.game)).toBe('exchanged QZ');
});

it('gives both scores of a play that a special tile changed', () => {
  const table = refereed({ racks: ['QUARTZY', 'DOG'], challenge: 'void' });
  table.hide(1, 'boom H8', 'negative I8');
  table.make('0 8H QUARTZ');
  expect(writtenRows(table.game, -2).map(({ label, text }) => `${label}: ${/scored.*/.exec(text)[0]}`)).toEqual([
    'Boom: scored 12, not 50.',
    'Negative: scored -12, not 12.',
  ]);
});

it('says who went out and who won, in grammar that suits "You"', () => {
  const table = refereed({ racks: ['CAT', 'DOG'], bag: '', rackSize: 3, challenge: 'void' });
  table.make('0 8H CAT');
  const named = (...players) => ({ ...table.game, setup: { ...table.game.setup, players } });
  expect(describeResult(named('North', 'South'))).toBe('North went out. North wins with 65 points!');
  expect(verdictOf(named('You', 'Computer'))).toBe('You win with 65 points!');
});
