import type { TileFace, TilesFigure } from '../../server/protocol/figures.ts';
import { writtenOut } from '../../server/text/digraphs.ts';
import { piece, type Box } from './markup.ts';

/** No tray is drawn where it would make the tiles smaller than this. */
const FINGER_PX = 44;
const LARGEST_TILE_PX = 72;
/** The share of a tile's size that a note under it takes. */
const NOTE_SHARE = 0.3;

/** A wooden tile, `--size` wide. A small letter is a blank that stands for it, and `?` one that does not yet. */
export function drawTile(letter: string, points: number | undefined, look = ''): HTMLElement {
  const capital = letter.toUpperCase();
  const isBlank = letter === '?' || capital !== letter;
  return piece(
    `tile ${look}${isBlank ? ' blank' : ''}${(points ?? 0) > 9 ? ' long' : ''}`,
    {},
    piece(writtenOut(letter).length > 1 ? 'letter pair' : 'letter', {}, letter === '?' ? '' : capital),
    !isBlank && points !== undefined && piece('points', {}, String(points)),
  );
}

function drawSlot({ letter, points, look, part, drags, note }: TileFace): HTMLElement {
  const face = look === 'away' ? piece('tile-gap') : drawTile(letter, points, look);
  return piece('slot', { part, drags }, face, note !== undefined && piece('note', {}, note));
}

export function drawTiles(figure: TilesFigure, { widthPx, heightPx }: Box): HTMLElement {
  const { tiles, columns, rows = Math.max(1, Math.ceil(tiles.length / columns)), tray, well } = figure;
  const hasTray = tray !== undefined && (rows > 1 || widthPx / (columns + 1) >= FINGER_PX);
  const count = columns + (hasTray && rows === 1 ? 1 : 0);
  const rowPx = heightPx / rows;
  const slotPx = Math.min(widthPx / count, Math.max(rowPx, FINGER_PX + 4), LARGEST_TILE_PX);
  const noted = tiles.some(({ note }) => note !== undefined);
  const sizePx = Math.floor(Math.min(slotPx - 3, (rowPx - 2) / (noted ? 1 + NOTE_SHARE : 1)));
  const vars = { columns: count, rows, slot: `${slotPx}px`, 'slot-height': `${rowPx}px`, size: `${sizePx}px` };
  return piece(
    'tile-rows',
    { vars },
    well && piece('well', { part: well.part }, tiles.length === 0 && well.label),
    ...tiles.map(drawSlot),
    hasTray && tray !== 'shut' && piece('slot tray', { part: tray.part }, piece('tile-gap', {}, tray.label)),
  );
}
