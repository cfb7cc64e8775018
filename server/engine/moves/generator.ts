/**
 * Finds plays by walking the GADDAG and the board together. A play is found once, from the first anchor that it covers:
 * so going back from an anchor meets only free squares, with no tile beside them.
 *
 * A score is carried in three parts: `main`, the main word's letters; `times`, its multiplier; and `cross`, the
 * cross-words, which are already complete.
 */
import { countBits, lowestBit } from '../../words/graph.ts';
import { Budget } from '../budget.ts';
import { childOf, CHILDREN_SHIFT, ENDS_WORD, NO_NODE, SEPARATOR, symbolsAfter } from '../lexicon/gaddag.ts';
import { BLANK_CODE, LETTER_BITS, PLAYED_BLANK } from '../tile-codes.ts';
import { CELL_COUNT, DOWN, LINE_COUNT, LINE_SHIFT, NO_CROSS_WORD, PLACE_BITS, type Grid } from './grid.ts';
import type { PlaySink } from './plays.ts';
import type { RackTable } from './rack-table.ts';

/** About a tenth of a millisecond of searching between looks at the budget. */
const STEPS_PER_CHECK = 2048;

/** For each cell that a play may start on, the last that it may cover with a tile; 0 if none need start there. */
export type Reach = Int32Array;

const ANY_REACH: Reach = new Int32Array(CELL_COUNT).fill(CELL_COUNT);

/** The first cell that a play found from this anchor may cover with a tile. */
export function earliestCell({ anchors, tiles }: Grid, anchor: number): number {
  if (tiles[anchor - 1] !== 0) return anchor;
  const earlierAnchors = anchors[anchor >> LINE_SHIFT]! & ((1 << (anchor & PLACE_BITS)) - 1);
  return (anchor & ~PLACE_BITS) + 32 - Math.clz32(earlierAnchors | 1);
}

export class MoveGenerator {
  readonly grid: Grid;
  /** Once it is spent, a search ends early and its plays are incomplete. */
  budget: Budget;
  readonly #cells: Int32Array;
  readonly #laid = new Uint8Array(CELL_COUNT);
  #steps = 0;
  #rack!: RackTable;
  #sink!: PlaySink;
  #held = 0;
  #reach = ANY_REACH;
  #earliest = 0;
  /** The first empty cell after the anchor. */
  #onward = 0;
  #first = 0;
  #last = 0;
  /** A single tile that makes a word each way is counted as a play across. */
  #skipsSingles = false;

  constructor(grid: Grid, budget = new Budget()) {
    this.grid = grid;
    this.budget = budget;
    this.#cells = grid.lexicon.gaddag.cells;
  }

  /** Sets the tiles for the searches that follow, and where their plays go. */
  use(rack: RackTable, sink: PlaySink, held = rack.whole): this {
    this.#rack = rack;
    this.#sink = sink;
    this.#held = held;
    return this;
  }

  searchBoard(): void {
    for (let line = 0; line < LINE_COUNT; line++) this.searchLine(line);
  }

  searchLine(line: number): void {
    const letters = this.#rack.letters[this.#held]!;
    for (let places = this.grid.anchors[line]!; places !== 0; places &= places - 1) {
      const anchor = (line << LINE_SHIFT) | lowestBit(places);
      if (this.grid.fits[anchor]! & letters) this.searchAnchor(anchor, earliestCell(this.grid, anchor), ANY_REACH);
    }
  }

  searchAnchor(anchor: number, earliest: number, reach: Reach): void {
    const { tiles, points, startNodes, crossPoints } = this.grid;
    this.#skipsSingles = anchor >= DOWN && crossPoints[anchor] !== NO_CROSS_WORD;
    let main = 0;
    if (tiles[anchor - 1] === 0) {
      for (this.#onward = anchor + 1; tiles[this.#onward] !== 0; this.#onward++) main += points[tiles[this.#onward]!]!;
      this.#earliest = earliest;
      this.#reach = reach;
      this.#goBack(anchor, startNodes[anchor]!, this.#held, main, 1, 0);
    } else {
      for (this.#first = anchor; tiles[this.#first - 1] !== 0; this.#first--) main += points[tiles[this.#first - 1]!]!;
      this.#last = reach[anchor]!;
      this.#goOn(anchor, startNodes[anchor]!, this.#held, main, 1, 0);
    }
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

  /** Tries each tile on a cell at or before the anchor, as the first of the word so far. */
  #goBack(cell: number, node: number, held: number, main: number, timesSoFar: number, crossSoFar: number): void {
    if (this.spend(1)) return;
    const { grid } = this;
    const cells = this.#cells;
    const rack = this.#rack;
    const onward = this.#onward;
    const symbols = symbolsAfter(cells, node);
    const letterTimes = grid.letterTimes[cell]!;
    const times = timesSoFar * grid.wordTimes[cell]!;
    const crossTimes = grid.crossPoints[cell] === NO_CROSS_WORD ? 0 : grid.wordTimes[cell]!;
    const cross = crossSoFar + crossTimes * grid.crossPoints[cell]!;
    const blanks = held & rack.holders[BLANK_CODE]!;
    const last = this.#reach[cell]!;
    const fitsOnward = onward <= last ? grid.fits[onward]! : 0;
    const fitsBefore = cell > this.#earliest ? grid.fits[cell - 1]! : 0;

    for (let letters = symbols & grid.fits[cell]! & rack.letters[held]!; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      const next = cells[(node >>> CHILDREN_SHIFT) + countBits(symbols & ((1 << letter) - 1))]!;
      const before = symbolsAfter(cells, next);
      const turned = fitsOnward !== 0 && before & (1 << SEPARATOR) ? cells[next >>> CHILDREN_SHIFT]! : NO_NODE;
      const after = symbolsAfter(cells, turned) & fitsOnward;
      const own = held & rack.holders[letter]!;
      for (let choices = (own & -own) | (blanks & -blanks); choices !== 0; choices &= choices - 1) {
        const tile = choices & -choices;
        const kept = held ^ tile;
        const value = rack.points[tile]! * letterTimes;
        this.#laid[cell] = tile & blanks ? letter | PLAYED_BLANK : letter;
        this.#first = cell;
        if (next & ENDS_WORD) this.#found(onward, kept, (main + value) * times + cross + value * crossTimes);
        if (after & rack.letters[kept]!) {
          this.#last = last;
          this.#goOn(onward, turned, kept, main + value, times, cross + value * crossTimes);
        }
        if (before & fitsBefore & rack.letters[kept]!) {
          this.#goBack(cell - 1, next, kept, main + value, times, cross + value * crossTimes);
        }
      }
    }
  }

  /** Tries each tile on the cell after the word so far, and passes through any tiles beyond it. */
  #goOn(cell: number, node: number, held: number, mainSoFar: number, timesSoFar: number, soFar: number): void {
    if (this.spend(1)) return;
    const { grid } = this;
    const cells = this.#cells;
    const rack = this.#rack;
    const { tiles } = grid;
    const symbols = symbolsAfter(cells, node);
    const letterTimes = grid.letterTimes[cell]!;
    const times = timesSoFar * grid.wordTimes[cell]!;
    const crossTimes = grid.crossPoints[cell] === NO_CROSS_WORD ? 0 : grid.wordTimes[cell]!;
    const cross = soFar + crossTimes * grid.crossPoints[cell]!;
    const blanks = held & rack.holders[BLANK_CODE]!;
    let main = mainSoFar;
    let end = cell + 1;
    for (; tiles[end] !== 0; end++) main += grid.points[tiles[end]!]!;
    const fitsOnward = end <= this.#last ? grid.fits[end]! : 0;

    for (let letters = symbols & grid.fits[cell]! & rack.letters[held]!; letters !== 0; letters &= letters - 1) {
      const letter = lowestBit(letters);
      let next = cells[(node >>> CHILDREN_SHIFT) + countBits(symbols & ((1 << letter) - 1))]!;
      for (let at = cell + 1; at < end && next !== NO_NODE; at++) next = childOf(cells, next, tiles[at]! & LETTER_BITS);
      const after = symbolsAfter(cells, next) & fitsOnward;
      if (after === 0 && (next & ENDS_WORD) === 0) continue;
      const own = held & rack.holders[letter]!;
      for (let choices = (own & -own) | (blanks & -blanks); choices !== 0; choices &= choices - 1) {
        const tile = choices & -choices;
        const kept = held ^ tile;
        const value = rack.points[tile]! * letterTimes;
        this.#laid[cell] = tile & blanks ? letter | PLAYED_BLANK : letter;
        if (next & ENDS_WORD) this.#found(end, kept, (main + value) * times + cross + value * crossTimes);
        if (after & rack.letters[kept]!) this.#goOn(end, next, kept, main + value, times, cross + value * crossTimes);
      }
    }
  }

  #found(end: number, kept: number, wordsScore: number): void {
    const rack = this.#rack;
    const sink = this.#sink;
    const played = this.#held ^ kept;
    if (this.#skipsSingles && (played & (played - 1)) === 0) return;
    const score = played === rack.whole ? wordsScore + rack.bingoPoints : wordsScore;
    const equity = score + rack.worth[kept]!;
    if (equity > sink.floor) sink.accept(this.#first, end, this.#laid, score, kept, equity);
  }
}
