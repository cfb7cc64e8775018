/**
 * Finds the best plays without finding them all. Each anchor gets a ceiling: an equity that no play from it can pass.
 * Anchors are searched from the highest ceiling down, and only as far along the line as could still matter.
 */
import { lowestBit } from '../../words/graph.ts';
import { LETTER_KEYS } from '../lexicon/anagram-filter.ts';
import { symbolsAfter } from '../lexicon/gaddag.ts';
import { LETTER_BITS } from '../tile-codes.ts';
import { earliestCell, type MoveGenerator, type Reach } from './generator.ts';
import { CELL_COUNT, LINE_COUNT, LINE_SHIFT, NO_CROSS_WORD } from './grid.ts';
import type { PlaySink } from './plays.ts';
import { SEVERAL_LETTERS, type RackCeilings } from './rack-ceilings.ts';

/** Covers the rounding of sums that are added up in different orders. */
const ROUNDING = 1e-6;
/** Surveying an anchor takes about as long as this many of the generator's steps. */
const STEPS_PER_SURVEY = 6;

export class BestSearch {
  readonly generator: MoveGenerator;
  readonly #reach: Reach = new Int32Array(CELL_COUNT);
  readonly #anchors = new Int32Array(CELL_COUNT);
  readonly #ceilings = new Float64Array(CELL_COUNT);
  #rack!: RackCeilings;

  constructor(generator: MoveGenerator) {
    this.generator = generator;
  }

  /** Offers the sink every play above its floor; with `lines`, only in the lines that are marked 1 there. */
  search(rack: RackCeilings, sink: PlaySink, lines?: Uint8Array): void {
    const { generator } = this;
    const anchors = this.#anchors;
    const ceilings = this.#ceilings;
    const reach = this.#reach;
    const { grid } = generator;
    this.#rack = rack;
    generator.use(rack.rack, sink);
    let count = 0;
    for (let line = 0; line < LINE_COUNT; line++) {
      if (lines?.[line] === 0) continue;
      for (let places = grid.anchors[line]!; places !== 0; places &= places - 1) {
        anchors[count] = (line << LINE_SHIFT) | lowestBit(places);
        ceilings[count] = this.#survey(anchors[count]!, sink.floor, false);
        if (ceilings[count]! > sink.floor) count++;
        generator.spend(STEPS_PER_SURVEY);
      }
    }

    // Few anchors are reached, so picking the highest each time beats sorting them.
    while (count > 0 && !generator.budget.spent) {
      let top = 0;
      for (let index = 1; index < count; index++) if (ceilings[index]! > ceilings[top]!) top = index;
      if (ceilings[top]! <= sink.floor) return;
      const anchor = anchors[top]!;
      anchors[top] = anchors[--count]!;
      ceilings[top] = ceilings[count]!;
      let earliest = earliestCell(grid, anchor);
      reach.fill(0, earliest, anchor + 1);
      if (this.#survey(anchor, sink.floor, true) <= sink.floor) continue;
      while (reach[earliest] === 0) earliest++;
      generator.searchAnchor(anchor, earliest, reach);
    }
  }

  /**
   * The highest ceiling of any stretch of cells that a play from this anchor could fill. A `close` survey also tries
   * the rack with each stretch's own letters, and notes in `reach` the stretches that could pass the floor.
   */
  #survey(anchor: number, floor: number, close: boolean): number {
    const { grid } = this.generator;
    const { tiles, fits, points, letterTimes, wordTimes, crossPoints } = grid;
    const rack = this.#rack;
    const held = rack.rack.letters[rack.rack.whole]!;
    const atAnchor = fits[anchor]! & held & symbolsAfter(grid.lexicon.gaddag.cells, grid.startNodes[anchor]!);
    if (atAnchor === 0) return -Infinity;
    const tileLimit = rack.rack.codes.length;
    const earliest = Math.max(earliestCell(grid, anchor), anchor - tileLimit + 1);

    // What lies before the anchor: tiles on the board, or else the free squares taken so far.
    let headMain = 0;
    let headTimes = 1;
    let headKey = 0;
    let headLetters = 0;
    for (let cell = anchor - 1; tiles[cell] !== 0; cell--, headLetters++) {
      headMain += points[tiles[cell]!]!;
      headKey = (headKey + LETTER_KEYS[tiles[cell]! & LETTER_BITS]!) | 0;
    }
    const headThrough = headLetters > 1 ? SEVERAL_LETTERS : tiles[anchor - 1]! & LETTER_BITS;

    let highest = -Infinity;
    for (let first = anchor; first >= earliest; first--) {
      if (first < anchor) {
        headTimes *= wordTimes[first]!;
        if (letterTimes[first]! > 1) headMain += (letterTimes[first]! - 1) * rack.dearest(held);
      }
      // `main` leaves out the face value of the tiles laid, which depends on which they are and is the rack's to add.
      let main = headMain;
      let times = headTimes;
      let key = headKey;
      let letterCount = headLetters;
      let through = headThrough;
      let cross = ROUNDING;
      for (let cell = anchor, tileCount = anchor - first + 1; tileCount <= tileLimit; tileCount++) {
        const letters = cell === anchor ? atAnchor : fits[cell]! & held;
        if (letters === 0) break;
        times *= wordTimes[cell]!;
        if (letterTimes[cell]! > 1) main += (letterTimes[cell]! - 1) * rack.dearest(letters);
        if (crossPoints[cell] !== NO_CROSS_WORD) {
          cross += (crossPoints[cell]! + letterTimes[cell]! * rack.dearest(letters)) * wordTimes[cell]!;
        }
        const last = cell;
        for (cell++; tiles[cell] !== 0; cell++) {
          const letter = tiles[cell]! & LETTER_BITS;
          main += points[tiles[cell]!]!;
          key = (key + LETTER_KEYS[letter]!) | 0;
          through = letterCount++ === 0 ? letter : SEVERAL_LETTERS;
        }
        const fixed = main * times + cross;
        const ceiling = fixed + rack.ceiling(through, tileCount, times);
        if (ceiling <= floor) continue;
        if (through === SEVERAL_LETTERS && (close || tileCount === tileLimit)) {
          if (!rack.mayPass(floor - fixed, key, letterCount, tileCount, times)) continue;
        }
        if (ceiling > highest) highest = ceiling;
        if (close) this.#reach[first] = last;
      }
    }
    return highest;
  }
}
