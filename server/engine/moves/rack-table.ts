/**
 * Everything about each part of a rack, worked out once so that a search only looks it up. A part is a set of bits, one
 * for each tile. Of equal tiles the lowest is always played first, so equal leaves are the same part.
 */
import { sortTiles } from '../../scrabble/rack.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { lowestBit } from '../../words/graph.ts';
import { ALL_LETTERS, BLANK_CODE, TILE_KINDS, type TileCodes } from '../tile-codes.ts';

export class RackTable {
  /** The part that is the whole rack. */
  readonly whole: number;
  readonly codes: readonly number[];
  readonly tileCodes: TileCodes;
  /** By tile code, the part that holds all such tiles. */
  readonly holders = new Int32Array(TILE_KINDS);
  /** By part, the letters that it can supply: all of them if it has a blank. */
  readonly letters: Int32Array;
  /** By part, its face value. */
  readonly points: Int32Array;
  /** By part, what keeping it is worth. A play's equity is its score plus this. Nothing until it is filled in. */
  readonly worth: Float64Array;
  /** What playing the whole rack adds. */
  readonly bingoPoints: number;

  constructor(tiles: string, rackSize: number, tileCodes: TileCodes) {
    this.tileCodes = tileCodes;
    this.codes = Array.from(sortTiles(tiles), (tile) => tileCodes.codeOf(tile));
    this.whole = (1 << tiles.length) - 1;
    this.bingoPoints = tiles.length === rackSize ? BINGO_POINTS : 0;
    this.letters = new Int32Array(this.whole + 1);
    this.points = new Int32Array(this.whole + 1);
    this.worth = new Float64Array(this.whole + 1);
    this.codes.forEach((code, slot) => (this.holders[code]! |= 1 << slot));
    for (let part = 1; part <= this.whole; part++) {
      const code = this.codes[lowestBit(part)]!;
      const rest = part & (part - 1);
      this.letters[part] = this.letters[rest]! | (code === BLANK_CODE ? ALL_LETTERS : 1 << code);
      this.points[part] = this.points[rest]! + tileCodes.points[code]!;
    }
  }

  /** The English tiles that these are most like, for which the worth of a leave was learnt. */
  get asEnglish(): number[] {
    return this.codes.map((code) => this.tileCodes.asEnglish[code]!);
  }

  tilesIn(part: number): string {
    return this.codes.flatMap((code, slot) => (part & (1 << slot) ? this.tileCodes.tileOf(code) : [])).join('');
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
