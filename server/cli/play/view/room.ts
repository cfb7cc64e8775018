import type { GameView } from '../../../services/tables/view-contract.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { hasSide, spareRows } from '../../board/arrange.ts';

/** The scores, a rack and a status line, and then enough to hold a few sentences. */
const MIN_SPARE_ROWS_FOR_PANEL = 14;

/** Whether there is a place beside or below the board for news and chat. */
export function hasPanel({ board }: GameView, frame: Frame): boolean {
  return hasSide(board.length, frame) || spareRows(board.length, frame) >= MIN_SPARE_ROWS_FOR_PANEL;
}
