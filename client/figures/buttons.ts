import type { ButtonsFigure } from '../../server/protocol/figures.ts';
import { piece } from './markup.ts';

export function drawButtons({ buttons, columns }: ButtonsFigure): HTMLElement {
  const drawn = buttons.map(({ part, label, number, detail, primary }) =>
    piece(
      primary ? 'big-button primary' : 'big-button',
      { part },
      piece(
        'face',
        {},
        number !== undefined && piece('number', {}, `${number}`),
        piece('label', {}, label),
        detail !== undefined && piece('detail', {}, detail),
      ),
    ),
  );
  return piece('big-buttons', { vars: { columns } }, ...drawn);
}
