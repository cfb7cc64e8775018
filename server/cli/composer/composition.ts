/** The play that the typed line and the arrangement amount to. What it shows is exactly what Enter plays. */
import {
  along,
  EMPTY,
  isOnBoard,
  sameSquare,
  squareName,
  tileAt,
  type Board,
  type LaidTile,
  type Square,
  type Start,
} from '../../scrabble/board.ts';
import {
  describePlacementFault,
  laidTiles,
  place,
  type Placement,
  type PlacementFault,
} from '../../scrabble/placement.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { wholeNumber } from '../../text/typed.ts';
import { triedTiles, type Arrangement } from './arrangement.ts';
import { fromRack, placesOf, readingsFrom, readPlay, scored, type Candidate, type Position } from './places.ts';
import type { TypedPlay } from './typed-play.ts';

export interface Composition {
  /** The typed word, while its square is still to be chosen on the board. */
  readonly word: string;
  readonly tiles: readonly LaidTile[];
  readonly play?: Candidate | undefined;
  /** Why there is no play yet. */
  readonly problem?: string | undefined;
  /** The plays to choose among, of which `play` is one. */
  readonly places: readonly Candidate[];
  /** Those are the numbered offers, or the two ways to read the line. Otherwise they are where `word` fits. */
  readonly among?: 'offers' | 'readings' | undefined;
  readonly cursor?: Start | undefined;
}

const NOTHING: Composition = { word: '', tiles: [], places: [] };

export function sameStart(a: Start, b: Start): boolean {
  return sameSquare(a, b) && a.across === b.across;
}

export function isPicked({ picked }: Arrangement, { placement }: Candidate): boolean {
  return picked !== undefined && sameStart(placement, picked) && (picked.tiles ?? placement.tiles) === placement.tiles;
}

/** Where a place shows its mark: its first empty square. */
export function spotOf({ placement }: Candidate): Square {
  return along(placement, placement.tiles.search(/[^.]/));
}

/** The places that pointing at a square can mean, those that show their mark on it first. */
export function placesAt(places: readonly Candidate[], square: Square): Candidate[] {
  const marked = places.filter((each) => sameSquare(spotOf(each), square));
  return [...new Set([...marked, ...places.filter(({ placement }) => sameSquare(placement, square))])];
}

function showing(play: Candidate | undefined): Composition {
  return play ? { ...NOTHING, tiles: laidTiles(play.placement), play } : NOTHING;
}

function judged(position: Position, placed: Placement | PlacementFault, tiles: readonly LaidTile[]): Composition {
  if ('fault' in placed) return { ...NOTHING, tiles, problem: describePlacementFault(placed) };
  const play = fromRack(position, placed);
  return 'problem' in play ? { ...NOTHING, tiles: laidTiles(placed), problem: play.problem } : showing(play);
}

/** The typed letters where they would fall, for showing a play that is not yet possible. */
function strewnTiles(board: Board, start: Start, letters: string): LaidTile[] {
  return [...letters]
    .map((tile, index) => ({ ...along(start, index), tile }))
    .filter((laid) => laid.tile !== EMPTY && isOnBoard(board, laid) && !tileAt(board, laid));
}

/** Of two readings, one that the rack or the word list rules out gives way to the other. */
export function tryFrom(position: Position, start: Start, letters: string): Composition {
  const strewn = strewnTiles(position.board, start, letters);
  const tried = readingsFrom(position.board, start, letters).map((placed) => judged(position, placed, strewn));
  const possible = tried.flatMap(({ play }) => play ?? []);
  const sound = possible.filter(({ doubtful }) => doubtful.length === 0);
  if (sound.length > 1) return { ...showing(sound[0]), places: sound, among: 'readings' };
  return possible.length > 0 ? showing(sound[0] ?? possible[0]) : (tried[0] ?? NOTHING);
}

/** From a square, the way that the word fits: across if it fits both ways, or neither. */
export function fittingStart(position: Position, square: Square, letters: string): Start {
  const [across, down] = [true, false].map((way) => tryFrom(position, { ...square, across: way }, letters).play);
  return { ...square, across: !down || (across !== undefined && across.doubtful.length <= down.doubtful.length) };
}

function tryTiles(position: Position, tiles: readonly LaidTile[]): Composition {
  const [first] = tiles;
  const last = tiles.at(-1);
  if (!first || !last) return NOTHING;
  const refused = (problem: string): Composition => ({ ...NOTHING, tiles, problem });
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

/** With its square typed too, a word is spelled out in full. Only a rack may be typed by itself, skipping the board. */
function trySpelled(position: Position, start: Start, letters: string): Composition {
  const { board, rack } = position;
  const placed = rack === undefined ? place(board, start, letters) : readingsFrom(board, start, letters)[0];
  return judged(position, placed, strewnTiles(board, start, letters));
}

function whyUnplaced({ words, places }: Position, letters: string): string {
  if (places !== 'lit') return places === 'offered' ? 'Enter shows where it fits.' : 'Now choose its first square.';
  const word = letters.toUpperCase();
  if (word.includes(EMPTY) || words?.has(word)) return `${word} fits nowhere with your tiles.`;
  return words?.begins?.(word) ? `${word} is not a word yet.` : `${word} is not in the word list.`;
}

function tryWord(position: Position, now: Arrangement, typed: TypedPlay): Composition {
  const { cursor, hover } = now;
  const word = typed.letters;
  const places = position.places === 'lit' ? placesOf(position, typed) : [];
  const start = cursor ?? (hover && position.places === 'hidden' ? fittingStart(position, hover, word) : undefined);
  const aimed = start && { ...tryFrom(position, start, word), word, cursor: start };
  if (aimed?.among) {
    const { tiles, play } = showing(aimed.places.find((each) => isPicked(now, each)) ?? aimed.play);
    return { ...aimed, tiles, play };
  }
  const chosen =
    places.find((each) => isPicked(now, each)) ?? (hover && placesAt(places, hover)[0]) ?? (cursor ? null : places[0]);
  if (chosen) return { ...showing(chosen), word, places };
  return { ...(aimed ?? { ...NOTHING, word, problem: whyUnplaced(position, word) }), places };
}

/** A number chooses among the offers, and a typed word comes before tiles tried by hand. */
export function compose(position: Position, now: Arrangement, line: string): Composition {
  const typed = readPlay(position, line);
  if ('problem' in typed) return { ...NOTHING, problem: typed.problem };
  const { start, letters } = typed;
  if (start && !isOnBoard(position.board, start))
    return { ...NOTHING, problem: describePlacementFault({ fault: 'offBoard', square: start }) };
  if (start) return letters === '' ? { ...NOTHING, cursor: start } : trySpelled(position, start, letters);
  if (letters !== '') return tryWord(position, now, typed);
  if (!now.offers) return { ...tryTiles(position, triedTiles(now)), cursor: now.cursor };
  const places = now.offers.plays.map((placement, index) => ({
    ...scored(position, placement),
    worth: now.offers?.worths?.[index],
  }));
  const number = wholeNumber(line);
  return { ...showing(places[number === undefined ? (now.offers.pick ?? -1) : number - 1]), places, among: 'offers' };
}
