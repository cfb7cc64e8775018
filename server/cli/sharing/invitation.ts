import type { ProgramMessage } from '../../protocol/page.ts';
import { BLANK_LINE, strong, type Line } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';

export const NEEDS_SITE = 'Links need the web site: run "scorepad serve", and open it in a browser.';

/** A code's address, as text and as a QR code, and the message that copies it. */
export async function invitation(
  code: string,
  { origin, frame }: Context,
): Promise<{ lines: Line[]; copy: ProgramMessage }> {
  const address = `${origin}/t/${code}`;
  const picture = frame.display.reader ? [] : [BLANK_LINE, ...(await import('../qr.ts')).qrLines(address)];
  return { lines: [strong(address), ...picture], copy: { type: 'copy', text: address } };
}
