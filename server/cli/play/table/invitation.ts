/** A table's link, in each form that can be handed to a friend. */
import type { ProgramMessage } from '../../../protocol/page.ts';
import { command } from '../../../terminal/actions.ts';
import { info, strong, type Line } from '../../../terminal/text.ts';
import type { Context } from '../../shell/environment.ts';
import { unreachableNote } from '../../sharing/invitation.ts';
import type { PlayReply, TableState } from '../state.ts';

/** A real terminal has no address to give, only the code. */
function linkOf(code: string, { origin }: Context): string {
  return origin === undefined ? `/play join ${code}` : `${origin}/t/${code}`;
}

export const COPY_LINK = command('/copy', 'Copy link', "Copy this table's link");

export function copyLink(state: TableState, _: string, context: Context): PlayReply {
  const link = linkOf(state.code, context);
  return context.origin === undefined
    ? { state, say: [strong(link)] }
    : { state, toPage: [{ type: 'copy', text: link }] };
}

export const SEND_LINK = command('/send', 'Send link', "Send this table's link with another app");

/** Opens a phone's share sheet, and elsewhere copies the link. */
export function offerLink(code: string, context: Context, share = 'Come and play Scrabble with me'): ProgramMessage[] {
  return context.origin === undefined ? [] : [{ type: 'copy', text: linkOf(code, context), share }];
}

/** A tap on the link copies it, if it `isTables` own. */
export function invitationLines(code: string, context: Context, note?: string, isTables = true): Line[] {
  const how = context.origin === undefined ? 'Others on this database can join with:' : 'Send your friends this link:';
  return [
    info(note ?? how),
    [
      {
        text: linkOf(code, context),
        style: { fg: 'cyan', bold: true, underline: true },
        ...(isTables && { action: COPY_LINK }),
      },
    ],
    ...unreachableNote(context),
  ];
}

/** Nothing in a real terminal, or for a screen reader. */
export async function qrOf(code: string, context: Context): Promise<Line[] | undefined> {
  if (context.origin === undefined || context.frame.display.reader) return undefined;
  const { qrLines } = await import('../../qr.ts');
  return qrLines(linkOf(code, context));
}
