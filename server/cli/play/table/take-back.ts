/** Taking a move back, against the computer. */
import { TURN_TYPES } from '../../../scrabble/score-sheet.ts';
import { command } from '../../../terminal/actions.ts';
import { info } from '../../../terminal/text.ts';
import type { Context } from '../../shell/environment.ts';
import { confirmation } from '../../shell/overlay.ts';
import type { Command } from '../../shell/program.ts';
import type { PlayState, TableOutcome, TableState } from '../state.ts';
import { backToTurn, handOf, ownSeats, type Hand } from './seats.ts';
import { send } from './sync.ts';

function lastMove({ game, own }: Hand): string {
  const row = game.sheet.findLast(({ player, type }) => player === own.seat && TURN_TYPES.has(type));
  return row?.type === 'play' ? row.label : `your ${row?.type}`;
}

async function takeBack(state: TableState, hand: Hand, context: Context): Promise<TableOutcome> {
  const outcome = await send(backToTurn(state, hand).state, hand.own, { type: 'takeBack' }, context);
  return outcome.keepLine
    ? outcome
    : { ...outcome, setLine: '', say: [info(`Took back ${lastMove(hand)}. Play again.`)] };
}

export const TAKE_BACK: Command<TableState, PlayState> = {
  action: command('/takeback', 'Take back', 'Take back your last move; the score sheet notes it', { section: 'turn' }),
  aliases: ['/undo'],
  button: ({ table }, { frame }) => (frame.display.touch && table.options.specials ? {} : { group: 'key' }),
  unavailable: ({ table }) => ownSeats(table)[0]?.noTakeBack ?? undefined,
  run(state, _, context) {
    const hand = handOf(state);
    if (!hand) return { state };
    const cost = hand.own.help.includes('takeBack') ? '' : ' The game then counts as practice, not in your records.';
    const question = `Take back ${lastMove(hand)}, and all since?${cost}`;
    const query = confirmation(question, 'Yes, take it back', 'No, play on', () => takeBack(state, hand, context));
    return { state, askFirst: { ...query, onlyIfTapped: true } };
  },
};
