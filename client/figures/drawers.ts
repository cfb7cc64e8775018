import type { Figure } from '../../server/protocol/figures.ts';
import { drawButtons } from './buttons.ts';
import type { Box } from './markup.ts';

/** Draws a figure afresh. What it returns fills the box. */
export function drawFigure(figure: Figure, _box: Box): HTMLElement {
  switch (figure.kind) {
    case 'buttons':
      return drawButtons(figure);
  }
}
