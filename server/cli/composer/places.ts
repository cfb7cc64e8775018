/** Whether a rack can make a play, what it scores, and every place where a word can go. */
import { EMPTY, tileAt, type Board } from '../../scrabble/board.ts';
import { laidTiles, placesFor, type Placement } from '../../scrabble/placement.ts';
import { asRackTiles, takeTiles } from '../../scrabble/rack.ts';
import type { Setup } from '../../scrabble/rules.ts';
import { scorePlacement, type PlayScore } from '../../scrabble/scoring.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import { listed } from '../../text/prose.ts';
import type { WordGraph } from '../../words/graph.ts';

export interface Position {
  readonly setup: Pick<Setup, 'design' | 'rules'>;
  readonly board: Board;
  readonly rack: string;
  /** Absent in Classic, where the screen gives no help with words. */
  readonly words: WordGraph | undefined;
}

export interface Candidate {
  readonly placement: Placement;
  readonly score: PlayScore;
  /** The words formed that are not in the list. */
  readonly doubtful: readonly string[];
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

/** Makes a placement from the rack, with blanks for the letters that it lacks. */
export function fromRack(position: Position, wanted: Placement): Candidate | { problem: string } {
  const { rest, missing } = takeTiles(position.rack, asRackTiles(wanted.tiles));
  const spareBlanks = rest.split(BLANK).length - 1;
  if (missing.length > spareBlanks) {
    const problem = describeShortage(missing, position.rack);
    return { problem: spareBlanks > 0 ? `${problem} There are too few blanks.` : problem };
  }
  const placement = [...missing].reduce((so, letter) => withBlankFor(position, so, letter), wanted);
  const score = scoreOf(position, placement);
  const doubtful = score.words.map(({ word }) => word).filter((word) => position.words?.has(word) === false);
  return { placement, score, doubtful };
}

/** Most places fail here, which is far cheaper than scoring them. */
function makesCrossWords({ board, words }: Position, placement: Placement): boolean {
  const [down, right] = placement.across ? [1, 0] : [0, 1];
  return laidTiles(placement).every(({ row, col, tile }) => {
    const at = (step: number): string | undefined => tileAt(board, { row: row + step * down, col: col + step * right });
    let word = tile;
    for (let step = -1; at(step); step--) word = `${at(step)}${word}`;
    for (let step = 1; at(step); step++) word += `${at(step)}`;
    return word.length === 1 || words?.has(word.toUpperCase());
  });
}

/** Every legal play whose main word is `letters`, best first. */
export function placesOf(position: Position, letters: string): Candidate[] {
  if (!letters.includes(EMPTY) && !position.words?.has(letters.toUpperCase())) return [];
  return placesFor(position.board, letters)
    .filter((placement) => makesCrossWords(position, placement))
    .map((placement) => fromRack(position, placement))
    .filter((fit): fit is Candidate => !('problem' in fit) && fit.doubtful.length === 0)
    .toSorted((a, b) => b.score.total - a.score.total);
}
