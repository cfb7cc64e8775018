/** Whether a rack can make a play, what it scores, and every place where a word can go. */
import { along, EMPTY, tileAt, type Board, type Start } from '../../scrabble/board.ts';
import { laidTiles, place, placesFor, type Placement, type PlacementFault } from '../../scrabble/placement.ts';
import { asRackTiles, takeTiles } from '../../scrabble/rack.ts';
import type { Setup } from '../../scrabble/rules.ts';
import { scorePlacement, type PlayScore } from '../../scrabble/scoring.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { listed } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import type { Worth } from '../board/advice.ts';
import { parseTypedPlay, type TypedPlay } from './typed-play.ts';

export interface Position {
  readonly setup: Pick<Setup, 'design' | 'rules'>;
  readonly board: Board;
  /** Absent at a real board, where any tiles may be played. */
  readonly rack?: string | undefined;
  /** Absent where the screen gives no verdicts. */
  readonly words?: { has(word: string): boolean; begins?(letters: string): boolean } | undefined;
  /** A word's legal places are `lit` as it is typed, or its likely ones are `offered` on Enter, or neither. */
  readonly places: 'lit' | 'offered' | 'hidden';
}

export interface Candidate {
  readonly placement: Placement;
  readonly score: PlayScore;
  /** The words formed that are not in the list. */
  readonly doubtful: readonly string[];
  /** For one of a rack's best plays. */
  readonly worth?: Worth | undefined;
}

export function readPlay({ setup }: Position, line: string): ReturnType<typeof parseTypedPlay> {
  return parseTypedPlay(line, alphabetOf(setup.design.tiles));
}

function scoreOf({ setup, board }: Position, placement: Placement): PlayScore {
  return scorePlacement(setup.design, board, placement, setup.rules.rackSize);
}

/** Of the squares that want this letter, the blank goes to the one where it costs least. */
function withBlankFor(position: Position, placement: Placement, letter: string): Placement {
  const { tiles } = placement;
  return [...tiles]
    .flatMap((tile, index) =>
      tile === letter ? [tiles.slice(0, index) + tile.toLowerCase() + tiles.slice(index + 1)] : [],
    )
    .map((blanked) => ({ ...placement, tiles: blanked }))
    .reduce((best, other) => (scoreOf(position, other).total > scoreOf(position, best).total ? other : best));
}

function describeShortage(missing: string, rack: string): string {
  const names = [...new Set(missing)].map((tile) => {
    const name = tile === BLANK ? 'blank' : tile;
    return rack.includes(tile) ? `other ${name}` : name;
  });
  return `You have no ${listed(names, 'or')}.`;
}

export function scored(position: Position, placement: Placement): Candidate {
  const score = scoreOf(position, placement);
  const formed = new Set(score.words.map(({ word }) => word));
  return { placement, score, doubtful: [...formed].filter((word) => position.words?.has(word) === false) };
}

/** Makes a placement from the rack, if there is one, with blanks for the letters that it lacks. */
export function fromRack(position: Position, wanted: Placement): Candidate | { problem: string } {
  const needed = asRackTiles(wanted.tiles);
  const { rack = needed } = position;
  const { rest, missing } = takeTiles(rack, needed);
  const spareBlanks = rest.split(BLANK).length - 1;
  if (missing.length > spareBlanks) {
    const problem = describeShortage(missing, rack);
    return { problem: spareBlanks > 0 ? `${problem} There are too few blanks.` : problem };
  }
  const placement = [...missing].reduce((so, letter) => withBlankFor(position, so, letter), wanted);
  return scored(position, placement);
}

/** Most places fail here, which is far cheaper than scoring them. */
function makesCrossWords({ board, words }: Position, placement: Placement): boolean {
  const [down, right] = placement.across ? [1, 0] : [0, 1];
  return laidTiles(placement).every(({ row, col, tile }) => {
    const at = (step: number): string | undefined => tileAt(board, { row: row + step * down, col: col + step * right });
    let word = tile;
    for (let step = -1; at(step); step--) word = `${at(step)}${word}`;
    for (let step = 1; at(step); step++) word += `${at(step)}`;
    return word.length === 1 || words?.has(word.toUpperCase()) !== false;
  });
}

function search(position: Position, letters: string): Candidate[] {
  const word = letters.toUpperCase();
  const legalOnly = position.places === 'lit';
  if (legalOnly && !letters.includes(EMPTY) && !position.words?.has(word)) return [];
  const fitting = placesFor(position.board, letters);
  // Places that spell nonsense crosswise are left out while there are others.
  const sound = fitting.filter((placement) => makesCrossWords(position, placement));
  // With no verdicts, the places that form the fewest words are the likeliest.
  const doubt = ({ doubtful, score }: Candidate): number =>
    position.words ? doubtful.filter((each) => each !== word).length : score.words.length;
  return (legalOnly || sound.length > 0 ? sound : fitting)
    .map((placement) => fromRack(position, placement))
    .filter((fit): fit is Candidate => !('problem' in fit) && (!legalOnly || fit.doubtful.length === 0))
    .toSorted((a, b) => doubt(a) - doubt(b) || b.score.total - a.score.total);
}

/** A key is answered and then drawn, and both ask for the same places. */
let latest: { board: Board; asked: string; places: Candidate[] } | undefined;

/** The plays whose main word is these letters, best first. A final dot is read both ways where both make sense. */
export function placesOf(position: Position, { letters, dotted }: Pick<TypedPlay, 'letters' | 'dotted'>): Candidate[] {
  const { board, rack, setup, words, places } = position;
  const asked = [letters, dotted, rack, setup.rules.list, !words, places].join();
  if (latest?.board === board && latest.asked === asked) return latest.places;
  const isWhole = !dotted || words?.has(letters.toUpperCase()) !== false;
  const spellings = [...(isWhole ? [letters] : []), ...(dotted ? [letters + EMPTY] : [])];
  latest = { board, asked, places: spellings.flatMap((spelling) => search(position, spelling)) };
  return latest.places;
}

/** Only the new tiles were typed: a dot goes in for each tile that they pass over. */
function steppingOver(board: Board, start: Start, letters: string): string {
  let spread = '';
  for (const letter of letters) {
    while (tileAt(board, along(start, spread.length))) spread += EMPTY;
    spread += letter;
  }
  return spread;
}

/** The plays that letters typed from a square can be: with the board's tiles spelled out, or else left out. */
export function readingsFrom(
  board: Board,
  start: Start,
  letters: string,
): [Placement | PlacementFault, ...Placement[]] {
  const literal = place(board, start, letters);
  const skipping = letters.includes(EMPTY) ? literal : place(board, start, steppingOver(board, start, letters));
  if ('fault' in skipping) return [literal];
  if ('fault' in literal) return [literal.fault === 'occupied' ? skipping : literal];
  return skipping.tiles === literal.tiles ? [literal] : [literal, skipping];
}
