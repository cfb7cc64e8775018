import { isLoopback } from '../../protocol/loopback.ts';
import type { ProgramMessage } from '../../protocol/page.ts';
import { BLANK_LINE, error, strong, type Line } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';

export const NEEDS_SITE = 'Links need the web site: run "scorepad serve", and open it in a browser.';

/** For under a link that friends cannot open. The server has already put a better address in its place if it has one. */
export function unreachableNote({ origin }: Pick<Context, 'origin'>): Line[] {
  if (origin === undefined || !isLoopback(origin)) return [];
  return [error('Only this computer can open it: the site has no network address.')];
}

/** A code's address, as text and as a QR code, and the message that copies it. */
export async function invitation(
  code: string,
  { origin, frame }: Context,
): Promise<{ lines: Line[]; copy: ProgramMessage }> {
  const address = `${origin}/t/${code}`;
  const picture = frame.display.reader ? [] : [BLANK_LINE, ...(await import('../qr.ts')).qrLines(address)];
  return {
    lines: [strong(address), ...unreachableNote({ origin }), ...picture],
    copy: { type: 'copy', text: address },
  };
}
