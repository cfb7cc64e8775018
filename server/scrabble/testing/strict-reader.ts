/** What Quackle and MAGPIE were seen to demand of a record, as checks that need neither. */
import { expect } from 'vitest';
import { tilesOffBoard } from '../bag.ts';
import { finisherOf } from '../ending.ts';
import { advance, startGame, type Game } from '../game.ts';
import { readGcg, type ReadRecord } from '../gcg/read.ts';
import { rackValue, sortTiles, takeTiles } from '../rack.ts';
import { isBoardTurn, tilesUsed } from '../whole-rack.ts';

/** Every line has a rack but the last tiles', and only a rack that is lost is indented. */
const LINE =
  /^(#[a-z].*|>\S+: [A-Z?]+ (\w+ [A-Za-z.]+ \+\d+|-[A-Z?]* \+0|-- -\d+|\(challenge\) [+-]\d+|\(time\) -\d+) -?\d+|>\S+: \([A-Z?]+\) [+-]\d+ -?\d+| >\S+: ([A-Z?]+) \(\3\) -\d+ -?\d+)$/;

/** Fails the test unless both would load it, or Quackle alone where there are not two players. */
export function loadStrictly(text: string): Game {
  const broken = text
    .trimEnd()
    .split('\n')
    .filter((line) => !LINE.test(line));
  const demand = (rule: string, isMet: boolean) => isMet || broken.push(rule);
  demand('a list that MAGPIE can place', /^#lexicon (CSW|NWL|OSPD|OSW|TWL)/m.test(text));
  demand('one #rack line at most, at the end', !/^#rack.*\n./m.test(text));
  // To other programs a stand-in rack is a rack.
  const record = readGcg(text.replaceAll(/^#note \[ScorePAD\].*\n/gm, '')) as ReadRecord;
  expect(record).toMatchObject({ mismatches: [], slips: [], warnings: [] });
  const { setup, events } = record;
  const isDuel = setup.players.length === 2;
  demand('#player1 moves first', setup.first === 0);
  let game = startGame(setup);
  for (const [index, event] of events.entries()) {
    const previous = events[index - 1];
    const off = tilesOffBoard(game);
    const isOut = finisherOf(game) !== undefined;
    const rack = ('rack' in event && event.rack) || '';
    if (event.type !== 'withdrawn') demand('a rack from the tiles off the board', !takeTiles(off, rack).missing);
    if (isBoardTurn(event)) {
      demand('strict rotation', event.player === game.turn);
      demand('no turn after the end', !isOut && game.scoreless < 6);
      demand(
        'a whole rack once the bag is empty',
        game.counts!.bag > 0 || rack.length === game.counts!.racks[event.player],
      );
      demand('tiles from the rack', !takeTiles(rack, tilesUsed(event)).missing);
    } else if (event.type === 'stands') {
      demand(
        "a bonus straight after the player's turn",
        !!previous && isBoardTurn(previous) && previous.player === event.player,
      );
      demand('a bonus above zero, on a play', !isDuel || (event.bonus > 0 && previous?.type === 'play'));
    } else if (event.type === 'overtime') {
      demand('time after the tiles left', previous?.type === 'leftover' || previous?.type === 'overtime');
    } else if (event.type === 'leftover' && isDuel) {
      const value = rackValue(event.tiles, setup.design.tiles);
      const last = game.sheet.findLast((row) => row.player === event.player)!;
      if (isOut) demand('double for going out', event.player === finisherOf(game) && event.points === 2 * value);
      else
        demand(
          'six scoreless turns, and the rack shown by a pass',
          game.scoreless === 6 && last.event.type === 'pass' && sortTiles(last.rack!) === event.tiles,
        );
    }
    game = advance(game, event);
  }
  demand('six scoreless turns end the game', game.scoreless < 6 || !!game.ended);
  expect(broken, text).toEqual([]);
  return game;
}
