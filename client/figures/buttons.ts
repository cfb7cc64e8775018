import type { ButtonsFigure } from '../../server/protocol/figures.ts';
import { PREMIUMS } from './board.ts';
import { piece } from './markup.ts';

/** Type shrinks until this many letters fit, and any more is cut. */
const SHRUNK_LETTERS = 12;

function fitted(classes: string, text: string): HTMLElement {
  return piece(classes, { vars: { letters: Math.min(text.length, SHRUNK_LETTERS) } }, text);
}

export function drawButtons({ buttons, columns }: ButtonsFigure): HTMLElement {
  const drawn = buttons.map(({ part, label, number, detail, primary, swatch }) =>
    piece(
      `big-button${primary ? ' primary' : ''}${swatch ? ` swatch ${PREMIUMS[swatch] ?? ''}` : ''}`,
      { part, drags: swatch !== undefined },
      piece(
        'face',
        {},
        number !== undefined && piece('number', {}, `${number}`),
        fitted('label', label),
        detail !== undefined && fitted('detail', detail),
      ),
    ),
  );
  return piece('big-buttons', { vars: { columns } }, ...drawn);
}
