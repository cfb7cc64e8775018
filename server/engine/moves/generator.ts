/**
 * Finds plays by walking the GADDAG and the board together. A play is found once, from the first anchor that it covers:
 * so going back from an anchor meets only free squares, with no tile beside them.
 *
 * The walk keeps no score, and takes a blank only for a letter that the rack lacks. The scorer does the rest, once for
 * each word, and most steps lead to none.
 */
import { countBits, lowestBit } from '../../words/graph.ts';
import { Budget } from '../budget.ts';
import { childOf, CHILDREN_SHIFT, ENDS_WORD, NO_NODE, SEPARATOR, symbolsAfter } from '../lexicon/gaddag.ts';
import { BLANK_CODE, LETTER_BITS } from '../tile-codes.ts';
import { CELL_COUNT, DOWN, LINE_COUNT, LINE_SHIFT, NO_CROSS_WORD, PLACE_BITS, type Grid } from './grid.ts';
import type { PlaySink } from './plays.ts';
import type { RackTable } from './rack-table.ts';
import { Scorer } from './scorer.ts';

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
  readonly #tiles: Int32Array;
  readonly #fits: Int32Array;
  readonly #laid: Uint8Array;
  #steps = 0;
  #letters!: Int32Array;
  #holders!: Int32Array;
  #held = 0;
  #earliest = 0;
  /** The first empty cell after the anchor. */
  #onward = 0;
  #first = 0;
  #skipsSingles = false;
  /** When only one stretch of cells is wanted, its first and its end; otherwise 0. */
  #onlyFirst = 0;
  #onlyEnd = 0;

  constructor(grid: Grid, budget = new Budget()) {
    this.grid = grid;
    this.scorer = new Scorer(grid);
    this.budget = budget;
    this.#cells = grid.lexicon.gaddag.cells;
    this.#tiles = grid.tiles;
    this.#fits = grid.fits;
    this.#laid = this.scorer.laid;
  }

  /** Sets the tiles for the searches that follow, and where their plays go. */
  use(rack: RackTable, sink: PlaySink, held = rack.whole): this {
    this.scorer.rack = rack;
    this.scorer.sink = sink;
    this.#letters = rack.letters;
    this.#holders = rack.holders;
    this.#held = held;
    return this;
  }

  searchBoard(): void {
    for (let line = 0; line < LINE_COUNT; line++) this.searchLine(line);
  }

  searchLine(line: number): void {
    const letters = this.#letters[this.#held]!;
    this.#onlyFirst = 0;
    this.#onlyEnd = CELL_COUNT;
    for (let places = this.grid.anchors[line]!; places !== 0; places &= places - 1) {
      const anchor = (line << LINE_SHIFT) | lowestBit(places);
      if (this.#fits[anchor]! & letters) this.#searchAnchor(anchor, earliestCell(this.grid, anchor));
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
    const tiles = this.#tiles;
    const node = this.grid.startNodes[anchor]!;
    this.#skipsSingles = skipsSingles(this.grid, anchor);
    if (tiles[anchor - 1] === 0) {
      for (this.#onward = anchor + 1; tiles[this.#onward] !== 0;) this.#onward++;
      this.#earliest = earliest;
      this.#goBack(anchor, node, this.#held, 0);
    } else {
      for (this.#first = anchor; tiles[this.#first - 1] !== 0;) this.#first--;
      this.#goOn(anchor, node, this.#held, 0);
    }
  }

  /** Tries each letter on a cell at or before the anchor, as the first of the word so far. */
  #goBack(cell: number, node: number, held: number, lackingSoFar: number): void {
    if (this.spend(1)) return;
    const cells = this.#cells;
    const fits = this.#fits;
    const supplies = this.#letters;
    const holders = this.#holders;
    const onward = this.#onward;
    const symbols = symbolsAfter(cells, node);
    const mayStart = this.#onlyFirst === 0 || this.#onlyFirst === cell;
    const fitsOnward = mayStart && onward < this.#onlyEnd ? fits[onward]! : 0;
    const fitsBefore = cell > this.#earliest ? fits[cell - 1]! : 0;

    for (let letters = symbols & fits[cell]! & supplies[held]!; letters !== 0; letters &= letters - 1) {
      const bit = letters & -letters;
      const letter = lowestBit(bit);
      const next = cells[(node >>> CHILDREN_SHIFT) + countBits(symbols & (bit - 1))]!;
      const own = held & holders[letter]!;
      const choices = own || held & holders[BLANK_CODE]!;
      const kept = held ^ (choices & -choices);
      const lacking = own === 0 ? lackingSoFar | bit : lackingSoFar;
      const before = symbolsAfter(cells, next);
      const supplied = supplies[kept]!;
      this.#laid[cell] = letter;
      this.#first = cell;
      if (next & ENDS_WORD && mayStart) this.#found(onward, kept, lacking);
      if (before & (1 << SEPARATOR) && fitsOnward & supplied) {
        const turned = cells[next >>> CHILDREN_SHIFT]!;
        if (symbolsAfter(cells, turned) & fitsOnward & supplied) this.#goOn(onward, turned, kept, lacking);
      }
      if (before & fitsBefore & supplied) this.#goBack(cell - 1, next, kept, lacking);
    }
  }

  /** Tries each letter on the cell after the word so far, and passes through any tiles beyond it. */
  #goOn(cell: number, node: number, held: number, lackingSoFar: number): void {
    if (this.spend(1)) return;
    const cells = this.#cells;
    const tiles = this.#tiles;
    const supplies = this.#letters;
    const holders = this.#holders;
    const symbols = symbolsAfter(cells, node);
    let end = cell + 1;
    while (tiles[end] !== 0) end++;
    const fitsOnward = end < this.#onlyEnd ? this.#fits[end]! : 0;

    for (let letters = symbols & this.#fits[cell]! & supplies[held]!; letters !== 0; letters &= letters - 1) {
      const bit = letters & -letters;
      let next = cells[(node >>> CHILDREN_SHIFT) + countBits(symbols & (bit - 1))]!;
      for (let at = cell + 1; at < end && next !== NO_NODE; at++) next = childOf(cells, next, tiles[at]! & LETTER_BITS);
      const after = symbolsAfter(cells, next) & fitsOnward;
      if (after === 0 && (next & ENDS_WORD) === 0) continue;
      const letter = lowestBit(bit);
      const own = held & holders[letter]!;
      const choices = own || held & holders[BLANK_CODE]!;
      const kept = held ^ (choices & -choices);
      const lacking = own === 0 ? lackingSoFar | bit : lackingSoFar;
      this.#laid[cell] = letter;
      if (next & ENDS_WORD) this.#found(end, kept, lacking);
      if (after & supplies[kept]!) this.#goOn(end, next, kept, lacking);
    }
  }

  #found(end: number, kept: number, lacking: number): void {
    const { scorer } = this;
    const { rack } = scorer;
    const held = this.#held;
    const played = held ^ kept;
    if (this.#skipsSingles && (played & (played - 1)) === 0) return;
    if (this.#onlyFirst !== 0 && end !== this.#onlyEnd) return;
    const score = scorer.score(this.#first, end) + (played === rack.whole ? rack.bingoPoints : 0);
    const blanks = held & rack.holders[BLANK_CODE]!;
    if (blanks === 0) return scorer.offer(score, kept);
    const spare = countBits(blanks & kept);
    // The ways to place the blanks multiply with their number.
    this.spend(1 << countBits(blanks));
    scorer.offerWithBlanks(score, held, 0, lacking, spare);
  }
}
