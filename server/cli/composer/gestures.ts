/** What taps, drags and arrow keys do to the tiles and the cursor while a play is being made. */
import {
  along,
  centreOf,
  isOnBoard,
  sameSquare,
  tileAt,
  type Board,
  type Square,
  type Start,
} from '../../scrabble/board.ts';
import { laidTiles } from '../../scrabble/placement.ts';
import { squareOfTarget } from '../board/picture.ts';
import { laid, moved, pieceOn, takenBack, triedTiles, type Arrangement } from './arrangement.ts';
import { fittingStart, isPicked, placesAt, sameStart, tryFrom, type Composition } from './composition.ts';
import type { Candidate, Position } from './places.ts';

export const ARROWS: Readonly<Record<string, Square>> = {
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
};

export const TRAY_TARGET = 'tray';

/** The piece that a pointer event's target names, on the rack or in the tray. */
export function pieceOfTarget(target: string | undefined): number | undefined {
  const index = /^(?:rack|tray) (\d)$/.exec(target ?? '')?.[1];
  return index === undefined ? undefined : Number(index);
}

/** The piece that a drag began on, whether on the rack or on the board. */
export function draggedPiece(now: Arrangement, from: string | undefined): number | undefined {
  const square = squareOfTarget(from);
  return square ? pieceOn(now, square) : pieceOfTarget(from);
}

/** A piece dropped anywhere but on an empty square or another's place goes back to the rack. */
export function dropped(now: Arrangement, board: Board, piece: number, target: string | undefined): Arrangement {
  const square = squareOfTarget(target);
  if (square) return tileAt(board, square) ? now : { ...laid(now, piece, square), cursor: undefined };
  const other = pieceOfTarget(target);
  return other === undefined ? takenBack(now, piece) : moved(now, piece, other);
}

/** The first square from `start` on that has no tile, tried or played. */
function nextFree(now: Arrangement, board: Board, start: Start): Start | undefined {
  let at = start;
  while (tileAt(board, at) || pieceOn(now, at) !== undefined) at = { ...at, ...along(at, 1) };
  return isOnBoard(board, at) ? at : undefined;
}

function laidAt(now: Arrangement, board: Board, piece: number, start: Start): Arrangement {
  const after = laid(now, piece, start);
  return { ...after, cursor: nextFree(after, board, start) };
}

export function tappedPiece(now: Arrangement, board: Board, piece: number): Arrangement {
  if (now.lifted === piece) return { ...now, lifted: undefined };
  if (now.lifted !== undefined) return moved(now, now.lifted, piece);
  if (now.pieces[piece]?.at) return takenBack(now, piece);
  const free = now.cursor && nextFree(now, board, now.cursor);
  return free ? laidAt(now, board, piece, free) : { ...now, lifted: piece };
}

/** After a first tile has gone to the cursor, the next square along sets the way. Any other is where it was meant to go. */
function afterFirstTile(now: Arrangement, board: Board, first: Square, square: Square): Arrangement {
  const cursor = [true, false]
    .map((across) => nextFree(now, board, { ...first, across }))
    .find((next) => next && sameSquare(next, square));
  return cursor ? { ...now, cursor } : laidAt(now, board, pieceOn(now, first) ?? 0, { ...square, across: true });
}

/** With no word typed. Tapping the cursor turns it down, and tapping it again puts it away. */
export function tappedSquare(now: Arrangement, board: Board, square: Square): Arrangement {
  const { lifted, cursor } = now;
  if (lifted !== undefined) return tileAt(board, square) ? now : laid(now, lifted, square);
  const piece = pieceOn(now, square);
  if (piece !== undefined) return { ...takenBack(now, piece), cursor: cursor && { ...cursor, ...square } };
  const [first, second] = triedTiles(now);
  if (cursor && first && !second && !tileAt(board, square)) return afterFirstTile(now, board, first, square);
  if (!cursor || !sameSquare(cursor, square)) return { ...now, cursor: { ...square, across: true } };
  return { ...now, cursor: cursor.across ? { ...cursor, across: false } : undefined };
}

export function picking(now: Arrangement, { places, among }: Composition, place: Candidate): Arrangement {
  if (among === 'offers' && now.offers) return { ...now, offers: { ...now.offers, pick: places.indexOf(place) } };
  return { ...now, picked: place.placement, cursor: among === 'readings' ? now.cursor : undefined };
}

/** The first tap on a place shows it, and a second plays it. Where a square has several, it shows the next instead. */
export function tappedPlace(now: Arrangement, shown: Composition, here: readonly Candidate[]): Arrangement | 'play' {
  const index = here.findIndex((place) => (shown.among === 'offers' ? place === shown.play : isPicked(now, place)));
  const next = here[(index + 1) % here.length];
  if (!next) return now;
  // Advice opens with its first play shown, so a tap on that is no second tap.
  return index >= 0 && here.length === 1 && !now.offers?.worths ? 'play' : picking(now, shown, next);
}

/** With a word typed, or plays on offer. */
export function tappedForWord(
  now: Arrangement,
  position: Position,
  shown: Composition,
  square: Square,
): Arrangement | 'play' {
  const { cursor } = now;
  const { places, among, word } = shown;
  const here = among === 'readings' ? [] : placesAt(places, square);
  if (here.length > 0) return tappedPlace(now, shown, here);
  if (among === 'offers') {
    const covering = places.filter(({ placement }) => laidTiles(placement).some((tile) => sameSquare(tile, square)));
    const after = tappedPlace(now, shown, covering);
    return after === 'play' ? now : after;
  }
  const aimed = { ...now, picked: undefined, offers: undefined };
  if (!cursor || !sameSquare(cursor, square)) return { ...aimed, cursor: fittingStart(position, square, word) };
  const turned = { ...cursor, across: !cursor.across };
  // At a real board the word may be one square out, and a tap that was meant to turn it must not score it.
  const isOnlyWay = position.rack !== undefined && shown.play && !tryFrom(position, turned, word).play;
  return isOnlyWay ? 'play' : { ...aimed, cursor: turned };
}

/** The shown place's twin, which runs the other way from the same square. */
export function otherWay({ places, play, among }: Composition): Candidate | undefined {
  if (!play || among) return undefined;
  return places.find(({ placement }) => sameStart(placement, { ...play.placement, across: !play.placement.across }));
}

function amongPlaces(now: Arrangement, shown: Composition, key: string): Arrangement {
  const twin = otherWay(shown);
  if (twin && key === (twin.placement.across ? 'right' : 'down')) return picking(now, shown, twin);
  const step = key === 'shift-tab' || key === 'left' || key === 'up' ? -1 : 1;
  const index = shown.places.findIndex((place) => place === shown.play);
  const next = shown.places.at((index + step) % shown.places.length);
  return next ? picking(now, shown, next) : now;
}

/** An arrow moves the cursor, and any other key turns it. */
export function movedCursor(cursor: Start | undefined, board: Board, key: string): Start {
  if (!cursor) return { ...centreOf(board), across: true };
  const step = ARROWS[key];
  if (!step) return { ...cursor, across: !cursor.across };
  const next = { ...cursor, row: cursor.row + step.row, col: cursor.col + step.col };
  return isOnBoard(board, next) ? next : cursor;
}

export function pressed(now: Arrangement, board: Board, shown: Composition, key: string): Arrangement {
  if (key === 'backspace') {
    const last = triedTiles(now).at(-1);
    return last ? tappedSquare({ ...now, lifted: undefined }, board, { row: last.row, col: last.col }) : now;
  }
  const movesCursor = shown.cursor && (key in ARROWS || (key === 'tab' && shown.among !== 'readings'));
  if (shown.places.length > 0 && !movesCursor) return amongPlaces(now, shown, key);
  return { ...now, picked: undefined, offers: undefined, cursor: movedCursor(shown.cursor, board, key) };
}
