import { rackOf, unseenBy } from '../../scrabble/bag.ts';
import type { Game } from '../../scrabble/game.ts';
import { laidTiles } from '../../scrabble/placement.ts';
import { isTurn } from '../../scrabble/score-sheet.ts';
import type { Situation } from '../questions.ts';

/** Unknown after a turn that says nothing of their tiles, such as a pass. */
function keptBy({ sheet, setup }: Game, player: number | undefined): number | undefined {
  const row = sheet.findLast((each) => each.player === player && isTurn(each));
  if (!row) return 0;
  const { event, withdrawn } = row;
  if (event.type === 'play' && !withdrawn) return Math.max(0, setup.rules.rackSize - laidTiles(event.placement).length);
  return event.type === 'exchange' ? Math.max(0, setup.rules.rackSize - event.count) : undefined;
}

/** What the seat's player knows, and no more: no other rack, and nobody's special tiles. `unseen` saves counting. */
export function situationOf(game: Game, seat: number, unseen = unseenBy(game, seat)): Situation {
  const { setup, board, scores, resigned, direction, scoreless, counts } = game;
  const inTurn = scores
    .map((_, later) => (seat + direction * later + scores.length) % scores.length)
    .filter((player) => player === seat || !resigned[player]);
  return {
    design: setup.design,
    rules: setup.rules,
    board,
    rack: rackOf(game, seat),
    unseen,
    bagCount: counts?.bag ?? 0,
    scores: inTurn.map((player) => scores[player] ?? 0),
    scoreless,
    nextKept: keptBy(game, inTurn[1]),
  };
}
