import { squareName } from './board.ts';
import type { PlacementFault } from './placement.ts';

/** The square at fault and the reason, as a sentence. */
export function describePlacementFault(fault: PlacementFault): string {
  const square = squareName(fault.square);
  switch (fault.fault) {
    case 'offBoard':
      return `${square} is off the board.`;
    case 'occupied':
      return `${square} holds ${fault.holds}, not ${fault.wanted}.`;
    case 'nothingThere':
      return `${square} is empty, so it needs a letter, not a dot.`;
    case 'nothingNew':
      return `The tiles from ${square} are all on the board already.`;
    case 'oneLetter':
      return `One tile on ${square} is not a word; the first play needs two.`;
    case 'missesCentre':
      return `The first word must cover the centre, ${square}.`;
    case 'detached':
      return `The word at ${square} touches no other tile.`;
  }
}
