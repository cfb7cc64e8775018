/** One seat's tiles as its player has them just now: in what order, and which are tried on the board or set aside. */
import * as v from 'valibot';
import { sameSquare, tileAt, type Board, type LaidTile, type Square } from '../../scrabble/board.ts';
import { asRackTiles, sortTiles, takeTiles } from '../../scrabble/rack.ts';
import { BLANK } from '../../scrabble/tiles.ts';

const SQUARE = { row: v.number(), col: v.number() };
const START = v.object({ ...SQUARE, across: v.boolean() });

const PIECE = v.object({
  tile: v.string(),
  at: v.optional(v.object(SQUARE)),
  /** The small letter that a blank on the board stands for. */
  letter: v.optional(v.string()),
  /** In the tray, to be exchanged. */
  traded: v.optional(v.boolean()),
});

export const DESK = v.object({
  seat: v.number(),
  pieces: v.array(PIECE),
  /** The piece that was tapped, and goes wherever the next tap is. */
  lifted: v.optional(v.number()),
  /** Where typed letters and tapped tiles go. */
  cursor: v.optional(START),
  /** Which of the typed word's places was chosen. */
  picked: v.optional(START),
});

export type Piece = v.InferOutput<typeof PIECE>;
export type Desk = v.InferOutput<typeof DESK>;

export function rackOf({ pieces }: Desk): string {
  return pieces.map(({ tile }) => tile).join('');
}

/** Every tile back on the rack, and nothing chosen. */
export function cleared({ seat, pieces }: Desk): Desk {
  return { seat, pieces: pieces.map(({ tile }) => ({ tile })) };
}

/** The pieces in the order of `tiles`, then those that it does not name. */
export function arranged(desk: Desk, tiles: string): Desk {
  const rest = [...desk.pieces];
  const named = [...tiles].flatMap((tile) => {
    const index = rest.findIndex((piece) => piece.tile === tile);
    return index < 0 ? [] : rest.splice(index, 1);
  });
  return { ...desk, pieces: [...named, ...rest], lifted: undefined };
}

/** Follows the game: the rack keeps its order, and a tried tile goes back only if its square has been taken. */
export function reconciled(desk: Desk | undefined, seat: number, rack: string, board: Board): Desk {
  if (!desk || sortTiles(rackOf(desk)) !== sortTiles(rack)) {
    return arranged({ seat, pieces: [...rack].map((tile) => ({ tile })) }, desk ? rackOf(desk) : '');
  }
  const pieces = desk.pieces.map((piece) => (piece.at && tileAt(board, piece.at) ? { tile: piece.tile } : piece));
  return { ...desk, pieces };
}

/** Never the same order again, where there is another. */
export function shuffled(desk: Desk, random: () => number): Desk {
  const pieces = desk.pieces
    .map((piece) => ({ piece, rank: random() }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ piece }) => piece);
  const same = rackOf({ ...desk, pieces }) === rackOf(desk);
  return { ...desk, pieces: same ? [...pieces.slice(1), ...pieces.slice(0, 1)] : pieces, lifted: undefined };
}

export function pieceOn({ pieces }: Desk, square: Square): number | undefined {
  const index = pieces.findIndex(({ at }) => at && sameSquare(at, square));
  return index < 0 ? undefined : index;
}

export function changed(desk: Desk, index: number, change: (piece: Piece) => Piece): Desk {
  return { ...desk, pieces: desk.pieces.map((piece, at) => (at === index ? change(piece) : piece)), lifted: undefined };
}

export function takenBack(desk: Desk, index: number): Desk {
  return changed(desk, index, ({ tile }) => ({ tile }));
}

/** Puts a piece on a square. One already tried there goes back to the rack. */
export function laid(desk: Desk, index: number, { row, col }: Square): Desk {
  const other = pieceOn(desk, { row, col });
  const freed = other === undefined || other === index ? desk : takenBack(desk, other);
  return changed(freed, index, ({ tile, letter }) => ({ tile, letter, at: { row, col } }));
}

/** Only these tiles tried on the board. A small letter takes a blank. */
export function laidOut(desk: Desk, tiles: readonly LaidTile[]): Desk {
  return tiles.reduce((so, { row, col, tile }) => {
    const wanted = asRackTiles(tile);
    const index = so.pieces.findIndex((piece) => piece.tile === wanted && !piece.at);
    return changed(so, index, () => ({ tile: wanted, at: { row, col }, letter: wanted === BLANK ? tile : undefined }));
  }, cleared(desk));
}

/** Puts a piece back on the rack at another's position. */
export function moved(desk: Desk, index: number, to: number): Desk {
  const pieces = [...takenBack(desk, index).pieces];
  pieces.splice(to, 0, ...pieces.splice(index, 1));
  return { ...desk, pieces, lifted: undefined };
}

/** In reading order. A blank that has no letter yet is `?`. */
export function triedTiles({ pieces }: Desk): LaidTile[] {
  return pieces
    .flatMap(({ at, tile, letter }) => (at ? [{ ...at, tile: letter ?? tile }] : []))
    .toSorted((a, b) => a.row - b.row || a.col - b.col);
}

/** The blank that is on the board and still needs its letter. */
export function unnamedBlank({ pieces }: Desk): number | undefined {
  const index = pieces.findIndex(({ tile, at, letter }) => tile === BLANK && at && letter === undefined);
  return index < 0 ? undefined : index;
}

/** Adds typed tiles to the tray, and gives those of them that the rack does not hold. */
export function withTraded(desk: Desk, tiles: string): { desk: Desk; ignored: string } {
  const pieces = [...desk.pieces];
  const { missing } = takeTiles(rackOf({ ...desk, pieces: pieces.filter(({ traded }) => !traded) }), tiles);
  for (const tile of tiles) {
    const index = pieces.findIndex((piece) => piece.tile === tile && !piece.traded);
    if (index >= 0) pieces[index] = { tile, traded: true };
  }
  return { desk: { ...desk, pieces }, ignored: missing };
}
