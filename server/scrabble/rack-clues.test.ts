import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { drawTiles } from './bag.ts';
import { tilesOnBoard } from './board.ts';
import type { GameEvent } from './events.ts';
import { replay } from './game.ts';
import { readGcg, type ReadRecord } from './gcg/read.ts';
import { impliedTiles, rackClues, rackFault } from './rack-clues.ts';
import { asRackTiles, sortTiles, takeTiles } from './rack.ts';
import { isTurn } from './score-sheet.ts';
import { seeded } from './testing/refereed.ts';
import { isBoardTurn, tilesUsed } from './whole-rack.ts';

const { setup, events } = readGcg(
  readFileSync(new URL('../cli/game/fixtures/whole-game.gcg', import.meta.url), 'utf8'),
) as ReadRecord;

const LEFT_WITH = ['Q', ''];

/** Racks that the game could have been played from: each player holds the next tiles that they go on to play. */
function racksFor(all: readonly GameEvent[]) {
  const game = replay(setup, all);
  return game.sheet.filter(isTurn).map((row) => {
    const later = game.sheet.filter((each) => each.player === row.player && each.index >= row.index);
    const tiles = later.map(({ event }) => tilesUsed(event)).join('') + LEFT_WITH[row.player];
    return { row, rack: sortTiles(tiles.slice(0, row.rackLength)) };
  });
}

it('offers only tiles that were on the rack, whichever other racks have been given', () => {
  const truth = racksFor(events);
  let fromLeaves = 0;
  for (let seed = 0; seed < 6; seed++) {
    const random = seeded(seed);
    const given = events.map((event, index) => {
      const rack = truth.find(({ row }) => row.index === index)?.rack;
      return isBoardTurn(event) ? { ...event, rack: random(2) === 0 ? rack : undefined } : event;
    });
    const game = replay(setup, given);
    for (const { row, rack } of truth) {
      const before = replay(setup, given.slice(0, row.index));
      const clues = rackClues(game, before);
      const { rest, missing } = takeTiles(rack, clues.known);
      expect(missing).toBe('');
      expect(rackFault(clues, rack)).toBeUndefined();
      // The tiles that are not known, those that were not played, or all of them: each gives the same rack.
      for (const typed of [rest, takeTiles(rack, clues.used).rest, rack])
        expect(sortTiles(impliedTiles(clues, typed) + drawTiles(typed, 9, random))).toBe(rack);
      if (before.counts!.bag === 0) expect(rest).toBe('');
      else fromLeaves += clues.known.length - clues.used.length;
    }
  }
  expect(fromLeaves).toBeGreaterThan(0);
});

it('refuses a rack without the tiles played, or with one that is on the board already', () => {
  const game = replay(setup, events);
  const { index } = game.sheet.findLast((row) => row.play)!;
  const before = replay(setup, events.slice(0, index));
  const clues = rackClues(game, before);
  expect(asRackTiles(tilesOnBoard(before.board))).toContain('Z');
  expect(rackFault(clues, clues.used.slice(1))).toEqual({ fault: 'lacks', tiles: clues.used.charAt(0) });
  expect(rackFault(clues, `${clues.used}Z`)).toEqual({ fault: 'tooMany', tile: 'Z', left: 0 });
});
