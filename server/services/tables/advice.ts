import type { Choice, Situation } from '../../engine/questions.ts';
import { rackOf, unseenBy } from '../../scrabble/bag.ts';
import type { ComputerLevel } from '../../scrabble/computer-levels.ts';
import type { Game } from '../../scrabble/game.ts';

/** Chooses the computer's moves, and hints. `code` is the table's, so that tables are served in turn. */
export type Adviser = (code: string, situation: Situation, level: ComputerLevel) => Promise<Choice>;

/** What the seat's player knows, and no more: no other rack, and nobody's special tiles. */
export function situationOf(game: Game, seat: number): Situation {
  const { setup, board, scores, resigned, scoreless, counts } = game;
  return {
    design: setup.design,
    rules: setup.rules,
    board,
    rack: rackOf(game, seat),
    unseen: unseenBy(game, seat),
    bagCount: counts?.bag ?? 0,
    scores: [scores[seat] ?? 0, ...scores.filter((_, player) => player !== seat && !resigned[player])],
    scoreless,
  };
}
