/** Turns a word that fits into plays: it is scored once, and then offered with its blanks in every place they could go. */
import { lowestBit } from '../../words/graph.ts';
import { BLANK_CODE, LETTER_BITS, PLAYED_BLANK } from '../tile-codes.ts';
import { CELL_COUNT, NO_CROSS_WORD, type Grid } from './grid.ts';
import type { PlaySink } from './plays.ts';
import type { RackTable } from './rack-table.ts';

export class Scorer {
  /** By cell, the word's letters. A search writes them here, and need not on cells that are covered. */
  readonly laid = new Uint8Array(CELL_COUNT);
  rack!: RackTable;
  sink!: PlaySink;
  readonly #grid: Grid;
  /** Of the word that was scored last. */
  #first = 0;
  #end = 0;
  #times = 1;
  /** The tiles that are kept however the blanks go. */
  #aside = 0;
  /** The letters that the rack has too few of, so that a blank must stand for them. */
  #lacking = 0;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  /** What the word from `first` up to `end` and its cross-words score, with no blank laid and no bingo. */
  score(first: number, end: number): number {
    const { tiles, points, letterTimes, wordTimes, crossPoints } = this.#grid;
    const { laid } = this;
    let main = 0;
    let times = 1;
    let cross = 0;
    for (let cell = first; cell < end; cell++) {
      const tile = tiles[cell]!;
      if (tile !== 0) main += points[tile]!;
      else {
        const value = points[laid[cell]!]! * letterTimes[cell]!;
        main += value;
        times *= wordTimes[cell]!;
        if (crossPoints[cell] !== NO_CROSS_WORD) cross += (crossPoints[cell]! + value) * wordTimes[cell]!;
      }
    }
    this.#first = first;
    this.#end = end;
    this.#times = times;
    return main * times + cross;
  }

  /** The least that the word that was scored last loses by having blanks for these letters. */
  leastLost(lacking: number): number {
    let points = 0;
    for (let rest = lacking; rest !== 0; rest &= rest - 1) points += this.#grid.points[lowestBit(rest)]!;
    return points * this.#times;
  }

  /** Offers the word that was scored last, as it stands. */
  offer(score: number, kept: number): void {
    const equity = score + this.rack.worth[kept]!;
    if (equity > this.sink.floor) this.sink.accept(this.#first, this.#end, this.laid, score, kept, equity);
  }

  /** Offers it in every way that the tiles `from` could lay it. Beside those for `lacking`, there are `spare` blanks. */
  offerWithBlanks(score: number, from: number, aside: number, lacking: number, spare: number): void {
    this.#aside = aside;
    this.#lacking = lacking;
    this.#designate(this.#first, score, from, spare);
  }

  #designate(start: number, score: number, from: number, spare: number): void {
    const { tiles, points, letterTimes, wordTimes, crossPoints } = this.#grid;
    const { laid } = this;
    const { holders } = this.rack;
    const blanks = from & holders[BLANK_CODE]!;
    let held = from;
    for (let cell = start; cell < this.#end; cell++) {
      if (tiles[cell] !== 0) continue;
      const letter = laid[cell]! & LETTER_BITS;
      const isLacking = (this.#lacking >> letter) & 1;
      if (blanks !== 0 && (spare > 0 || isLacking)) {
        const times = this.#times + (crossPoints[cell] === NO_CROSS_WORD ? 0 : wordTimes[cell]!);
        const lost = points[letter]! * letterTimes[cell]! * times;
        laid[cell] = letter | PLAYED_BLANK;
        this.#designate(cell + 1, score - lost, held ^ (blanks & -blanks), spare - 1 + isLacking);
        laid[cell] = letter;
      }
      const own = held & holders[letter]!;
      if (own === 0) return;
      held ^= own & -own;
    }
    this.offer(score, held | this.#aside);
  }
}
