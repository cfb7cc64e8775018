import { squarePart, type BoardFigure } from '../../server/protocol/figures.ts';
import { piece, type Box } from './markup.ts';
import { drawTile } from './tiles.ts';
import { WHOLE_BOARD, type Lens, type Zoom } from './zoom.ts';

export const PREMIUMS: Readonly<Record<string, string>> = { d: 'dl', t: 'tl', D: 'dw', T: 'tw' };

/** The margin for the coordinates: a share of a square, and no less than they can be read in. */
const MARGIN = { share: 0.55, leastPx: 13 };

function drawSquares(board: BoardFigure): HTMLElement[] {
  const { premiums, tiles, points, last = [], cursor, refused, drags } = board;
  const size = tiles.length;
  const [pending, spots, specials] = [new Map(board.pending), new Map(board.spots), new Map(board.specials)];
  const centre = Math.floor(size / 2) * (size + 1);
  const tile = (letter: string, look: string): HTMLElement => drawTile(letter, points[letter], look);
  return Array.from({ length: size * size }, (_, index) => {
    const [row, col] = [Math.floor(index / size), index % size];
    const premium = PREMIUMS[premiums[row]?.charAt(col) ?? ''] ?? '';
    const played = tiles[row]?.charAt(col).replace('.', '');
    const [tried, spot, special] = [pending.get(index), spots.get(index), specials.get(index)];
    const isStar = index === centre && drags !== 'all';
    let content: HTMLElement | string = isStar ? piece('star') : premium.toUpperCase();
    if (tried) content = tile(tried, refused ? 'refused' : 'pending');
    else if (played) content = tile(played, last.includes(index) ? 'last' : '');
    else if (spot) content = piece(spot.length > 2 ? 'spot long' : 'spot', {}, spot);
    return piece(
      `square ${premium}${played ? ' taken' : ''}`,
      { part: squarePart(row, col), drags: drags === 'all' || (drags === 'pending' && tried !== undefined) },
      content,
      special !== undefined && piece('special', {}, special),
      cursor?.[0] === index && piece(`cursor ${cursor[1]}`),
    );
  });
}

function drawCoordinates({ tiles, pending = [], cursor }: BoardFigure): HTMLElement[] {
  const size = tiles.length;
  const [focus = -1] = pending[0] ?? cursor ?? [];
  const strip = (side: string, lit: number, nameOf: (line: number) => string): HTMLElement => {
    const names = tiles.map((_, line) => piece(line === lit ? 'lit' : '', {}, nameOf(line)));
    return piece(`coordinates ${side}`, {}, piece('', {}, ...names));
  };
  return [
    strip('columns', focus % size, (col) => String.fromCharCode(65 + col)),
    strip('rows', Math.floor(focus / size), (row) => String(row + 1)),
  ];
}

/** In the corner farthest from the work. */
function drawWayOut({ tiles, pending = [], cursor }: BoardFigure, lens: Lens): HTMLElement {
  const size = tiles.length;
  const [focus = 0] = cursor ?? pending[0] ?? [];
  const isFar = (line: number, edge: number): boolean => line + 0.5 - edge > size / lens.scale / 2;
  const corner = `${isFar(Math.floor(focus / size), lens.row) ? 'top' : ''} ${isFar(focus % size, lens.col) ? 'left' : ''}`;
  return piece(`way-out ${corner}`, { part: WHOLE_BOARD }, 'Whole board');
}

export function drawBoard(board: BoardFigure, { widthPx, heightPx }: Box, zoom: Zoom): HTMLElement {
  const size = board.tiles.length;
  const sidePx = Math.min(widthPx, heightPx);
  const fittingPx = Math.min(sidePx / (size + MARGIN.share), (sidePx - MARGIN.leastPx) / size);
  // Whole device pixels keep every line between squares equally thick.
  const squarePx = Math.floor(fittingPx * devicePixelRatio) / devicePixelRatio;
  const marginPx = Math.floor(
    Math.min(sidePx - size * squarePx, Math.max(MARGIN.leastPx + 2, MARGIN.share * squarePx)),
  );
  const lens = zoom.follow(board, squarePx, matchMedia('(pointer: coarse)').matches);
  const vars = {
    count: size,
    square: `${squarePx}px`,
    margin: `${marginPx}px`,
    inset: `${Math.floor((widthPx - marginPx - size * squarePx) / 2)}px`,
    scale: lens.scale,
    'lens-row': lens.row,
    'lens-col': lens.col,
  };
  return piece(
    lens.scale > 1 ? 'board zoomed' : 'board',
    { vars },
    ...drawCoordinates(board),
    piece('window', {}, piece('squares', {}, ...drawSquares(board))),
    lens.scale > 1 && drawWayOut(board, lens),
  );
}
