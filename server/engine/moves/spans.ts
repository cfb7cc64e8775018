/**
 * The stretches of a line that a rack could fill with one word, each with a ceiling: an equity that no play there can
 * pass. They are taken from the highest ceiling down, to the nearest point, which needs no sorting.
 */
import { lowestBit } from '../../words/graph.ts';
import { LETTER_KEYS } from '../lexicon/anagrams.ts';
import { symbolsAfter } from '../lexicon/gaddag.ts';
import { LETTER_BITS } from '../tile-codes.ts';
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
/** The most that a play scores beside its own tiles' face value in the main word, and any bingo. */
export const FIXED = 5;
const NEXT = 6;
const FIELDS = 7;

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

      // `main` leaves out the face value of the tiles laid, which depends on which they are and is the rack's to add.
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
      for (let end = anchor, laid = 1; laid <= tileLimit; laid++) {
        const letters = end === anchor ? atAnchor : fits[end]! & held;
        if (letters === 0) break;
        times *= wordTimes[end]!;
        if (letterTimes[end]! > 1 || crossPoints[end] !== NO_CROSS_WORD) {
          const best = ceilings.dearest(letters);
          main += (letterTimes[end]! - 1) * best;
          if (crossPoints[end] !== NO_CROSS_WORD) {
            cross += (crossPoints[end]! + letterTimes[end]! * best) * wordTimes[end]!;
          }
        }
        for (end++; tiles[end] !== 0; end++) {
          main += points[tiles[end]!]!;
          key = (key + LETTER_KEYS[tiles[end]! & LETTER_BITS]!) | 0;
          alone = false;
        }

        // The word may also start on any of the free squares before the anchor.
        let wholeMain = main;
        let wholeTimes = times;
        for (let back = 0; ;) {
          const group = groupOf(laid + back, alone);
          const fixed = wholeMain * wholeTimes + cross;
          const ceiling = fixed + ceilings.ceiling(group, wholeTimes);
          if (ceiling > floor && laid + back >= fewest) {
            this.#add(ceiling, head - back, end, group, key, wholeTimes, fixed);
          }
          if (anchor - ++back < earliest || laid + back > tileLimit) break;
          wholeTimes *= wordTimes[anchor - back]!;
          wholeMain += (letterTimes[anchor - back]! - 1) * dearest;
        }
      }
    }
  }

  #add(ceiling: number, first: number, end: number, group: number, key: number, times: number, fixed: number): void {
    const span = this.#used;
    if (span === this.fields.length) {
      const larger = new Int32Array(2 * span);
      larger.set(this.fields);
      this.fields = larger;
    }
    const { fields } = this;
    const shelf = ceiling >= SHELVES + LOWEST ? SHELVES - 1 : ceiling < LOWEST ? 0 : (ceiling - LOWEST) | 0;
    fields[span + FIRST] = first;
    fields[span + END] = end;
    fields[span + GROUP] = group;
    fields[span + KEY] = key;
    fields[span + TIMES] = times;
    fields[span + FIXED] = fixed;
    fields[span + NEXT] = this.#shelves[shelf]!;
    this.#shelves[shelf] = span;
    if (shelf > this.#top) this.#top = shelf;
    this.#used += FIELDS;
  }
}
