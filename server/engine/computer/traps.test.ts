import { expect, test } from 'vitest';
import { withTiles } from '../../scrabble/board.ts';
import { laidTiles } from '../../scrabble/placement.ts';
import { asRackTiles, rackValue, takeTiles } from '../../scrabble/rack.ts';
import { loadLexicon } from '../../services/analysis/lexicons.ts';
import { searchOn } from '../best-plays.ts';
import { solveEndgame } from '../endgame/solver.ts';
import { KNOWN_ENDGAMES } from '../testing/positions.ts';
import { choose } from './levels.ts';

const searchOf = (situation) => searchOn(loadLexicon(situation.rules.list), situation);

/** As the other player then sees it. */
function after(situation, { type, placement, score = 0 }) {
  const { board, rack, unseen, scores } = situation;
  const laid = type === 'play' ? laidTiles(placement) : [];
  return {
    ...situation,
    board: withTiles(board, laid),
    rack: unseen,
    unseen: takeTiles(rack, asRackTiles(placement?.tiles ?? '')).rest,
    scores: [scores[1], scores[0] + score],
    scoreless: type === 'play' ? 0 : 1,
  };
}

/** Of the player to move, with best play. */
function finalLead(situation) {
  const { rack, unseen, scores, rules, design, scoreless } = situation;
  if (unseen === '') return scores[0] - scores[1] - 2 * rackValue(rack, design.tiles);
  const endgame = { racks: [rack, unseen] as const, rackSize: rules.rackSize, afterPass: scoreless > 0 };
  return scores[0] - scores[1] + solveEndgame(searchOf(situation).generator, endgame)!.spreadGain;
}

test('where best play loses by a point, the expert leaves it only for a play that beats the obvious reply', () => {
  const traps = KNOWN_ENDGAMES.flatMap(({ position, spreadGain }) => {
    const scores = [300, 301 + spreadGain];
    const situation = { ...position, unseen: position.racks[1], bagCount: 0, scores, scoreless: 0 };
    const next = after(situation, choose(searchOf(situation), situation, 'expert', 1));
    return finalLead(next) > 1 ? [next] : [];
  });
  expect(traps.length).toBeGreaterThan(0);
  for (const trap of traps) expect(finalLead(after(trap, choose(searchOf(trap), trap, 'club', 1)))).toBeGreaterThan(0);
});
