import { rackOf, unseenBy } from '../../scrabble/bag.ts';
import type { Game } from '../../scrabble/game.ts';
import type { Hint as Choice } from '../tables-contract.ts';
import type { ComputerLevel } from '../tables-view.ts';

export interface Situation
  extends Pick<Game['setup'], 'design' | 'rules'>, Pick<Game, 'board' | 'scores' | 'scoreless'> {
  readonly rack: string;
  readonly unseen: string;
  readonly bagCount: number;
}

/** Chooses the computer's moves, and hints. */
export type Adviser = (situation: Situation, level: ComputerLevel) => Promise<Choice>;

/** Three rounds of two players. From then on the computer passes where it would exchange, so that the game ends. */
const MAX_SCORELESS_TO_EXCHANGE = 6;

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

/** Under the box rules only passes end a game, and computers with nothing to play would exchange for ever. */
export function withinPatience({ scoreless }: Game, choice: Choice): Choice {
  return choice.type === 'exchange' && scoreless >= MAX_SCORELESS_TO_EXCHANGE ? { type: 'pass' } : choice;
}
