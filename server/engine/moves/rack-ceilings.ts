/** A rack's parts by their number of tiles, and the most that playing so many could add to a play. */
import { MAX_RACK_SIZE } from '../../scrabble/tiles.ts';
import { countBits } from '../../words/graph.ts';
import { maySpell, maySpellWithBlank, type Anagrams } from '../lexicon/anagrams.ts';
import { BLANK_CODE } from '../tile-codes.ts';
import type { RackTable } from './rack-table.ts';

/** Word multipliers up to this are tabled. Greater ones are rare, and get a looser ceiling. */
const TABLED_TIMES = 3;
const ROW = TABLED_TIMES + 1;
/** Nine tiles have 126 parts of four. */
export const GROUP_SHIFT = 7;
const GROUP_COUNT = 2 * (MAX_RACK_SIZE + 1);

/** The parts of so many tiles: all of them, or those that may spell a word with no letter from the board. */
export function groupOf(tileCount: number, alone: boolean): number {
  return 2 * tileCount + Number(alone);
}

export class RackCeilings {
  /** From each group's number shifted by GROUP_SHIFT, the different parts that could be played. */
  readonly parts = new Uint16Array(GROUP_COUNT << GROUP_SHIFT);
  /** By group, how many parts it has. */
  readonly sizes = new Int32Array(GROUP_COUNT);
  /** By group and multiplier. Place 0 of a row is the greatest face value. */
  readonly #table = new Float64Array(GROUP_COUNT * ROW);
  /** For each of the rack's tiles from the most points to the fewest, its letter's bit and its points. */
  readonly #dearestFirst = new Int32Array(2 * MAX_RACK_SIZE);
  #tileCount = 0;

  /** The rack's `worth` must already be filled in. */
  measure({ codes, whole, points, worth, keys, holders, bingoPoints }: RackTable, { cells }: Anagrams): void {
    this.sizes.fill(0);
    this.#table.fill(-Infinity);
    this.#rank(codes, points);
    let repeats = 0;
    for (let slot = 1; slot < codes.length; slot++) if (codes[slot] === codes[slot - 1]) repeats |= 1 << slot;
    for (let played = 1; played <= whole; played++) {
      const kept = whole ^ played;
      if (((played & repeats) >> 1) & kept) continue;
      const tileCount = countBits(played);
      const rest = worth[kept]! + (kept === 0 ? bingoPoints : 0);
      const blanks = played & holders[BLANK_CODE]!;
      const key = keys[played]!;
      this.#add(groupOf(tileCount, false), played, points[played]!, rest);
      if (blanks === 0 ? maySpell(cells, key) : blanks & (blanks - 1) || maySpellWithBlank(cells, key)) {
        this.#add(groupOf(tileCount, true), played, points[played]!, rest);
      }
    }
  }

  /** The face value of the best tile that could be one of these letters. */
  dearest(letters: number): number {
    const ranked = this.#dearestFirst;
    for (let at = 0; at < 2 * this.#tileCount; at += 2) if (letters & ranked[at]!) return ranked[at + 1]!;
    return 0;
  }

  /** The most of: face value times `times`, plus any bingo, plus the worth of what is kept. */
  ceiling(group: number, times: number): number {
    const table = this.#table;
    const row = group * ROW;
    if (times <= TABLED_TIMES) return table[row + times]!;
    return table[row + TABLED_TIMES]! + (times - TABLED_TIMES) * table[row]!;
  }

  #add(group: number, played: number, points: number, rest: number): void {
    const table = this.#table;
    const row = group * ROW;
    this.parts[(group << GROUP_SHIFT) + this.sizes[group]!++] = played;
    if (points > table[row]!) table[row] = points;
    for (let times = 1; times <= TABLED_TIMES; times++) {
      if (points * times + rest > table[row + times]!) table[row + times] = points * times + rest;
    }
  }

  #rank(codes: readonly number[], points: Int32Array): void {
    const ranked = this.#dearestFirst;
    this.#tileCount = codes.length;
    for (let slot = 0; slot < codes.length; slot++) {
      let at = 2 * slot;
      for (; at > 0 && ranked[at - 1]! < points[1 << slot]!; at -= 2) ranked.copyWithin(at, at - 2, at);
      ranked[at] = 1 << codes[slot]!;
      ranked[at + 1] = points[1 << slot]!;
    }
  }
}
