import { command } from '../../../terminal/actions.ts';
import { wrapAll } from '../../../terminal/layout.ts';
import { error, heading, info, muted, strong } from '../../../terminal/text.ts';
import type { Context } from '../../shell/environment.ts';
import { atTable, receive } from './sync.ts';
import { BACK } from '../menu-scene.ts';
import { chatLine } from './news.ts';
import { isAwaited, ownSeats, seatsThatMay } from './seats.ts';
import { USUAL, type Result, type Scene, type TableState } from '../state.ts';

/** Read out on opening the chat. New lines are read as they come. */
const SPOKEN_LINES = 8;

export const SAY = command('/say', 'Say', 'Send a message to the table', { args: 'MESSAGE', group: 'hidden' });
export const CHAT = command('/chat', 'Chat', 'Read and write messages', { group: 'key' });

export async function say(state: TableState, text: string, context: Context): Promise<Result> {
  if (text === '') return { state, say: [error('Add the message, as in /say Good luck!')] };
  return receive(state, await context.services.call('tables.chat', { ...atTable(state), text }), context);
}

export function openChat(state: TableState, { frame }: Context): Result {
  const recent = state.table.chat.slice(-SPOKEN_LINES).map((line) => chatLine(line, state.table));
  return {
    state: { ...state, mode: { type: 'chat', parked: frame.draft } },
    setLine: '',
    say: frame.display.reader ? recent : [],
  };
}

export function chatScene(parked: string): Scene {
  return {
    view({ table }, { frame }) {
      const lines = wrapAll(
        table.chat.map((line) => chatLine(line, table)),
        frame.cols,
      );
      const call =
        seatsThatMay(table, 'answerEnd').length + seatsThatMay(table, 'accept').length > 0
          ? 'Your answer is needed.'
          : 'It is your turn.';
      const title = [...heading('Chat'), ...(isAwaited(table) ? strong(`  ${call}`) : [])];
      return {
        layout: 'full',
        body: [title, ...(lines.length > 0 ? lines.slice(1 - frame.rows) : [muted('Nobody has said anything yet.')])],
        spoken: [info('Chat. Enter alone goes back.')],
        prompt: ownSeats(table).length > 0 ? 'Message:' : 'Enter to go back:',
        actions: [{ ...BACK, help: 'Go back to the table' }],
      };
    },
    update(state, event, context) {
      if (event.type === 'line' && event.text !== '') return say(state, event.text, context);
      return event.type === 'line' || event.type === 'command'
        ? { state: { ...state, mode: USUAL }, setLine: parked }
        : undefined;
    },
  };
}
