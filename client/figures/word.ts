import type { WordFigure } from '../../server/protocol/figures.ts';
import { piece, type Box } from './markup.ts';
import { drawTile } from './tiles.ts';

const NAMES = { '.': '', d: 'DL', t: 'TL', D: 'DW', T: 'TW' };
const LARGEST_SQUARE_PX = 64;
/** The share of a square's width that its premium's name adds to its height. */
const NAME_SHARE = 0.26;

export function drawWord({ rows, chosen, total, note, warns, keys }: WordFigure, box: Box): HTMLElement {
  const tilesPx = box.heightPx - box.rowPx * ((total === undefined ? 0 : 2) + (keys ? 3 : 0));
  const across = box.widthPx / Math.max(...rows.map((row) => row.length));
  const squarePx = Math.floor(Math.min(across, (tilesPx / rows.length - 2) / (1 + NAME_SHARE), LARGEST_SQUARE_PX));
  const tileRows = rows.map((row) =>
    piece(
      'word-row',
      {},
      ...row.map(([letter, points, square, at]) =>
        piece(
          `word-square on-${NAMES[square]}${at === chosen ? ' chosen' : ''}`,
          { part: chosen === undefined ? undefined : `tile ${at}` },
          drawTile(letter, points),
          piece('word-premium', {}, NAMES[square]),
        ),
      ),
    ),
  );
  const drawnKeys = keys?.map(({ part, label, detail, square = '.', on }) =>
    piece(`word-key on-${NAMES[square]}${on ? ' set' : ''}`, { part }, piece('', {}, label), piece('', {}, detail)),
  );
  return piece(
    'word',
    { vars: { square: `${squarePx}px`, size: `${squarePx - 6}px` } },
    total !== undefined &&
      piece(
        'word-score',
        {},
        piece(warns ? 'word-note warning' : 'word-note', {}, note),
        piece('word-total', {}, `${total}`),
      ),
    ...tileRows,
    drawnKeys && piece('word-keys', {}, ...drawnKeys),
  );
}
