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
import { squareOfTarget } from '../board/picture.ts';
import { laid, moved, pieceOn, takenBack, triedTiles, type Desk } from './pieces.ts';
import type { Candidate, Position } from './places.ts';
import { pieceOfTarget } from '../play/view/rack.ts';
import { fittingStart, placesAt, sameStart, tryFrom, type Trial } from './composition.ts';

export const ARROWS: Readonly<Record<string, Square>> = {
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
};

/** The piece that a drag began on, whether on the rack or on the board. */
export function draggedPiece(desk: Desk, from: string | undefined): number | undefined {
  const square = squareOfTarget(from);
  return square ? pieceOn(desk, square) : pieceOfTarget(from);
}

/** A piece dropped anywhere but on an empty square or another's place goes back to the rack. */
export function dropped(desk: Desk, board: Board, piece: number, target: string | undefined): Desk {
  const square = squareOfTarget(target);
  if (square) return tileAt(board, square) ? desk : { ...laid(desk, piece, square), cursor: undefined };
  const other = pieceOfTarget(target);
  return other === undefined ? takenBack(desk, piece) : moved(desk, piece, other);
}

/** The first square from `start` on that has no tile, tried or played. */
function nextFree(desk: Desk, board: Board, start: Start): Start | undefined {
  let at = start;
  while (tileAt(board, at) || pieceOn(desk, at) !== undefined) at = { ...at, ...along(at, 1) };
  return isOnBoard(board, at) ? at : undefined;
}

export function tappedPiece(desk: Desk, board: Board, piece: number): Desk {
  if (desk.lifted === piece) return { ...desk, lifted: undefined };
  if (desk.lifted !== undefined) return moved(desk, desk.lifted, piece);
  if (desk.pieces[piece]?.at) return takenBack(desk, piece);
  const free = desk.cursor && nextFree(desk, board, desk.cursor);
  if (!free) return { ...desk, lifted: piece };
  const after = laid(desk, piece, free);
  return { ...after, cursor: nextFree(after, board, free) };
}

/** With no word typed. Tapping the cursor turns it down, and tapping it again puts it away. */
export function tappedSquare(desk: Desk, board: Board, square: Square): Desk {
  const { lifted, cursor } = desk;
  if (lifted !== undefined) return tileAt(board, square) ? desk : laid(desk, lifted, square);
  const piece = pieceOn(desk, square);
  if (piece !== undefined) return { ...takenBack(desk, piece), cursor: cursor && { ...cursor, ...square } };
  if (!cursor || !sameSquare(cursor, square)) return { ...desk, cursor: { ...square, across: true } };
  return { ...desk, cursor: cursor.across ? { ...cursor, across: false } : undefined };
}

export function picking(desk: Desk, { placement: { row, col, across } }: Candidate): Desk {
  return { ...desk, picked: { row, col, across }, cursor: undefined };
}

/**
 * With a word typed, the first tap shows it there and a second plays it. Where there is more than one way to lay it
 * from that square, the second tap shows the next way instead.
 */
export function tappedForWord(desk: Desk, position: Position, trial: Trial, square: Square): Desk | 'play' {
  const { picked, cursor } = desk;
  const here = placesAt(trial.places, square);
  const index = here.findIndex(({ placement }) => picked && sameStart(placement, picked));
  const next = here[(index + 1) % here.length];
  if (next) return index >= 0 && here.length === 1 ? 'play' : picking(desk, next);
  if (picked || !cursor || !sameSquare(cursor, square))
    return { ...desk, picked: undefined, cursor: fittingStart(position, square, trial.word) };
  const turned = { ...cursor, across: !cursor.across };
  return trial.play && !tryFrom(position, turned, trial.word).play ? 'play' : { ...desk, cursor: turned };
}

/** The shown place's twin, which runs the other way from the same square. */
export function otherWay({ places, play }: Trial): Candidate | undefined {
  return places.find(
    ({ placement }) => play && sameStart(placement, { ...play.placement, across: !play.placement.across }),
  );
}

function amongPlaces(desk: Desk, trial: Trial, key: string): Desk {
  const twin = otherWay(trial);
  if (twin && key === (twin.placement.across ? 'right' : 'down')) return picking(desk, twin);
  const step = key === 'shift-tab' || key === 'left' || key === 'up' ? -1 : 1;
  const index = trial.places.findIndex((place) => place === trial.play);
  const next = trial.places.at((index + step) % trial.places.length);
  return next ? picking(desk, next) : desk;
}

export function movedCursor(cursor: Start | undefined, board: Board, key: string): Start {
  if (!cursor) return { ...centreOf(board), across: true };
  const step = ARROWS[key];
  if (!step) return { ...cursor, across: !cursor.across };
  const next = { ...cursor, row: cursor.row + step.row, col: cursor.col + step.col };
  return isOnBoard(board, next) ? next : cursor;
}

export function pressed(desk: Desk, board: Board, trial: Trial, key: string): Desk {
  if (key === 'backspace') {
    const last = triedTiles(desk).at(-1);
    return last ? tappedSquare({ ...desk, lifted: undefined }, board, { row: last.row, col: last.col }) : desk;
  }
  const choosesPlace = trial.places.length > 0 && (!trial.cursor || !ARROWS[key]);
  if (choosesPlace && !(trial.cursor && key === 'tab')) return amongPlaces(desk, trial, key);
  return { ...desk, picked: undefined, cursor: movedCursor(trial.cursor, board, key) };
}
