import type { GameView } from '../../../services/tables/view-contract.ts';
import type { Frame } from '../../../terminal/screen.ts';
import { hasSide } from '../../board/arrange.ts';

export interface Room {
  /** The rows left over by the smallest board, counting the one kept for messages. */
  readonly spareRows: number;
  /** There is a place beside or below the board for news and chat. */
  readonly hasPanel: boolean;
}

/** The scores, a rack and a status line, and then enough to hold a few sentences. */
const MIN_SPARE_ROWS_FOR_PANEL = 14;

export function roomFor({ board }: GameView, { cols, rows }: Frame): Room {
  const spareRows = rows - board.length;
  return { spareRows, hasPanel: hasSide(board.length, cols) || spareRows >= MIN_SPARE_ROWS_FOR_PANEL };
}
