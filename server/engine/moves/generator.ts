/**
 * Finds plays by walking the GADDAG and the board together. A play is found once, from the first anchor that it covers:
 * so going back from an anchor meets only free squares, with no tile beside them.
 *
 * The walk keeps no score, and takes a blank only for a letter that the rack lacks. The scorer does the rest, once for
 * each word, and most steps lead to none.
 */
import { MAX_RACK_SIZE } from '../../scrabble/tiles.ts';
import { countBits, lowestBit } from '../../words/graph.ts';
import { Budget } from '../budget.ts';
import { BLANK_CODE, LETTER_BITS } from '../tile-codes.ts';
import { CELL_COUNT, DOWN, LINE_COUNT, LINE_SHIFT, NO_CROSS_WORD, PLACE_BITS, type Grid } from './grid.ts';
import type { PlaySink } from './plays.ts';
import type { RackTable } from './rack-table.ts';
import { Scorer } from './scorer.ts';
import { BATCH, COMPLETE, completed, grow, heldBy, passThrough, ROOT, spell, startTrails } from './trails.ts';

/** About a tenth of a millisecond of searching between looks at the budget. */
const STEPS_PER_CHECK = 2048;

/** The first cell that a play found from this anchor may cover with a tile. */
export function earliestCell({ anchors, tiles }: Grid, anchor: number): number {
  if (tiles[anchor - 1] !== 0) return anchor;
  const earlierAnchors = anchors[anchor >> LINE_SHIFT]! & ((1 << (anchor & PLACE_BITS)) - 1);
  return (anchor & ~PLACE_BITS) + 32 - Math.clz32(earlierAnchors | 1);
}

/** A single tile that makes a word each way is counted as a play across. */
export function skipsSingles({ crossPoints }: Grid, anchor: number): boolean {
  return anchor >= DOWN && crossPoints[anchor] !== NO_CROSS_WORD;
}

export class MoveGenerator {
  readonly grid: Grid;
  readonly scorer: Scorer;
  /** Once it is spent, a search ends early and its plays are incomplete. */
  budget: Budget;
  readonly #cells: Int32Array;
  /** The cells that the trails have laid tiles on, in order. */
  readonly #places = new Int32Array(MAX_RACK_SIZE);
  #steps = 0;
  #held = 0;
  #tileCount = 0;
  #earliest = 0;
  /** The first empty cell after the anchor. */
  #onward = 0;
  /** The fewest tiles that a play from this anchor may lay. */
  #fewest = 1;
  /** When only one stretch of cells is wanted, its first and its end. Otherwise the first is 0. */
  #onlyFirst = 0;
  #onlyEnd = 0;

  constructor(grid: Grid, budget = new Budget()) {
    this.grid = grid;
    this.scorer = new Scorer(grid);
    this.budget = budget;
    this.#cells = grid.lexicon.gaddag.cells;
  }

  /** Sets the tiles for the searches that follow, and where their plays go. */
  use(rack: RackTable, sink: PlaySink, held = rack.whole): this {
    this.scorer.rack = rack;
    this.scorer.sink = sink;
    this.#held = held;
    this.#tileCount = countBits(held);
    return this;
  }

  searchBoard(): void {
    for (let line = 0; line < LINE_COUNT; line++) this.searchLine(line);
  }

  searchLine(line: number): void {
    const letters = this.scorer.rack.letters[this.#held]!;
    this.#onlyFirst = 0;
    this.#onlyEnd = CELL_COUNT;
    for (let places = this.grid.anchors[line]!; places !== 0; places &= places - 1) {
      const anchor = (line << LINE_SHIFT) | lowestBit(places);
      if (this.grid.fits[anchor]! & letters) this.#searchAnchor(anchor, earliestCell(this.grid, anchor));
    }
  }

  /** Only the words that run from `first` up to `end`, which must have an anchor between them. */
  searchSpan(first: number, end: number): void {
    const anchor = first + lowestBit(this.grid.anchors[first >> LINE_SHIFT]! >> (first & PLACE_BITS));
    this.#onlyFirst = first;
    this.#onlyEnd = end;
    this.#searchAnchor(anchor, first);
  }

  /** Runs a search that has so many steps of its own, and the same deadline. */
  within<Result>(maxSteps: number, search: () => Result): Result {
    const whole = this.budget;
    this.budget = whole.part(maxSteps);
    const result = search();
    this.budget = whole;
    return result;
  }

  /** Counts work against the budget, and says whether to stop. */
  spend(steps: number): boolean {
    this.#steps += steps;
    if (this.#steps >= STEPS_PER_CHECK) {
      this.budget.spend(this.#steps);
      this.#steps = 0;
    }
    return this.budget.spent;
  }

  #searchAnchor(anchor: number, earliest: number): void {
    const { tiles, startNodes } = this.grid;
    startTrails(startNodes[anchor]!, this.#held);
    this.#fewest = skipsSingles(this.grid, anchor) ? 2 : 1;
    let first = anchor;
    while (tiles[first - 1] !== 0) first--;
    if (first < anchor) return this.#goOn(first, anchor, ROOT, ROOT + 1, 1, false);
    this.#earliest = earliest;
    for (this.#onward = anchor + 1; tiles[this.#onward] !== 0;) this.#onward++;
    this.#goBack(anchor, ROOT, ROOT + 1, 1);
  }

  /** Lays the nth tile of some trails on a cell at or before the anchor, as the first of their words so far. */
  #goBack(cell: number, from: number, to: number, nth: number): void {
    const fits = this.grid.fits[cell]!;
    const mayStart = this.#onlyFirst === 0 || this.#onlyFirst === cell;
    for (let batch = from; batch < to; batch += BATCH) {
      const end = grow(this.#cells, this.scorer.rack, batch, Math.min(to, batch + BATCH), fits, false, to);
      if (this.spend(1 + ((end - to) >> 1))) return;
      if (end === to) continue;
      this.#places[nth - 1] = cell;
      if (mayStart) this.#offer(cell, this.#onward, to, end, nth);
      if (mayStart) this.#goOn(cell, this.#onward, to, end, nth + 1, true);
      if (cell > this.#earliest && nth < this.#tileCount) this.#goBack(cell - 1, to, end, nth + 1);
    }
  }

  /** Lays it on the cell after their words so far, which start at `first`, and passes through any tiles beyond. */
  #goOn(first: number, cell: number, from: number, to: number, nth: number, turns: boolean): void {
    const { tiles } = this.grid;
    const fits = this.grid.fits[cell]!;
    if (fits === 0 || nth > this.#tileCount || cell >= this.#onlyEnd) return;
    for (let batch = from; batch < to; batch += BATCH) {
      const end = grow(this.#cells, this.scorer.rack, batch, Math.min(to, batch + BATCH), fits, turns, to);
      if (this.spend(1 + ((end - to) >> 1))) return;
      if (end === to) continue;
      let next = cell + 1;
      for (; tiles[next] !== 0; next++) passThrough(this.#cells, to, end, tiles[next]! & LETTER_BITS);
      this.#places[nth - 1] = cell;
      this.#offer(first, next, to, end, nth);
      this.#goOn(first, next, to, end, nth + 1, false);
    }
  }

  /** Offers those of the trails that are words, which run from cell `first` up to `end` and lay so many tiles. */
  #offer(first: number, end: number, from: number, to: number, tileCount: number): void {
    if (tileCount < this.#fewest || (this.#onlyFirst !== 0 && end !== this.#onlyEnd)) return;
    const count = completed(from, to);
    if (count === 0) return;
    const { scorer } = this;
    const { rack } = scorer;
    const held = this.#held;
    const bonus = tileCount === rack.codes.length ? rack.bingoPoints : 0;
    const blanks = held & rack.holders[BLANK_CODE]!;
    const ownLetters = rack.letters[held ^ blanks]!;
    scorer.setSpan(first, end);
    for (let index = 0; index < count; index++) {
      const trail = COMPLETE[index]!;
      const score = scorer.fixed + bonus + spell(trail, this.#places, tileCount, scorer);
      const { lacking } = scorer;
      const kept = heldBy(trail);
      // Unless a blank could change places with a tile of its letter, only those to spare make other plays of it.
      if ((lacking & ownLetters) === 0) scorer.offerWithSpares(first, score, held, kept);
      else {
        for (let cell = first; cell < end; cell++) scorer.laid[cell]! &= LETTER_BITS;
        scorer.offerWithBlanks(scorer.score() + bonus, held, 0, lacking, countBits(blanks & kept));
      }
    }
    // The ways to place the blanks multiply with their number.
    this.spend(count << countBits(blanks));
  }
}
