import { wrapAll } from '../../../terminal/layout.ts';
import { error, heading, info, muted, strong } from '../../../terminal/text.ts';
import type { Context } from '../../shell/environment.ts';
import { inMode, type PlayQuestion, type PlayReply, type TableState } from '../state.ts';
import { chatLine } from './news.ts';
import { handOf, isAwaited, ownSeats, seatsThatMay } from './seats.ts';
import { atTable, written } from './sync.ts';

/** Read out on opening the chat. New lines are read as they come. */
const SPOKEN_LINES = 8;

export function say(state: TableState, text: string, context: Context): PlayReply {
  if (text === '') return { state, say: [error('Add the message, as in /say Good luck!')] };
  const request = { ...atTable(state), text, attempt: context.attempt };
  return written(state, context.services.call('tables.chat', request), context);
}

export function openChat(state: TableState, { frame }: Context): PlayReply {
  const recent = state.table.chat.slice(-SPOKEN_LINES).map((line) => chatLine(line, state.table));
  return { ...inMode(state, { type: 'chat', parked: frame.draft }), say: frame.display.reader ? recent : [] };
}

export function chatQuestion(state: TableState, parked: string, context: Context): PlayQuestion {
  const { table } = state;
  const { cols, rows } = context.frame;
  return {
    prompt: ownSeats(table).length > 0 ? 'Message:' : 'Enter to go back:',
    verbatim: true,
    ownsBar: true,
    back: { run: () => ({ ...inMode(state), setLine: handOf(state) ? parked : '' }) },
    line: (text) => say(state, text, context),
    draw() {
      const lines = wrapAll(
        table.chat.map((line) => chatLine(line, table)),
        cols,
      );
      const isAsked = seatsThatMay(table, 'answerEnd').length + seatsThatMay(table, 'accept').length > 0;
      const call = isAwaited(table) ? strong(isAsked ? '  Your answer is needed.' : '  It is your turn.') : [];
      const said = lines.length > 0 ? lines.slice(1 - rows) : [muted('Nobody has said anything yet.')];
      return { body: [[...heading('Chat'), ...call], ...said], spoken: [info('Chat. Enter alone goes back.')] };
    },
  };
}
