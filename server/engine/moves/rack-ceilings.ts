/** The most that a rack could add to a play of so many tiles, counting only those sets of tiles that may spell a word. */
import { countBits, lowestBit } from '../../words/graph.ts';
import { LETTER_KEYS, MAX_FILTERED_LETTERS, type AnagramFilter } from '../lexicon/anagram-filter.ts';
import { BLANK_CODE, TILE_KINDS } from '../tile-codes.ts';
import type { RackTable } from './rack-table.ts';

/** Stands for the letters on the board in a play that has several. One is its own code, and none is 0. */
export const SEVERAL_LETTERS = TILE_KINDS;

/** Word multipliers up to this are tabled. Greater ones are rare, and get a looser ceiling. */
const TABLED_TIMES = 3;
const ROW = TABLED_TIMES + 1;

export class RackCeilings {
  readonly rack: RackTable;
  readonly #filter: AnagramFilter;
  /** By number of tiles, each different part that could be kept after playing so many. */
  readonly #keeps: number[][];
  /** By part kept, the sum of the keys of the tiles played. */
  readonly #keys: Int32Array;
  /** By letters on the board, tiles and multiplier. Place 0 of a row is the greatest face value plus 1, once known. */
  readonly #table: number[];
  /** The rack's slots, from the most points to the fewest. */
  readonly #dearestFirst: readonly number[];

  /** The rack's `worth` must already be filled in. */
  constructor(rack: RackTable, filter: AnagramFilter) {
    this.rack = rack;
    this.#filter = filter;
    this.#keeps = Array.from({ length: rack.codes.length + 1 }, () => []);
    this.#keys = new Int32Array(rack.whole + 1);
    this.#table = Array<number>((SEVERAL_LETTERS + 1) * this.#keeps.length * ROW).fill(0);
    this.#dearestFirst = [...rack.codes.keys()].sort((a, b) => rack.points[1 << b]! - rack.points[1 << a]!);
    const repeats = rack.codes.reduce(
      (bits, code, slot) => (code === rack.codes[slot - 1] ? bits | (1 << slot) : bits),
      0,
    );
    for (let played = 1; played <= rack.whole; played++) {
      const kept = rack.whole ^ played;
      this.#keys[kept] = this.#keys[kept | (played & -played)]! + LETTER_KEYS[rack.codes[lowestBit(played)]!]!;
      if ((((played & repeats) >> 1) & kept) === 0) this.#keeps[countBits(played)]!.push(kept);
    }
  }

  /** The face value of the best tile that could be one of these letters. */
  dearest(letters: number): number {
    const { codes, points } = this.rack;
    for (const slot of this.#dearestFirst) if (letters & (1 << codes[slot]!)) return points[1 << slot]!;
    return 0;
  }

  /** The most of: face value times `times`, plus any bingo, plus the worth of what is kept. */
  ceiling(through: number, tileCount: number, times: number): number {
    const table = this.#table;
    const row = (through * this.#keeps.length + tileCount) * ROW;
    if (table[row] === 0) this.#fillRow(row, through, tileCount);
    if (times <= TABLED_TIMES) return table[row + times]!;
    return table[row + TABLED_TIMES]! + (times - TABLED_TIMES) * (table[row]! - 1);
  }

  /** Whether that could pass `needed`, for a word that also holds `letterCount` letters whose keys add up to `key`. */
  mayPass(needed: number, key: number, letterCount: number, tileCount: number, times: number): boolean {
    if (letterCount + tileCount > MAX_FILTERED_LETTERS) return true;
    for (const kept of this.#keeps[tileCount]!) {
      if (this.#value(kept, times) > needed && this.#maySpell(kept, key)) return true;
    }
    return false;
  }

  #value(kept: number, times: number): number {
    const { points, whole, worth, bingoPoints } = this.rack;
    return points[whole ^ kept]! * times + worth[kept]! + (kept === 0 ? bingoPoints : 0);
  }

  #maySpell(kept: number, key: number): boolean {
    const blanks = this.rack.holders[BLANK_CODE]! & ~kept;
    return this.#filter.maySpell((this.#keys[kept]! + key) | 0, blanks === 0 ? 0 : countBits(blanks));
  }

  #fillRow(row: number, through: number, tileCount: number): void {
    const { rack } = this;
    const table = this.#table;
    table[row] = 1;
    for (let times = 1; times <= TABLED_TIMES; times++) table[row + times] = -Infinity;
    for (const kept of this.#keeps[tileCount]!) {
      if (through !== SEVERAL_LETTERS && !this.#maySpell(kept, LETTER_KEYS[through]!)) continue;
      table[row] = Math.max(table[row]!, rack.points[rack.whole ^ kept]! + 1);
      for (let times = 1; times <= TABLED_TIMES; times++) {
        table[row + times] = Math.max(table[row + times]!, this.#value(kept, times));
      }
    }
  }
}
