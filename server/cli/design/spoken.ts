/** A design in words, for a screen reader or a pipe. */
import { centreOf, squareName } from '../../scrabble/board.ts';
import { BLANK_LINE, info, menu, type Line } from '../../terminal/text.ts';
import type { Page } from '../shell/program.ts';
import { standing } from './controls.ts';
import { outlineOf, titleOf } from './document.ts';
import { BRUSH_NAMES, BRUSHES, squaresWith, symmetryName } from './painting.ts';
import { blankIndex, type DesignState } from './state.ts';
import { describeTile } from './tiles.ts';

export function spokenSummary({ draft: { design }, tools }: DesignState): Line[] {
  const how =
    tools.screen === 'board'
      ? `Brush: ${BRUSH_NAMES[tools.brush].long}. Mirror: ${symmetryName(tools.symmetry)}.`
      : 'Type a letter to hear its points and count.';
  return [info(`Design: ${titleOf(design)}, ${outlineOf(design)}. ${how} /describe lists it all.`), standing(design)];
}

export function description({ draft: { design } }: DesignState): Page {
  const squares = BRUSHES.filter((brush) => brush !== '.').map((brush): Line => {
    const names = squaresWith(design.premiums, brush).map(squareName);
    return [...menu(`${BRUSH_NAMES[brush].long}: `), ...info(`${names.join(', ') || 'none'}.`)];
  });
  const tiles = Array.from({ length: blankIndex(design.tiles) + 1 }, (_, letter) =>
    info(`${describeTile(design.tiles, letter)}.`),
  );
  const outline = info(`${outlineOf(design)}. The first word covers ${squareName(centreOf(design.premiums))}.`);
  return { title: titleOf(design), lines: [outline, ...squares, BLANK_LINE, ...tiles] };
}
