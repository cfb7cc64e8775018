/** A play in the making, apart from the typed line: where it is aimed, and which tiles are tried or set aside. */
import * as v from 'valibot';
import { sameSquare, tileAt, type Board, type LaidTile, type Square } from '../../scrabble/board.ts';
import { PLACEMENT } from '../../scrabble/events.ts';
import { laidTiles, type Placement } from '../../scrabble/placement.ts';
import { asRackTiles, sortTiles, takeTiles } from '../../scrabble/rack.ts';
import { BLANK } from '../../scrabble/tiles.ts';

const SQUARE = { row: v.number(), col: v.number() };
const START = { ...SQUARE, across: v.boolean() };

const PIECE = v.object({
  tile: v.string(),
  at: v.optional(v.object(SQUARE)),
  /** The small letter that a blank on the board stands for. */
  letter: v.optional(v.string()),
  /** In the tray, to be exchanged. */
  traded: v.optional(v.boolean()),
});

/** Numbered plays to choose from. `pick` is the one previewed, which Enter plays. */
export const OFFERS = v.object({
  title: v.string(),
  plays: v.array(PLACEMENT),
  pick: v.optional(v.number()),
  /** Where they are a rack's best: what each is worth, and the tiles of an exchange that beats them all. */
  worths: v.optional(v.array(v.object({ leave: v.string(), equity: v.number() }))),
  exchange: v.optional(v.string()),
});

/** Part of the stored places: add to it, and change nothing. */
export const ARRANGEMENT = v.object({
  /** The rack in its player's order. The scorekeeper has none. */
  pieces: v.optional(v.array(PIECE), []),
  /** The piece that was tapped, and goes wherever the next tap is. */
  lifted: v.optional(v.number()),
  /** Where typed letters and tapped tiles go. */
  cursor: v.optional(v.object(START)),
  /** Which of the typed word's places was chosen. */
  picked: v.optional(v.object({ ...START, tiles: v.optional(v.string()) })),
  offers: v.optional(OFFERS),
});

export type Piece = v.InferOutput<typeof PIECE>;

export interface Arrangement extends v.InferOutput<typeof ARRANGEMENT> {
  /** The square under the mouse. Like `drag`, it is not stored. */
  readonly hover?: Square | undefined;
  /** The piece being dragged, and the target that it is over. */
  readonly drag?: { readonly piece: number; readonly over: string | undefined } | undefined;
}

export function rackOf({ pieces }: Arrangement): string {
  return pieces.map(({ tile }) => tile).join('');
}

/** Every tile back on the rack, and nothing chosen. */
export function cleared({ pieces }: Arrangement): Arrangement {
  return { pieces: pieces.map(({ tile }) => ({ tile })) };
}

/** The pieces in the order of `tiles`, then those that it does not name. */
export function inOrder(now: Arrangement, tiles: string): Arrangement {
  const rest = [...now.pieces];
  const named = [...tiles].flatMap((tile) => {
    const index = rest.findIndex((piece) => piece.tile === tile);
    return index < 0 ? [] : rest.splice(index, 1);
  });
  return { ...now, pieces: [...named, ...rest], lifted: undefined };
}

function fits(placement: Placement, board: Board): boolean {
  return laidTiles(placement).every((square) => !tileAt(board, square));
}

/** Follows the game: the rack keeps its order, and a tried tile goes back only if its square has been taken. */
export function reconciled(now: Arrangement | undefined, rack: string, board: Board): Arrangement {
  if (!now || sortTiles(rackOf(now)) !== sortTiles(rack)) {
    return inOrder({ pieces: [...rack].map((tile) => ({ tile })) }, now ? rackOf(now) : '');
  }
  const pieces = now.pieces.map((piece) => (piece.at && tileAt(board, piece.at) ? { tile: piece.tile } : piece));
  return { ...now, pieces, offers: now.offers?.plays.every((play) => fits(play, board)) ? now.offers : undefined };
}

/** Never the same order again, where there is another. */
export function shuffled(now: Arrangement, random: () => number): Arrangement {
  const pieces = now.pieces
    .map((piece) => ({ piece, rank: random() }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ piece }) => piece);
  const same = rackOf({ ...now, pieces }) === rackOf(now);
  return { ...now, pieces: same ? [...pieces.slice(1), ...pieces.slice(0, 1)] : pieces, lifted: undefined };
}

export function pieceOn({ pieces }: Arrangement, square: Square): number | undefined {
  const index = pieces.findIndex(({ at }) => at && sameSquare(at, square));
  return index < 0 ? undefined : index;
}

export function changed(now: Arrangement, index: number, change: (piece: Piece) => Piece): Arrangement {
  return { ...now, pieces: now.pieces.map((piece, at) => (at === index ? change(piece) : piece)), lifted: undefined };
}

export function takenBack(now: Arrangement, index: number): Arrangement {
  return changed(now, index, ({ tile }) => ({ tile }));
}

/** Puts a piece on a square. One already tried there goes back to the rack. */
export function laid(now: Arrangement, index: number, { row, col }: Square): Arrangement {
  const other = pieceOn(now, { row, col });
  const freed = other === undefined || other === index ? now : takenBack(now, other);
  return changed(freed, index, ({ tile, letter }) => ({ tile, letter, at: { row, col } }));
}

/** Only these tiles tried on the board. A small letter takes a blank. */
export function laidOut(now: Arrangement, tiles: readonly LaidTile[]): Arrangement {
  return tiles.reduce((so, { row, col, tile }) => {
    const wanted = asRackTiles(tile);
    const index = so.pieces.findIndex((piece) => piece.tile === wanted && !piece.at);
    return changed(so, index, () => ({ tile: wanted, at: { row, col }, letter: wanted === BLANK ? tile : undefined }));
  }, cleared(now));
}

/** Puts a piece back on the rack at another's position. */
export function moved(now: Arrangement, index: number, to: number): Arrangement {
  const pieces = [...takenBack(now, index).pieces];
  pieces.splice(to, 0, ...pieces.splice(index, 1));
  return { ...now, pieces, lifted: undefined };
}

/** In reading order. A blank that has no letter yet is `?`. */
export function triedTiles({ pieces }: Arrangement): LaidTile[] {
  return pieces
    .flatMap(({ at, tile, letter }) => (at ? [{ ...at, tile: letter ?? tile }] : []))
    .toSorted((a, b) => a.row - b.row || a.col - b.col);
}

/** The blank that is on the board and still needs its letter. */
export function unnamedBlank({ pieces }: Arrangement): number | undefined {
  const index = pieces.findIndex(({ tile, at, letter }) => tile === BLANK && at && letter === undefined);
  return index < 0 ? undefined : index;
}

/** Adds typed tiles to the tray, and gives those of them that the rack does not hold. */
export function withTraded(now: Arrangement, tiles: string): { arrangement: Arrangement; ignored: string } {
  const pieces = [...now.pieces];
  const { missing } = takeTiles(rackOf({ ...now, pieces: pieces.filter(({ traded }) => !traded) }), tiles);
  for (const tile of tiles) {
    const index = pieces.findIndex((piece) => piece.tile === tile && !piece.traded);
    if (index >= 0) pieces[index] = { tile, traded: true };
  }
  return { arrangement: { ...now, pieces }, ignored: missing };
}
