/** Turns a word that fits into plays: it is scored once, and then offered with its blanks in every place they could go. */
import { lowestBit } from '../../words/graph.ts';
import { BLANK_CODE, LETTER_BITS, PLAYED_BLANK } from '../tile-codes.ts';
import { CELL_COUNT, NO_CROSS_WORD, type Grid } from './grid.ts';
import type { PlaySink } from './plays.ts';
import type { RackTable } from './rack-table.ts';

export class Scorer {
  /** By cell, the word's letters. A search writes them here, and need not on cells that are covered. */
  readonly laid = new Uint8Array(CELL_COUNT);
  /** By cell of the span, how many times a new tile's points count, in its cross-word too. 0 where it is covered. */
  readonly weights = new Int32Array(CELL_COUNT);
  /** By tile code. */
  readonly points: Int32Array;
  /** What any word in the span scores for the tiles that are on the board already. */
  fixed = 0;
  /** The word's letters that the rack has too few of, so that a blank must stand for them. */
  lacking = 0;
  rack!: RackTable;
  sink!: PlaySink;
  readonly #grid: Grid;
  #first = 0;
  #end = 0;
  #times = 1;
  /** The tiles that are kept however the blanks go. */
  #aside = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.points = grid.points;
  }

  /** Works out what all the words from `first` up to `end` have in common. */
  setSpan(first: number, end: number): void {
    const { tiles, points, letterTimes, wordTimes, crossPoints } = this.#grid;
    let times = 1;
    for (let cell = first; cell < end; cell++) if (tiles[cell] === 0) times *= wordTimes[cell]!;
    let fixed = 0;
    for (let cell = first; cell < end; cell++) {
      const tile = tiles[cell]!;
      const crossTimes = tile !== 0 || crossPoints[cell] === NO_CROSS_WORD ? 0 : wordTimes[cell]!;
      fixed += points[tile]! * times + crossPoints[cell]! * crossTimes;
      this.weights[cell] = tile === 0 ? letterTimes[cell]! * (times + crossTimes) : 0;
    }
    this.#first = first;
    this.#end = end;
    this.#times = times;
    this.fixed = fixed;
  }

  /** What the word in `laid` and its cross-words score, with no bingo. */
  score(): number {
    const { laid, weights, points } = this;
    let score = this.fixed;
    for (let cell = this.#first; cell < this.#end; cell++) score += points[laid[cell]!]! * weights[cell]!;
    return score;
  }

  /** The least that a word loses by having blanks for these letters. */
  leastLost(lacking: number): number {
    let points = 0;
    for (let rest = lacking; rest !== 0; rest &= rest - 1) points += this.points[lowestBit(rest)]!;
    return points * this.#times;
  }

  /** Offers the word as it stands. */
  #offer(score: number, kept: number): void {
    const equity = score + this.rack.worth[kept]!;
    if (equity > this.sink.floor) this.sink.accept(this.#first, this.#end, this.laid, score, kept, equity);
  }

  /** Offers it as it stands, and with each blank that it keeps in place of each tile from `start` on. */
  offerWithSpares(start: number, score: number, held: number, kept: number): void {
    this.#offer(score, kept);
    const { holders } = this.rack;
    const spares = kept & holders[BLANK_CODE]!;
    if (spares === 0) return;
    const { laid, weights } = this;
    for (let cell = start; cell < this.#end; cell++) {
      const letter = laid[cell]!;
      if (weights[cell] === 0 || letter & PLAYED_BLANK) continue;
      // Of equal tiles the lowest is played first, so the highest of those played comes back.
      const freed = 1 << (31 - Math.clz32(holders[letter]! & held & ~kept));
      laid[cell] = letter | PLAYED_BLANK;
      const lost = this.points[letter]! * weights[cell]!;
      this.offerWithSpares(cell + 1, score - lost, held, kept ^ (spares & -spares) ^ freed);
      laid[cell] = letter;
    }
  }

  /** Offers it in every way that the tiles `from` could lay it. Beside those for `lacking`, there are `spare` blanks. */
  offerWithBlanks(score: number, from: number, aside: number, lacking: number, spare: number): void {
    this.#aside = aside;
    this.lacking = lacking;
    this.#designate(this.#first, score, from, spare);
  }

  #designate(start: number, score: number, from: number, spare: number): void {
    const { laid, weights, points } = this;
    const { holders } = this.rack;
    const blanks = from & holders[BLANK_CODE]!;
    let held = from;
    for (let cell = start; cell < this.#end; cell++) {
      if (weights[cell] === 0) continue;
      const letter = laid[cell]! & LETTER_BITS;
      const isLacking = (this.lacking >> letter) & 1;
      if (blanks !== 0 && (spare > 0 || isLacking)) {
        const lost = points[letter]! * weights[cell]!;
        laid[cell] = letter | PLAYED_BLANK;
        this.#designate(cell + 1, score - lost, held ^ (blanks & -blanks), spare - 1 + isLacking);
        laid[cell] = letter;
      }
      const own = held & holders[letter]!;
      if (own === 0) return;
      held ^= own & -own;
    }
    this.#offer(score, held | this.#aside);
  }
}
