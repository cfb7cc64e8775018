/** Whether a review of the game would have anything to say. */
import { whyNoComputer } from '../../scrabble/computer-levels.ts';
import { isTurn } from '../../scrabble/score-sheet.ts';
import { isBoardTurn, wholeRackOf } from '../../scrabble/whole-rack.ts';
import type { Context } from '../shell/environment.ts';
import { listOf } from './journal.ts';
import type { Keeping } from './state.ts';

export const NEEDS_RACKS = 'Give the racks, with /racks, and this game can be reviewed.';

export function whyNoReview({ journal: { game, config } }: Keeping, { wordData }: Context): string | undefined {
  if (game.turnsTaken === 0) return 'There is no turn to review yet.';
  const turns = game.sheet.filter(({ event, rackLength }) => isBoardTurn(event) && rackLength !== undefined);
  if (turns.length === 0) {
    if (!config.board) return 'A review needs the turns on the board, with their racks.';
    const unplaced = game.sheet.filter(isTurn).findIndex(({ event }) => event.type === 'tally') + 1;
    if (unplaced > 0)
      return `A review needs the turns on the board, and turn ${unplaced} is only points. /fix ${unplaced} places it.`;
  }
  return whyNoComputer(listOf(game, wordData)) ?? (turns.some(wholeRackOf) ? undefined : NEEDS_RACKS);
}
