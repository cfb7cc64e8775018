/**
 * How the lower levels come to miss things. People do not find the best play and then spoil it: they think of some of
 * the words that are there, short ones far more readily than long, try them in some of the places, and play the best of those.
 */
import { countBits } from '../../words/graph.ts';
import { LINE_SHIFT, NO_CROSS_WORD, type Grid } from '../moves/grid.ts';
import { BestPlays, type PlaySink } from '../moves/plays.ts';
import type { RackTable } from '../moves/rack-table.ts';
import { fractionOf, scramble, seedFor } from '../random.ts';
import { LETTER_BITS } from '../tile-codes.ts';

export interface Chances {
  /** The chance of thinking of a word, by the number of tiles that it takes, from one. The last stands for any more. */
  readonly byTiles: readonly number[];
  /** What each cross-word multiplies that by: hooks and parallel plays are harder to see. */
  readonly perCrossWord: number;
  /** The chance of looking at any one row or column. */
  readonly perLine: number;
}

export class NoticedPlays implements PlaySink {
  readonly best = new BestPlays(1);
  floor = -Infinity;
  readonly #grid: Grid;
  readonly #rack: RackTable;
  readonly #chances: Chances;
  readonly #seed: number;

  constructor(grid: Grid, rack: RackTable, chances: Chances, seed: number) {
    this.#grid = grid;
    this.#rack = rack;
    this.#chances = chances;
    this.#seed = seed;
  }

  accept(first: number, end: number, laid: Uint8Array, score: number, kept: number, equity: number): void {
    const { byTiles, perCrossWord, perLine } = this.#chances;
    if (fractionOf(seedFor(this.#seed, first >> LINE_SHIFT)) >= perLine) return;
    const { tiles, crossPoints } = this.#grid;
    let chance = byTiles[Math.min(countBits(this.#rack.whole ^ kept), byTiles.length) - 1]!;
    // The luck belongs to the word, so one that comes to mind is tried in every line that is looked at.
    let luck = this.#seed;
    for (let cell = first; cell < end; cell++) {
      luck = scramble(luck + ((tiles[cell] || laid[cell]!) & LETTER_BITS));
      if (tiles[cell] === 0 && crossPoints[cell] !== NO_CROSS_WORD) chance *= perCrossWord;
    }
    if (fractionOf(luck) >= chance) return;
    this.best.accept(first, end, laid, score, kept, equity);
    this.floor = this.best.floor;
  }
}
