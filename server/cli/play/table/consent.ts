/** Moves that any of the seats at this screen might make out of turn: challenging, and ending the game. */
import { error, info } from '../../../terminal/text.ts';
import { listed } from '../../../text/prose.ts';
import type { Context } from '../../shell/environment.ts';
import { send } from './sync.ts';
import { menuScene } from '../menu-scene.ts';
import { seatName, seatsThatMay, yetToAgree } from './seats.ts';
import { USUAL, type Result, type Scene, type TableState } from '../state.ts';

export function challenge(state: TableState, context: Context): Result | Promise<Result> {
  const [own, another] = seatsThatMay(state.table, 'challenge');
  if (another) return { state: { ...state, mode: { type: 'challenger' } } };
  if (own) return send(state, own, { type: 'challenge' }, context);
  const isVoid = state.table.options.rules.challenge === 'void';
  return { state, say: [error(isVoid ? 'Here every word is checked for you.' : 'There is no play to challenge.')] };
}

/** It matters who challenges, since a wrong challenge may cost them a turn. */
export const challengerScene: Scene = menuScene((state, context) => ({
  title: 'Who challenges?',
  options: seatsThatMay(state.table, 'challenge').map((own) => ({
    label: seatName(state.table, own.seat),
    button: seatName(state.table, own.seat),
    choose: () => send({ ...state, mode: USUAL }, own, { type: 'challenge' }, context),
  })),
}));

/** Proposes the ending if nobody has, and agrees to it for every seat at this screen. */
export async function agreeToEnd(state: TableState, context: Context): Promise<Result> {
  const [proposer] = seatsThatMay(state.table, 'proposeEnd');
  let result: Result & { state: TableState } = { state };
  if (proposer && !state.table.game?.endProposal) result = await send(state, proposer, { type: 'proposeEnd' }, context);
  for (let [own] = yetToAgree(result.state.table); own && !result.keepLine; [own] = yetToAgree(result.state.table)) {
    result = await send(result.state, own, { type: 'agreeEnd' }, context);
  }
  const { table } = result.state;
  const names = table.game?.endProposal?.awaiting.map((seat) => seatName(table, seat));
  return names && !result.keepLine
    ? { ...result, say: [info(`Waiting for ${listed(names, 'and')} to agree.`)] }
    : result;
}

export function declineToEnd(state: TableState, context: Context): Result | Promise<Result> {
  const [own] = yetToAgree(state.table);
  return own ? send(state, own, { type: 'declineEnd' }, context) : { state };
}
