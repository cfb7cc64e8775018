/** Marking blanks and premiums by tapping a typed word's tiles, for the pad and for a game without its board. */
import * as v from 'valibot';
import type { Premium } from '../../scrabble/design.ts';
import { MIN_BINGO_LENGTH, type MarkedTile, type MarkedWord, type WordEntry } from '../../scrabble/entry.ts';

const SQUARES = ['.', 'd', 't', 'D', 'T'] as const satisfies Premium[];

/**
 * Part of the stored places. Marks are kept apart from the line, since an Enter may be on its way before the page has
 * heard that its line was rewritten. Each lasts as long as its `letter` stays where it is.
 */
export const MARKS = v.object({
  /** `at` counts tiles through all the words. */
  tiles: v.array(v.object({ at: v.number(), letter: v.string(), square: v.picklist(SQUARES), blank: v.boolean() })),
  /** The tile tapped last, unless more has been typed since. */
  chosen: v.optional(v.number()),
  bingo: v.optional(v.boolean()),
});

export type Marks = v.InferOutput<typeof MARKS>;
type Mark = Marks['tiles'][number];

export const NO_MARKS: Marks = { tiles: [] };

/** A word with its marks, tapped and typed alike. `typed` says the same in the notation. */
export interface LaidWord extends MarkedWord {
  /** Under each tile. A typed word multiplier is under none of them. */
  readonly squares: readonly Premium[];
  readonly times: number;
}

const LETTER_TIMES: Partial<Record<Premium, MarkedTile['times']>> = { d: 2, t: 3 };
const WORD_TIMES: Partial<Record<Premium, number>> = { D: 2, T: 3 };

export function tileTarget(at: number): string {
  return `tile ${at}`;
}

export function keyTarget(key: Premium | 'blank' | 'bingo'): string {
  return `mark ${key}`;
}

function notationOf({ tile, times }: MarkedTile): string {
  return tile.toLowerCase() + (tile === tile.toLowerCase() ? '*' : times > 1 ? times : '');
}

/** Through the premiums, then a blank, then plain again. */
function nextMark(mark: Mark): Mark {
  if (mark.blank && mark.square === '.') return { ...mark, blank: false };
  const square = SQUARES[SQUARES.indexOf(mark.square) + 1];
  return square ? { ...mark, square } : { ...mark, square: '.', blank: true };
}

export class Marking {
  readonly words: readonly LaidWord[];
  readonly bingo: boolean;
  /** Without those whose letters have been rubbed out. */
  readonly marks: Marks;
  /** Every tile, as it is now marked. */
  readonly #tiles: readonly Mark[];

  constructor(entries: readonly WordEntry[], marks: Marks = NO_MARKS) {
    const typed = entries
      .flatMap(({ tiles }) => tiles)
      .map(({ tile, times }, at): Mark => {
        const letter = tile.toUpperCase();
        return { at, letter, square: SQUARES[times - 1] ?? '.', blank: tile !== letter };
      });
    const tapped = marks.tiles.filter(({ at, letter }) => typed[at]?.letter === letter);
    this.marks = { ...marks, tiles: tapped };
    this.bingo = marks.bingo ?? entries.some(({ extras }) => extras?.bingo);
    this.#tiles = typed.map((tile) => tapped.find(({ at }) => at === tile.at) ?? tile);
    const rest = [...this.#tiles];
    this.words = entries.map((entry) => {
      const own = rest.splice(0, entry.tiles.length);
      const tiles = own.map(({ letter, square, blank }): MarkedTile => ({
        tile: blank ? letter.toLowerCase() : letter,
        times: LETTER_TIMES[square] ?? 1,
      }));
      return {
        word: entry.word,
        typed: own.some((tile) => tapped.includes(tile)) ? tiles.map(notationOf).join('') : entry.typed,
        tiles,
        squares: own.map(({ square }) => square),
        times: own.reduce((times, { square }) => times * (WORD_TIMES[square] ?? 1), entry.extras?.times ?? 1),
      };
    });
  }

  get isTapped(): boolean {
    return this.marks.tiles.length > 0 || this.marks.bingo !== undefined;
  }

  get offersBingo(): boolean {
    return this.bingo || this.words.some(({ tiles }) => tiles.length >= MIN_BINGO_LENGTH);
  }

  /** The tile that the keys mark: the one tapped last, or else the one typed last. */
  get chosen(): Mark | undefined {
    return this.#tiles[this.marks.chosen ?? -1] ?? this.#tiles.at(-1);
  }

  afterTap(target: string | undefined): Marks {
    const { marks, chosen } = this;
    if (target === keyTarget('bingo')) return { ...marks, bingo: !this.bingo };
    const tile = this.#tiles.find(({ at }) => tileTarget(at) === target);
    if (tile) return this.#with(nextMark(tile));
    if (chosen && target === keyTarget('blank')) return this.#with({ ...chosen, blank: !chosen.blank });
    const square = SQUARES.find((each) => keyTarget(each) === target);
    return chosen && square ? this.#with({ ...chosen, square: chosen.square === square ? '.' : square }) : marks;
  }

  #with(mark: Mark): Marks {
    return { ...this.marks, tiles: [...this.marks.tiles.filter(({ at }) => at !== mark.at), mark], chosen: mark.at };
  }
}

/** The marks once the line has changed. They wait through a slip that makes it unreadable, and has no `marking`. */
export function marksAfterTyping(
  marks: Marks | undefined,
  line: string,
  marking: Marking | undefined,
): Marks | undefined {
  if (marks && marking) return { ...marking.marks, chosen: undefined };
  return marks && line.length < 2 ? { ...marks, tiles: [] } : marks;
}
