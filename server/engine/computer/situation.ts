import type { Situation } from '../../engine/questions.ts';
import { rackOf, unseenBy } from '../../scrabble/bag.ts';
import type { Game } from '../../scrabble/game.ts';

/** What the seat's player knows, and no more: no other rack, and nobody's special tiles. `unseen` saves counting. */
export function situationOf(game: Game, seat: number, unseen = unseenBy(game, seat)): Situation {
  const { setup, board, scores, resigned, scoreless, counts } = game;
  return {
    design: setup.design,
    rules: setup.rules,
    board,
    rack: rackOf(game, seat),
    unseen,
    bagCount: counts?.bag ?? 0,
    scores: [scores[seat] ?? 0, ...scores.filter((_, player) => player !== seat && !resigned[player])],
    scoreless,
  };
}
