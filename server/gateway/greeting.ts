import { renderUnicodeCompact } from 'uqr';

/** The code's light modules are the ones drawn, and many cameras cannot read it the other way round. */
const WHITE_ON_BLACK = '\x1b[97;40m';
const RESET = '\x1b[0m';

/** For whoever has just started the server in a terminal. `network` is the address for other devices, if there is one. */
export function greeting(local: string, network: string | undefined): string {
  const first = `Scrabble ScorePAD is at ${local}`;
  if (!network) return `${first}\nOnly this computer can open it: HOST says so, or there is no network.`;
  const code = renderUnicodeCompact(network, { ecc: 'L', border: 3 }).split('\n');
  const picture = code.map((line) => `${WHITE_ON_BLACK}${line}${RESET}`);
  return [first, `Phones on the same network can open ${network} or scan this:`, '', ...picture, ''].join('\n');
}
