import type { ButtonsFigure } from '../../server/protocol/figures.ts';
import { PREMIUMS } from './board.ts';
import { piece } from './markup.ts';

/** A label's type shrinks until this much of it fits, and any more is cut. */
const SHRUNK_LETTERS = 12;

export function drawButtons({ buttons, columns }: ButtonsFigure): HTMLElement {
  const drawn = buttons.map(({ part, label, number, detail, primary, swatch }) =>
    piece(
      `big-button${primary ? ' primary' : ''}${swatch ? ` swatch ${PREMIUMS[swatch] ?? ''}` : ''}`,
      { part, drags: swatch !== undefined },
      piece(
        'face',
        {},
        number !== undefined && piece('number', {}, `${number}`),
        piece('label', { vars: { letters: Math.min(label.length, SHRUNK_LETTERS) } }, label),
        detail !== undefined && piece('detail', {}, detail),
      ),
    ),
  );
  return piece('big-buttons', { vars: { columns } }, ...drawn);
}
