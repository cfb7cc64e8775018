/**
 * Everything about each part of a rack, worked out once so that a search only looks it up. A part is a set of bits, one
 * for each tile. Of equal tiles the lowest is always played first, so equal leaves are the same part.
 */
import { sortTiles } from '../../scrabble/rack.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { countBits, lowestBit } from '../../words/graph.ts';
import { LETTER_KEYS } from '../lexicon/anagrams.ts';
import { ALL_LETTERS, BLANK_CODE, TILE_KINDS, type TileCodes } from '../tile-codes.ts';

export const NOT_HELD = -1;

export class RackTable {
  /** The part that is the whole rack. */
  whole = 0;
  codes: readonly number[] = [];
  /** What playing the whole rack adds. */
  bingoPoints = 0;
  readonly tileCodes: TileCodes;
  /** By tile code, the part that holds all such tiles. */
  readonly holders: Int32Array;
  /** By part, the letters that it can supply: all of them if it has a blank. */
  readonly letters: Int32Array;
  /** By part, its face value. */
  readonly points: Int32Array;
  /** By part, the face value of its best tile. */
  readonly dearest: Int32Array;
  /** By part, the sum of its letters' keys. */
  readonly keys: Int32Array;
  /** By part, what keeping it is worth. A play's equity is its score plus this. Nothing until it is filled in. */
  readonly worth: Float64Array;
  readonly #rackSize: number;

  constructor(tiles: string, rackSize: number, tileCodes: TileCodes) {
    const parts = 1 << Math.max(rackSize, tiles.length);
    // One buffer for all, since making each costs as much as filling it.
    const tables = new Int32Array(6 * parts + TILE_KINDS);
    this.worth = new Float64Array(tables.buffer, 0, parts);
    this.letters = tables.subarray(2 * parts, 3 * parts);
    this.points = tables.subarray(3 * parts, 4 * parts);
    this.keys = tables.subarray(4 * parts, 5 * parts);
    this.dearest = tables.subarray(5 * parts, 6 * parts);
    this.holders = tables.subarray(6 * parts);
    this.tileCodes = tileCodes;
    this.#rackSize = rackSize;
    this.hold([...sortTiles(tiles)].map((tile) => tileCodes.codeOf(tile)));
  }

  /** Takes up other tiles, with equal ones side by side. Their `worth` is still to be filled in. */
  hold(codes: readonly number[]): void {
    const { holders, letters, points, dearest, keys } = this;
    for (const code of this.codes) holders[code] = 0;
    this.codes = codes;
    this.whole = (1 << codes.length) - 1;
    this.bingoPoints = codes.length === this.#rackSize ? BINGO_POINTS : 0;
    for (let slot = 0; slot < codes.length; slot++) {
      const code = codes[slot]!;
      const tile = 1 << slot;
      const supplied = code === BLANK_CODE ? ALL_LETTERS : 1 << code;
      const value = this.tileCodes.points[code]!;
      const key = LETTER_KEYS[code]!;
      holders[code]! |= tile;
      for (let rest = 0; rest < tile; rest++) {
        letters[tile | rest] = letters[rest]! | supplied;
        points[tile | rest] = points[rest]! + value;
        dearest[tile | rest] = Math.max(dearest[rest]!, value);
        keys[tile | rest] = keys[rest]! + key;
      }
    }
  }

  /** The English tiles that these are most like, for which the worth of a leave was learnt. */
  get asEnglish(): number[] {
    return this.codes.map((code) => this.tileCodes.asEnglish[code]!);
  }

  /** The part that is best kept in an exchange of between `least` and `most` tiles, if there is one. */
  bestKeep(most: number, least = 1): number | undefined {
    const { whole, worth } = this;
    let best: number | undefined;
    for (let kept = 0; kept < whole; kept++) {
      if (best !== undefined && worth[kept]! <= worth[best]!) continue;
      const thrown = countBits(whole ^ kept);
      if (thrown >= least && thrown <= most) best = kept;
    }
    return best;
  }

  /** What is left of the tiles `held` after playing the like of a part, or NOT_HELD. */
  remainder(held: number, part: number): number {
    let rest = held;
    for (let slots = part; slots !== 0; slots &= slots - 1) {
      const alike = rest & this.holders[this.codes[lowestBit(slots)]!]!;
      if (alike === 0) return NOT_HELD;
      rest ^= alike & -alike;
    }
    return rest;
  }

  codesIn(part: number): number[] {
    const codes: number[] = [];
    for (let slots = part; slots !== 0; slots &= slots - 1) codes.push(this.codes[lowestBit(slots)]!);
    return codes;
  }

  tilesIn(part: number): string {
    return this.codesIn(part)
      .map((code) => this.tileCodes.tileOf(code))
      .join('');
  }

  /** The part left after playing some tiles. Any that the rack lacks are ignored. */
  without(tiles: string): number {
    let part = this.whole;
    for (const tile of tiles) {
      const held = part & this.holders[this.tileCodes.codeOf(tile)]!;
      part ^= held & -held;
    }
    return part;
  }
}
