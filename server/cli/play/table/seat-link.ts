/** Getting a seat back in a browser that does not know its player. */
import { SEAT_LINK_DAYS } from '../../../services/tables/limits.ts';
import type { TableView } from '../../../services/tables/view-contract.ts';
import { command } from '../../../terminal/actions.ts';
import { BLANK_LINE, info, menu } from '../../../terminal/text.ts';
import type { Context } from '../../shell/environment.ts';
import { confirmation } from '../../shell/overlay.ts';
import { refuse, type Command, type Page } from '../../shell/program.ts';
import type { PlayState, TableOutcome, TableState } from '../state.ts';
import { invitationLines, offerLink } from './invitation.ts';
import { isSeated } from './seats.ts';
import { catchUp } from './sync.ts';

function wayBack({ seats }: TableView): Page {
  const host = seats.find((seat) => seat.host)?.name ?? 'the host';
  return {
    title: 'Is one of these seats yours?',
    lines: [
      info('A seat stays with the browser where it was taken, which may be the one inside a chat app.'),
      BLANK_LINE,
      menu('If you can open that browser'),
      info('Open the table there, choose "Link to a seat" in its menu, and open the new link here.'),
      BLANK_LINE,
      menu('If you cannot'),
      info(`Ask ${host} to do the same for your seat, and to send you the link.`),
    ],
  };
}

async function makeLink(state: TableState, seat: number, name: string, context: Context): Promise<TableOutcome> {
  const { link } = await context.services.call('tables.linkSeat', { code: state.code, seat });
  const note = `It works once, within ${SEAT_LINK_DAYS} days. Whoever opens it gets the seat and its tiles:`;
  return {
    state: (await catchUp(state, context)).state,
    page: { title: `A private link for ${name}`, lines: invitationLines(link, context, note, false) },
    toPage: offerLink(link, context, `Your seat at our Scrabble table, ${name}`),
  };
}

export const SEAT_COMMAND: Command<TableState, PlayState> = {
  action: command('/seat', 'Link to a seat', 'Move a seat to another browser', { section: 'site' }),
  button: ({ table }) => (isSeated(table) ? {} : { label: 'My seat?', group: 'key', section: undefined }),
  unavailable: ({ table }) => (table.online ? undefined : 'Only a table for friends on their own devices has links.'),
  run(state, _, context) {
    const { table } = state;
    if (!isSeated(table)) return { state, page: wayBack(table) };
    const choices = table.seats.flatMap(({ kind, name, mine }, seat) =>
      kind === 'person' && (mine || table.hosting)
        ? { label: name, choose: () => makeLink(state, seat, name, context) }
        : [],
    );
    const [only, another] = choices;
    if (!only) return refuse(state, 'You have no seat here.');
    const told = 'Everyone at the table is told.';
    return {
      state,
      askFirst: another
        ? {
            question: `Whose seat should the link move to another browser? ${told}`,
            options: [...choices, { label: 'Nobody’s' }],
          }
        : confirmation(
            `Make a link that moves your seat to another browser? ${told}`,
            'Yes, make it',
            'No',
            only.choose,
          ),
    };
  },
};
