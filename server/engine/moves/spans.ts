/**
 * The stretches of a line that a rack could fill with one word, each with a ceiling: an equity that no play there can
 * pass. They are taken from the highest ceiling down, to the nearest point, which needs no sorting.
 */
import { lowestBit } from '../../words/graph.ts';
import { LETTER_KEYS } from '../lexicon/anagrams.ts';
import { symbolsAfter } from '../lexicon/gaddag.ts';
import { ALL_LETTERS, LETTER_BITS } from '../tile-codes.ts';
import { earliestCell, skipsSingles } from './generator.ts';
import { LINE_SHIFT, NO_CROSS_WORD, type Grid } from './grid.ts';
import { groupOf, type RackCeilings } from './rack-ceilings.ts';
import type { RackTable } from './rack-table.ts';

/** A span is its place in `fields`, which holds these. */
export const FIRST = 0;
export const END = 1;
/** Of the rack's parts. */
export const GROUP = 2;
/** The sum of the keys of the letters that are already there. */
export const KEY = 3;
export const TIMES = 4;
/** What a play scores for the tiles that are already there. */
export const FIXED = 5;
/** How many more times than TIMES the tiles on its premiums and hooks count, and the most that this can add. */
export const EXTRA_TIMES = 6;
export const EXTRA = 7;
/** The letters that fit its first anchor, and its last. */
export const FIRST_NEED = 8;
export const LAST_NEED = 9;
const NEXT = 10;
const FIELDS = 11;

export const NO_SPAN = 0;
/** Ceilings beyond these share the first and the last shelf. */
const LOWEST = -64;
const SHELVES = 320;
const INITIAL_SPANS = 1024;

export class Spans {
  fields = new Int32Array(INITIAL_SPANS * FIELDS);
  /** By ceiling, the latest span of a linked list. */
  readonly #shelves = new Int32Array(SHELVES);
  #top = -1;
  #used = FIELDS;

  get count(): number {
    return this.#used / FIELDS - 1;
  }

  clear(): void {
    this.#shelves.fill(NO_SPAN, 0, this.#top + 1);
    this.#top = -1;
    this.#used = FIELDS;
  }

  /** The span with the highest ceiling of those left, or NO_SPAN once none can pass the floor. */
  take(floor: number): number {
    const shelves = this.#shelves;
    while (this.#top >= 0 && shelves[this.#top] === NO_SPAN) this.#top--;
    const top = this.#top;
    if (top < 0 || (top < SHELVES - 1 && top + LOWEST + 1 <= floor)) return NO_SPAN;
    const span = shelves[top]!;
    shelves[top] = this.fields[span + NEXT]!;
    return span;
  }

  /** Adds the spans of a line that could pass the floor. */
  survey(grid: Grid, line: number, rack: RackTable, ceilings: RackCeilings, floor: number): void {
    const { tiles, fits, points, letterTimes, wordTimes, crossPoints } = grid;
    const held = rack.letters[rack.whole]!;
    const tileLimit = rack.codes.length;
    const dearest = ceilings.dearest(held);
    for (let places = grid.anchors[line]!; places !== 0; places &= places - 1) {
      const anchor = (line << LINE_SHIFT) | lowestBit(places);
      const atAnchor = fits[anchor]! & held & symbolsAfter(grid.lexicon.gaddag.cells, grid.startNodes[anchor]!);
      if (atAnchor === 0) continue;
      const earliest = earliestCell(grid, anchor);
      const fewest = skipsSingles(grid, anchor) ? 2 : 1;

      let main = 0;
      let key = 0;
      let head = anchor;
      for (; tiles[head - 1] !== 0; head--) {
        main += points[tiles[head - 1]!]!;
        key = (key + LETTER_KEYS[tiles[head - 1]! & LETTER_BITS]!) | 0;
      }
      let alone = head === anchor;
      let times = 1;
      let cross = 0;
      // What the premiums add in the main word, and what the tiles laid score crosswise: as a count, and at best.
      let mainTimes = 0;
      let mainExtra = 0;
      let crossTimes = 0;
      let crossExtra = 0;
      let lastNeed = atAnchor;
      for (let end = anchor, laid = 1; laid <= tileLimit; laid++) {
        const letters = end === anchor ? atAnchor : fits[end]! & held;
        if (letters === 0) break;
        if (fits[end] !== ALL_LETTERS) lastNeed = letters;
        times *= wordTimes[end]!;
        if (letterTimes[end]! > 1 || crossPoints[end] !== NO_CROSS_WORD) {
          const best = ceilings.dearest(letters);
          mainTimes += letterTimes[end]! - 1;
          mainExtra += (letterTimes[end]! - 1) * best;
          if (crossPoints[end] !== NO_CROSS_WORD) {
            cross += crossPoints[end]! * wordTimes[end]!;
            crossTimes += letterTimes[end]! * wordTimes[end]!;
            crossExtra += letterTimes[end]! * wordTimes[end]! * best;
          }
        }
        for (end++; tiles[end] !== 0; end++) {
          main += points[tiles[end]!]!;
          key = (key + LETTER_KEYS[tiles[end]! & LETTER_BITS]!) | 0;
          alone = false;
        }

        // The word may also start on any of the free squares before the anchor.
        let wholeTimes = times;
        let backTimes = 0;
        for (let back = 0; ;) {
          const group = groupOf(laid + back, alone);
          const fixed = main * wholeTimes + cross;
          const extra = (mainExtra + backTimes * dearest) * wholeTimes + crossExtra;
          const ceiling = fixed + extra + ceilings.ceiling(group, wholeTimes);
          if (ceiling > floor && laid + back >= fewest) {
            const span = this.#add(ceiling);
            const { fields } = this;
            fields[span + FIRST] = head - back;
            fields[span + END] = end;
            fields[span + GROUP] = group;
            fields[span + KEY] = key;
            fields[span + TIMES] = wholeTimes;
            fields[span + FIXED] = fixed;
            fields[span + EXTRA_TIMES] = (mainTimes + backTimes) * wholeTimes + crossTimes;
            fields[span + EXTRA] = extra;
            fields[span + FIRST_NEED] = atAnchor;
            fields[span + LAST_NEED] = lastNeed;
          }
          if (anchor - ++back < earliest || laid + back > tileLimit) break;
          wholeTimes *= wordTimes[anchor - back]!;
          backTimes += letterTimes[anchor - back]! - 1;
        }
      }
    }
  }

  #add(ceiling: number): number {
    const span = this.#used;
    if (span === this.fields.length) {
      const larger = new Int32Array(2 * span);
      larger.set(this.fields);
      this.fields = larger;
    }
    const shelf = ceiling >= SHELVES + LOWEST ? SHELVES - 1 : ceiling < LOWEST ? 0 : (ceiling - LOWEST) | 0;
    this.fields[span + NEXT] = this.#shelves[shelf]!;
    this.#shelves[shelf] = span;
    if (shelf > this.#top) this.#top = shelf;
    this.#used += FIELDS;
    return span;
  }
}
