/** Guesses at the tiles that a player cannot see. A guess has a number, and is the same whichever choice it is tried on. */
import { LEARNT_LEAVES } from '../equity/appraisal.ts';
import type { Situation } from '../questions.ts';
import { SeededRandom, seedFor } from '../random.ts';
import type { TileCodes } from '../tile-codes.ts';

/** In tile codes. */
export interface Deal {
  /** The other players' racks. */
  readonly racks: number[][];
  readonly bag: number[];
}

/** When it is not known how many tiles the next player kept. */
const USUALLY_KEPT = 3;
/** People keep their better tiles. In self-play, a leave of each length is about as good as the best of this many. */
const LEAVES_CHOSEN_FROM = [1, 1, 1, 2, 2, 3, 6];

export const inOrder = (a: number, b: number): number => a - b;

export class Dealer {
  readonly #unseen: readonly number[];
  readonly #asEnglish: readonly number[];
  readonly #rackSizes: number[] = [];
  readonly #bagCount: number;
  readonly #kept: number;
  readonly #seed: number;

  constructor({ unseen, bagCount, scores, rules, nextKept }: Situation, tileCodes: TileCodes, seed: number) {
    this.#unseen = Array.from(unseen, (tile) => tileCodes.codeOf(tile)).sort(inOrder);
    this.#asEnglish = tileCodes.asEnglish;
    this.#bagCount = Math.min(bagCount, unseen.length);
    let onRacks = unseen.length - this.#bagCount;
    for (let rivals = scores.length - 1; rivals > 0; rivals--) {
      this.#rackSizes.push(Math.min(rules.rackSize, Math.ceil(onRacks / rivals)));
      onRacks -= this.#rackSizes.at(-1)!;
    }
    this.#kept = Math.min(nextKept ?? USUALLY_KEPT, this.#rackSizes[0] ?? 0);
    this.#seed = seed;
  }

  deal(number: number): Deal {
    const random = new SeededRandom(seedFor(this.#seed, number));
    let tiles = random.shuffle([...this.#unseen]);
    let best = this.#leaveWorth(tiles);
    for (let tries = LEAVES_CHOSEN_FROM[this.#kept] ?? 1; tries > 1; tries--) {
      const other = random.shuffle([...tiles], this.#kept);
      const worth = this.#leaveWorth(other);
      if (worth > best) [tiles, best] = [other, worth];
    }
    const racks = this.#rackSizes.map((size) => tiles.splice(0, size));
    return { racks, bag: tiles.slice(0, this.#bagCount) };
  }

  #leaveWorth(tiles: readonly number[]): number {
    const leave = tiles.slice(0, this.#kept).map((code) => this.#asEnglish[code]!);
    return LEARNT_LEAVES.worth(leave.sort(inOrder), (1 << leave.length) - 1);
  }
}
