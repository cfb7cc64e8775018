import {
  along,
  centreOf,
  EMPTY,
  isEmptyBoard,
  isOnBoard,
  sameSquare,
  squareName,
  startName,
  tileAt,
  withTiles,
  type Board,
  type LaidTile,
  type Square,
  type Start,
} from './board.ts';

/** A play in its one normal form: the whole main word from its first square, with `.` for each tile already there. */
export interface Placement extends Start {
  readonly tiles: string;
}

export type PlacementFault =
  /** `square` is the first that is not on the board. */
  | { readonly fault: 'offBoard'; readonly square: Square }
  | { readonly fault: 'occupied'; readonly square: Square; readonly holds: string; readonly wanted: string }
  /** A dot stands where no tile is. */
  | { readonly fault: 'nothingThere'; readonly square: Square }
  | { readonly fault: 'nothingNew'; readonly square: Square }
  | { readonly fault: 'oneLetter'; readonly square: Square }
  /** `square` is the centre. */
  | { readonly fault: 'missesCentre'; readonly square: Square }
  | { readonly fault: 'detached'; readonly square: Square };

export function laidTiles(placement: Placement): LaidTile[] {
  return [...placement.tiles].flatMap((tile, index) => (tile === EMPTY ? [] : [{ ...along(placement, index), tile }]));
}

/** The unbroken run of tiles through a square, which must hold one. */
export function runThrough(board: Board, square: Square, across: boolean): Start & { readonly tiles: string } {
  const through = { ...square, across };
  let back = 0;
  while (tileAt(board, along(through, back - 1))) back--;
  const start = { ...along(through, back), across };
  let tiles = '';
  for (let tile = tileAt(board, start); tile; tile = tileAt(board, along(start, tiles.length))) tiles += tile;
  return { ...start, tiles };
}

function touches(board: Board, { row, col }: Square): boolean {
  return [-1, 1].some((step) => tileAt(board, { row: row + step, col }) ?? tileAt(board, { row, col: col + step }));
}

/**
 * Checks letters laid from a start, and brings them to normal form. Tiles already on the board may be spelled out, in
 * either case, or written as dots, and those at either end may be left out. Neither the rack nor a word list is looked at.
 */
export function place(board: Board, start: Start, letters: string): Placement | PlacementFault {
  const laid: LaidTile[] = [];
  for (const [index, tile] of [...letters].entries()) {
    const square = along(start, index);
    if (!isOnBoard(board, square)) return { fault: 'offBoard', square };
    const holds = tileAt(board, square)?.toUpperCase();
    const wanted = tile.toUpperCase();
    if (holds === undefined && tile === EMPTY) return { fault: 'nothingThere', square };
    if (holds === undefined) laid.push({ ...square, tile });
    else if (tile !== EMPTY && holds !== wanted) return { fault: 'occupied', square, holds, wanted };
  }
  const [first] = laid;
  const origin = along(start, 0);
  if (!first) return { fault: 'nothingNew', square: origin };

  const after = withTiles(board, laid);
  let word = runThrough(after, first, start.across);
  // One tile may have been described along the wrong line.
  if (word.tiles.length === 1) word = runThrough(after, first, !start.across);
  if (isEmptyBoard(board)) {
    const centre = centreOf(board);
    if (!laid.some((tile) => sameSquare(tile, centre))) return { fault: 'missesCentre', square: centre };
    if (word.tiles.length === 1) return { fault: 'oneLetter', square: origin };
  } else if (!laid.some((tile) => touches(board, tile))) {
    return { fault: 'detached', square: origin };
  }
  const tiles = [...word.tiles].map((tile, index) => (tileAt(board, along(word, index)) ? EMPTY : tile)).join('');
  return { ...word, tiles };
}

/** A quick test that rules out most starts, since a screen asks for a word's places on every key. */
function isWithinReach(board: Board, start: Start, length: number): boolean {
  for (let index = 0; index < length; index++) if (touches(board, along(start, index))) return true;
  return false;
}

/** Every place where these letters are the whole main word of a play. */
export function placesFor(board: Board, letters: string): Placement[] {
  const places: Placement[] = [];
  const isFirst = isEmptyBoard(board);
  for (const across of [true, false]) {
    for (let line = 0; line < board.length; line++) {
      for (let offset = 0; offset + letters.length <= board.length; offset++) {
        const start = across ? { row: line, col: offset, across } : { row: offset, col: line, across };
        if (tileAt(board, along(start, -1)) ?? tileAt(board, along(start, letters.length))) continue;
        if (!isFirst && !isWithinReach(board, start, letters.length)) continue;
        const placement = place(board, start, letters);
        if (!('fault' in placement) && placement.tiles.length === letters.length) places.push(placement);
      }
    }
  }
  return places;
}

/** The main word with the board's tiles filled in, blanks as small letters. */
export function spelledOut(board: Board, placement: Placement): string {
  return [...placement.tiles]
    .map((tile, index) => (tile === EMPTY ? tileAt(board, along(placement, index)) : tile))
    .join('');
}

/** `8H QUiZ`. */
export function placementName(board: Board, placement: Placement): string {
  return `${startName(placement)} ${spelledOut(board, placement)}`;
}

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
