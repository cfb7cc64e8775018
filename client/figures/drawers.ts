import type { Figure } from '../../server/protocol/figures.ts';
import { drawBoard } from './board.ts';
import { drawButtons } from './buttons.ts';
import { drawChances } from './chances.ts';
import { drawClock } from './clock.ts';
import type { Box } from './markup.ts';
import { drawEntry, drawHoneycomb, drawSlots } from './puzzles.ts';
import { drawTiles } from './tiles.ts';
import { drawTotals } from './totals.ts';
import { drawWord } from './word.ts';
import type { Zoom } from './zoom.ts';

/** Draws a figure afresh. What it returns fills the box. */
export function drawFigure(figure: Figure, box: Box, zoom: Zoom): HTMLElement {
  switch (figure.kind) {
    case 'board':
      return drawBoard(figure, box, zoom);
    case 'tiles':
      return drawTiles(figure, box);
    case 'honeycomb':
      return drawHoneycomb(figure, box);
    case 'entry':
      return drawEntry(figure);
    case 'slots':
      return drawSlots(figure, box);
    case 'buttons':
      return drawButtons(figure);
    case 'totals':
      return drawTotals(figure, box);
    case 'word':
      return drawWord(figure, box);
    case 'chances':
      return drawChances(figure);
    case 'clock':
      return drawClock(figure, box);
  }
}
