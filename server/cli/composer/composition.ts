/** The play that the typed line and the tried tiles amount to. What it shows is exactly what Enter plays. */
import {
  along,
  EMPTY,
  isOnBoard,
  sameSquare,
  squareName,
  tileAt,
  type LaidTile,
  type Square,
  type Start,
} from '../../scrabble/board.ts';
import { describePlacementFault } from '../../scrabble/placement-messages.ts';
import { laidTiles, place, type Placement, type PlacementFault } from '../../scrabble/placement.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { parseTypedPlay, placeFromTap, strewnTiles } from './typed-play.ts';
import { triedTiles, type Desk } from './pieces.ts';
import { fromRack, placesOf, type Candidate, type Position } from './places.ts';

export interface Trial {
  /** The typed word, while its square is still to be chosen on the board. */
  readonly word: string;
  readonly tiles: readonly LaidTile[];
  readonly play?: Candidate | undefined;
  /** Why there is no play yet. */
  readonly problem?: string | undefined;
  /** In Casual, everywhere that `word` can go. */
  readonly places: readonly Candidate[];
  readonly cursor?: Start | undefined;
}

const NOTHING: Trial = { word: '', tiles: [], places: [] };

/** Letters as they are typed, with `*` after each blank. */
export function lineOf(letters: string): string {
  return letters.replaceAll(/[a-z]/g, '$&*').toUpperCase();
}

export function sameStart(a: Start, b: Start): boolean {
  return sameSquare(a, b) && a.across === b.across;
}

/** Where a place shows its score: its first empty square. */
export function spotOf({ placement }: Candidate): Square {
  return along(placement, placement.tiles.search(/[^.]/));
}

/** The places that pointing at a square can mean, those that show their score on it first. */
export function placesAt(places: readonly Candidate[], square: Square): Candidate[] {
  const marked = places.filter((each) => sameSquare(spotOf(each), square));
  return [...new Set([...marked, ...places.filter(({ placement }) => sameSquare(placement, square))])];
}

function judged(position: Position, placed: Placement | PlacementFault, tiles: readonly LaidTile[]): Trial {
  if ('fault' in placed) return { ...NOTHING, tiles, problem: describePlacementFault(placed) };
  const play = fromRack(position, placed);
  if ('problem' in play) return { ...NOTHING, tiles: laidTiles(placed), problem: play.problem };
  return { ...NOTHING, tiles: laidTiles(play.placement), play };
}

export function tryFrom(position: Position, start: Start, letters: string): Trial {
  const { board } = position;
  return judged(position, placeFromTap(board, start, letters), strewnTiles(board, start, letters));
}

/** From a square, the way that the word fits: across if it fits both ways, or neither. */
export function fittingStart(position: Position, square: Square, letters: string): Start {
  const [across, down] = [true, false].map((way) => tryFrom(position, { ...square, across: way }, letters).play);
  return { ...square, across: !down || (across !== undefined && across.doubtful.length <= down.doubtful.length) };
}

function tryTiles(position: Position, tiles: readonly LaidTile[]): Trial {
  const [first] = tiles;
  const last = tiles.at(-1);
  if (!first || !last) return NOTHING;
  const refused = (problem: string): Trial => ({ ...NOTHING, tiles, problem });
  if (tiles.some(({ tile }) => tile === BLANK)) return refused('The blank needs a letter.');
  const start = { row: first.row, col: first.col, across: tiles.every(({ row }) => row === first.row) };
  if (!start.across && tiles.some(({ col }) => col !== first.col)) return refused('Keep to one row or one column.');
  let letters = '';
  while (letters.length <= last.row - first.row + last.col - first.col) {
    const square = along(start, letters.length);
    const tile = tiles.find((each) => sameSquare(each, square))?.tile;
    if (!tile && !tileAt(position.board, square)) return refused(`There is a gap at ${squareName(square)}.`);
    letters += tile ?? EMPTY;
  }
  return judged(position, place(position.board, start, letters), tiles);
}

function whyNowhere({ words }: Position, letters: string): string {
  const word = letters.toUpperCase();
  if (word.includes(EMPTY) || words?.has(word)) return `${word} fits nowhere with your tiles.`;
  return words?.follow(word) ? `${word} is not a word yet.` : `${word} is not in the word list.`;
}

function tryWord(position: Position, desk: Desk, word: string, hover: Square | undefined): Trial {
  const { cursor, picked } = desk;
  const places = position.words ? placesOf(position, word) : [];
  const chosen =
    (picked && places.find(({ placement }) => sameStart(placement, picked))) ??
    (hover && placesAt(places, hover)[0]) ??
    (cursor ? undefined : places[0]);
  if (chosen) return { word, places, tiles: laidTiles(chosen.placement), play: chosen };
  const start = cursor ?? (hover && !position.words ? fittingStart(position, hover, word) : undefined);
  if (start) return { ...tryFrom(position, start, word), word, places, cursor: start };
  return { ...NOTHING, word, problem: position.words ? whyNowhere(position, word) : 'Now choose its first square.' };
}

/** `hover` is the square under the mouse. A typed word comes before tiles tried by hand. */
export function trialOf(position: Position, desk: Desk, line: string, hover?: Square): Trial {
  // A number is half a square, on its way to being typed.
  const text = /^\s*[/／]/.test(line) ? '' : line.replace(/(^|\s)\d{1,2}\s*$/, '');
  const typed = parseTypedPlay(text);
  if ('problem' in typed) return { ...NOTHING, problem: typed.problem };
  const { start, letters } = typed;
  if (start && !isOnBoard(position.board, start))
    return { ...NOTHING, problem: describePlacementFault({ fault: 'offBoard', square: start }) };
  if (start) return letters === '' ? { ...NOTHING, cursor: start } : tryFrom(position, start, letters);
  if (letters !== '') return tryWord(position, desk, letters, hover);
  return { ...tryTiles(position, triedTiles(desk)), cursor: desk.cursor };
}
