import { expect, test } from 'vitest';
import { startGame } from '../scrabble/game.ts';
import { played, playEvent, setupFor } from '../scrabble/testing/games.ts';
import { loadLexicon } from '../services/analysis/lexicons.ts';
import { Budget } from './budget.ts';
import { reviewGame } from './review.ts';
import { contestantAt, playGame, tournamentSetup } from './computer/selfplay.ts';

const setup = setupFor();
const opening = (play, rack) => ({ ...playEvent(startGame(setup), play), rack });
const review = (events, budget = new Budget()) => reviewGame(loadLexicon('sowpods'), setup, events, budget);

test('shows the bingo and the points that a turn missed', () => {
  const { turns, players } = review([opening('8G JAM', 'JAMLIKE'), { type: 'pass', player: 1, rack: 'VVWWCCG' }]);
  expect(turns[0]).toMatchObject({ turn: 1, rack: 'AEIJKLM', played: { name: '8G JAM', score: 24, leave: 'EIKL' } });
  expect(turns[0].missedBingo).toMatchObject({ name: '8D JAMLIKE', score: 106, bingo: true });
  expect(turns[0].best[0].name).toBe('8D JAMLIKE');
  expect(players[0]).toMatchObject({ turnsReviewed: 1, bestTurns: 0, pointsMissed: 82, bingosMissed: 1 });
  expect(turns[1]).toMatchObject({ player: 1, played: { name: 'Pass' }, missedBingo: undefined });
  expect(turns[1].equityLost).toBeGreaterThan(0);
});

test('a play that was challenged off scores nothing', () => {
  const { turns, players } = review([opening('8D JAMILKE', 'JAMLIKE'), { type: 'withdrawn', player: 0 }]);
  expect(turns[0]).toMatchObject({ withdrawn: true, played: { score: 0, leave: 'AEIJKLM' }, pointsMissed: 106 });
  expect(players[0]).toMatchObject({ bingosPlayed: 0, bingosMissed: 1 });
});

test('leaves out turns whose rack is partial, absent or not the one played from, and still counts them', () => {
  const { turns, turnsSkipped } = review([
    opening('8G JAM', 'JAM'),
    { type: 'pass', player: 1 },
    { ...playEvent(played(['8G JAM']), '8G JAMS'), player: 0, rack: 'ABCDEFG' },
    { type: 'exchange', player: 1, count: 3, rack: 'ERSUVW?' },
  ]);
  expect(turnsSkipped).toBe(3);
  expect(turns).toMatchObject([{ turn: 4, index: 3, played: { name: 'Exchange 3', leave: 'ERS?' } }]);
});

test('finds that greedy missed no points and club lost no equity', () => {
  const table = tournamentSetup('sowpods', 0);
  const { events } = playGame(
    table,
    ['greedy', 'club'].map((level) => contestantAt(level, 'sowpods', loadLexicon)),
    1,
  );
  const { players, turnsSkipped, complete } = reviewGame(loadLexicon('sowpods'), table, events, new Budget());
  expect([turnsSkipped, complete, players[0].pointsMissed, players[1].equityLost]).toEqual([0, true, 0, 0]);
  expect(players[0].equityLost).toBeGreaterThan(0);
  expect(players[1].pointsMissed).toBeGreaterThan(0);
});

test('out of time, it reports no turn that it did not finish', () => {
  const spent = new Budget(1);
  spent.spend(1);
  expect(review([opening('8G JAM', 'JAMES??')], spent)).toMatchObject({ turns: [], complete: false });
});
