import { encode } from 'uqr';
import type { Line, Style } from '../terminal/text.ts';

/** Dark on light whatever the theme, since many cameras cannot read a code the other way round. */
const INK: Style = { fg: '#000000', bg: '#ffffff' };
/** The standard's margin, in modules. It narrows if that is what it takes to fit a phone. */
const QUIET_ZONE = 4;
const PHONE_COLS = 40;

/** A QR code in half blocks: a column and half a row to a module, which makes it square. Import this when needed. */
export function qrLines(text: string): Line[] {
  const { data, size } = encode(text, { ecc: 'L', border: 0 });
  const margin = Math.max(1, Math.min(QUIET_ZONE, Math.floor((PHONE_COLS - size) / 2)));
  const whole = size + 2 * margin;
  const dark = (row: number, col: number): number => Number(data[row - margin]?.[col - margin] ?? false);
  return Array.from({ length: Math.ceil(whole / 2) }, (_, line) => {
    const cells = Array.from({ length: whole }, (__, col) => ' ▄▀█'[2 * dark(2 * line, col) + dark(2 * line + 1, col)]);
    return [{ text: cells.join(''), style: INK }];
  });
}
