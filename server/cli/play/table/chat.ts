import type { ChatLine, TableView } from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { wrapAll } from '../../../terminal/layout.ts';
import { error, heading, info, menu, muted, strong, type Line } from '../../../terminal/text.ts';
import { describeMoment } from '../../dates.ts';
import type { Context } from '../../shell/environment.ts';
import { inMode, type Mode, type PlayQuestion, type PlayReply, type TableOutcome, type TableState } from '../state.ts';
import { chatLine, unreadChat } from './news.ts';
import { handOf, isAwaited, isSeated, seatsThatMay } from './seats.ts';
import { adopt, atTable, written } from './sync.ts';

type ChatMode = Extract<Mode, { type: 'chat' }>;

/** Read out on opening the chat. New lines are read as they come. */
const SPOKEN_LINES = 8;
/** After a silence this long, a line has its time above it. */
const SILENCE_MS = 60 * 60_000;

export function say(state: TableState, text: string, context: Context): PlayReply {
  if (text === '') return { state, say: [error('Add the message, as in /say Good luck!')] };
  const request = { ...atTable(state), text, attempt: context.attempt };
  const mode = state.mode.type === 'chat' ? { ...state.mode, pagesBack: 0 } : state.mode;
  return written({ ...state, mode }, context.services.call('tables.chat', request), context);
}

export async function openChat(state: TableState, context: Context): Promise<TableOutcome> {
  const { table } = state;
  const { draft, display } = context.frame;
  const mode: Mode = { type: 'chat', parked: draft, firstNew: unreadChat(table)[0]?.id };
  const recent = table.chat.slice(-SPOKEN_LINES).map((line) => chatLine(line, table));
  return { state: await adopt({ ...state, mode }, table, context), say: display.reader ? recent : [] };
}

function wholeChat({ table, history = [] }: TableState): ChatLine[] {
  const lastId = history.at(-1)?.id ?? 0;
  return [...history, ...table.chat.filter(({ id }) => id > lastId)];
}

function transcript(lines: readonly ChatLine[], table: TableView, { firstNew }: ChatMode, context: Context): Line[] {
  return lines.flatMap((line, index) => {
    const isLater = line.atMs - (lines[index - 1]?.atMs ?? line.atMs) >= SILENCE_MS;
    const when = isLater ? [muted(`── ${describeMoment(line.atMs, context.nowMs(), context.utcOffsetMinutes)}`)] : [];
    return [...when, ...(line.id === firstNew ? [menu('── New')] : []), chatLine(line, table)];
  });
}

export function chatQuestion(state: TableState, mode: ChatMode, context: Context): PlayQuestion {
  const { table } = state;
  const { cols, rows, display } = context.frame;
  const height = Math.max(1, rows - 1);
  const lines = wrapAll(transcript(wholeChat(state), table, mode, context), cols);
  const oldestPage = Math.max(0, Math.ceil(lines.length / height) - 1);
  const pagesBack = Math.min(mode.pagesBack ?? 0, oldestPage);
  const pageAt = (back: number): Line[] => {
    const end = Math.max(height, lines.length - back * height);
    return lines.slice(end - height, end);
  };
  const turnTo = (back: number): PlayReply => ({
    ...inMode(state, { ...mode, pagesBack: back }),
    say: display.reader ? pageAt(back) : [],
  });
  const paging = { group: 'key', repeats: true } as const;
  return {
    prompt: isSeated(table) ? 'Message:' : 'Enter to go back:',
    verbatim: true,
    ownsBar: true,
    back: { run: () => ({ ...inMode(state), setLine: handOf(state) ? mode.parked : '' }) },
    commands: [
      {
        action: command('/older', 'Older', 'Show earlier messages', paging),
        unavailable: () => (pagesBack < oldestPage ? undefined : 'That is the start of the chat.'),
        run: () => turnTo(pagesBack + 1),
      },
      {
        action: command('/newer', 'Newer', 'Show later messages', paging),
        unavailable: () => (pagesBack > 0 ? undefined : 'That is the end of the chat.'),
        run: () => turnTo(pagesBack - 1),
      },
    ],
    line: (text) => say(state, text, context),
    draw() {
      const isAsked = seatsThatMay(table, 'answerEnd').length + seatsThatMay(table, 'accept').length > 0;
      const call = isAwaited(table) ? strong(isAsked ? '  Your answer is needed.' : '  It is your turn.') : [];
      const said = lines.length > 0 ? pageAt(pagesBack) : [muted('Nobody has said anything yet.')];
      return { body: [[...heading('Chat'), ...call], ...said], spoken: [info('Chat. Enter alone goes back.')] };
    },
  };
}
