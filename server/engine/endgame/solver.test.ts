import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withTiles } from '../../scrabble/board.ts';
import { laidTiles, place } from '../../scrabble/placement.ts';
import { asRackTiles, rackValue, takeTiles } from '../../scrabble/rack.ts';
import { scorePlacement } from '../../scrabble/scoring.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { searchOn } from '../best-plays.ts';
import { Budget } from '../budget.ts';
import { solveEndgame } from './solver.ts';
import { PlayList } from '../moves/plays.ts';
import { RackTable } from '../moves/rack-table.ts';
import { heap, MADE_UP, oddPositions } from '../testing/odd-positions.ts';
import { KNOWN_ENDGAMES, KNOWN_POSITIONS } from '../testing/positions.ts';

function solve(lexicon, position, racks, { afterPass = false, budget = new Budget(), tableBits = 14 } = {}) {
  const { generator } = searchOn(lexicon, position, budget);
  return solveEndgame(generator, { racks, rackSize: position.rules.rackSize, afterPass }, tableBits);
}

/** Plays a line by the rules core, which must end the game with its last move, and gives the mover's gain. */
function gainOf({ design, board, rules }, [own, other], [move, ...rest], afterPass = false) {
  const worth = (tiles) => rackValue(tiles, design.tiles);
  if (move.type === 'pass') {
    if (!afterPass) return 0 - gainOf({ design, board, rules }, [other, own], rest, true);
    expect(rest).toEqual([]);
    return worth(other) - worth(own);
  }
  const { placement } = move;
  expect(place(board, placement, placement.tiles)).toEqual(placement);
  const { rest: kept, missing } = takeTiles(own, asRackTiles(placement.tiles));
  expect(missing).toBe('');
  const { total } = scorePlacement(design, board, placement, rules.rackSize);
  if (kept !== '')
    return total - gainOf({ design, rules, board: withTiles(board, laidTiles(placement)) }, [other, kept], rest);
  expect(rest).toEqual([]);
  return total + 2 * worth(other);
}

/** Tries everything: no pruning, no table, and every play found afresh. */
function minimax(generator, own, other, afterPass) {
  const { grid } = generator;
  const [rack, theirs] = [own, other].map((tiles) => new RackTable(tiles, 7, grid.tileCodes));
  const otherPoints = theirs.points[theirs.whole];
  const plays = new PlayList();
  generator.use(rack, plays).searchBoard();
  let best = afterPass ? otherPoints - rack.points[rack.whole] : 0 - minimax(generator, other, own, true);
  for (let play = 0; play < plays.count; play++) {
    const kept = rack.tilesIn(plays.kept(play));
    const mark = plays.layOn(grid, play);
    best = Math.max(
      best,
      plays.score(play) + (kept === '' ? 2 * otherPoints : -minimax(generator, other, kept, false)),
    );
    grid.undo(mark);
  }
  return best;
}

test('proves the value of 34 known endgames, each with a line that gains it', () => {
  expect(KNOWN_ENDGAMES).toHaveLength(34);
  for (const { cgp, position, spreadGain } of KNOWN_ENDGAMES) {
    const solution = solve(loadLexicon('twl06'), position, position.racks);
    expect(solution, cgp).toMatchObject({ spreadGain, exact: true });
    expect(gainOf(position, position.racks, solution.line), cgp).toBe(spreadGain);
  }
});

test('agrees with plain minimax on small boards, with blanks, repeated and unplayable tiles, and a tiny table', () => {
  const racks = fc.tuple(heap('AAESTZQ', 1, 3), fc.oneof(heap('AEISTQ', 1, 2), fc.constant('?')));
  fc.assert(
    fc.property(oddPositions({ maxSize: 5 }), racks, fc.boolean(), (position, [own, other], afterPass) => {
      const solution = solve(MADE_UP.lexicon, position, [own, other], { afterPass, tableBits: 6 });
      const spreadGain = minimax(searchOn(MADE_UP.lexicon, position).generator, own, other, afterPass);
      expect(solution).toMatchObject({ spreadGain, exact: true });
      expect(gainOf(position, [own, other], solution.line, afterPass)).toBe(spreadGain);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('out of budget, it gives a whole line that is not called exact, and leaves the board as it was', () => {
  const { position } = KNOWN_POSITIONS.find((known) => known.count > 500 && known.position.scores[0] > 200);
  const search = searchOn(loadLexicon(position.rules.list), position, new Budget(300_000));
  const before = search.generator.grid.fits.join();
  const solution = solveEndgame(search.generator, { racks: position.racks, rackSize: 7, afterPass: false });
  expect(solution.exact).toBe(false);
  expect(gainOf(position, position.racks, solution.line)).toBe(solution.spreadGain);
  expect(search.generator.grid.fits.join()).toBe(before);
});
