/** Moves that any of the seats at this screen might make out of turn: challenging, and ending the game. */
import { info } from '../../../terminal/text.ts';
import { listed } from '../../../text/prose.ts';
import type { Context } from '../../shell/environment.ts';
import { menuQuestion } from '../../shell/question.ts';
import { inMode, type PlayQuestion, type PlayReply, type TableOutcome, type TableState } from '../state.ts';
import { seatName, seatsThatMay, yetToAgree } from './seats.ts';
import { send } from './sync.ts';

export function challenge(state: TableState, context: Context): PlayReply {
  const [own, another] = seatsThatMay(state.table, 'challenge');
  return own && !another ? send(state, own, { type: 'challenge' }, context) : inMode(state, { type: 'challenger' });
}

/** It matters who challenges, since a wrong challenge may cost them a turn. */
export function challengerQuestion(state: TableState, context: Context): PlayQuestion {
  const options = seatsThatMay(state.table, 'challenge').map((own) => ({
    label: seatName(state.table, own.seat),
    choose: () => send(inMode(state).state, own, { type: 'challenge' }, context),
  }));
  return menuQuestion({ title: 'Who challenges?', options, back: () => inMode(state) });
}

/** Proposes the ending if nobody has, and agrees to it for every seat at this screen. */
export async function agreeToEnd(state: TableState, context: Context): Promise<TableOutcome> {
  const [proposer] = seatsThatMay(state.table, 'proposeEnd');
  let result: TableOutcome = { state };
  if (proposer && !state.table.game?.endProposal) result = await send(state, proposer, { type: 'proposeEnd' }, context);
  for (let [own] = yetToAgree(result.state.table); own && !result.keepLine; [own] = yetToAgree(result.state.table)) {
    result = await send(result.state, own, { type: 'agreeEnd' }, context);
  }
  const { table } = result.state;
  const names = table.game?.endProposal?.awaiting.map((seat) => seatName(table, seat));
  return names && !result.keepLine ? { ...result, say: [info(`Waiting for ${listed(names)} to agree.`)] } : result;
}

export function declineToEnd(state: TableState, context: Context): PlayReply {
  const [own] = yetToAgree(state.table);
  return own ? send(state, own, { type: 'declineEnd' }, context) : { state };
}
