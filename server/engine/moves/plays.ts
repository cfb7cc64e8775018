/** Where the generator's plays go. */
import { EMPTY } from '../../scrabble/board.ts';
import type { Placement } from '../../scrabble/placement.ts';
import { startAt, type Grid } from './grid.ts';

export interface PlaySink {
  /** Only a play of greater equity than this is wanted. */
  readonly floor: number;
  /** The main word runs from cell `first` up to `end`. `laid` has the new tiles by cell, and is about to be reused. */
  accept(first: number, end: number, laid: Uint8Array, score: number, kept: number, equity: number): void;
}

export interface Play {
  readonly first: number;
  readonly end: number;
  /** A code for each cell of the main word. Those for cells that were already covered mean nothing. */
  readonly codes: Uint8Array;
  readonly score: number;
  /** The part of the rack that is left. */
  readonly kept: number;
  readonly equity: number;
}

/** `grid` must be as it was before the play. */
export function placementOf(grid: Grid, { first, codes }: Play): Placement {
  const tiles = Array.from(codes, (code, index) =>
    grid.tiles[first + index] === 0 ? grid.tileCodes.tileOf(code) : EMPTY,
  );
  return { ...startAt(first), tiles: tiles.join('') };
}

/** The plays of greatest equity, best first. Of equals, the first found stays ahead. */
export class BestPlays implements PlaySink {
  readonly plays: Play[] = [];
  floor = -Infinity;
  readonly #count: number;

  constructor(count: number) {
    this.#count = count;
  }

  accept(first: number, end: number, laid: Uint8Array, score: number, kept: number, equity: number): void {
    const { plays } = this;
    let rank = Math.min(plays.length, this.#count - 1);
    for (; rank > 0 && plays[rank - 1]!.equity < equity; rank--) plays[rank] = plays[rank - 1]!;
    plays[rank] = { first, end, codes: laid.slice(first, end), score, kept, equity };
    if (plays.length === this.#count) this.floor = plays.at(-1)!.equity;
  }
}

const FIELDS = 5;
const [FIRST, END, SCORE, KEPT, CODES] = [0, 1, 2, 3, 4];
const INITIAL_PLAYS = 1024;

/** Every play, by number, in arrays that are reused: nothing is allocated for a play. */
export class PlayList implements PlaySink {
  readonly floor = -Infinity;
  count = 0;
  #fields = new Int32Array(INITIAL_PLAYS * FIELDS);
  #codes = new Uint8Array(INITIAL_PLAYS * FIELDS);
  #codeCount = 0;

  accept(first: number, end: number, laid: Uint8Array, score: number, kept: number): void {
    this.#add(first, end, laid, first, score, kept);
  }

  /** Adds a play from another list. */
  copy(from: PlayList, play: number, kept: number): void {
    this.#add(
      from.first(play),
      from.end(play),
      from.#codes,
      from.#fields[play * FIELDS + CODES]!,
      from.score(play),
      kept,
    );
  }

  clear(): void {
    this.count = this.#codeCount = 0;
  }

  first(play: number): number {
    return this.#fields[play * FIELDS + FIRST]!;
  }

  end(play: number): number {
    return this.#fields[play * FIELDS + END]!;
  }

  score(play: number): number {
    return this.#fields[play * FIELDS + SCORE]!;
  }

  kept(play: number): number {
    return this.#fields[play * FIELDS + KEPT]!;
  }

  /** The tile that a play lays on one of its empty cells. */
  codeAt(play: number, cell: number): number {
    return this.#codes[this.#fields[play * FIELDS + CODES]! + cell - this.first(play)]!;
  }

  /** Returns the grid's mark for `undo`. */
  layOn(grid: Grid, play: number): number {
    return grid.lay(this.first(play), this.end(play), this.#codes, this.#fields[play * FIELDS + CODES]!);
  }

  at(play: number): Play {
    const [first, end, score] = [this.first(play), this.end(play), this.score(play)];
    const offset = this.#fields[play * FIELDS + CODES]!;
    const codes = this.#codes.slice(offset, offset + end - first);
    return { first, end, codes, score, kept: this.kept(play), equity: score };
  }

  #add(first: number, end: number, source: Uint8Array, offset: number, score: number, kept: number): void {
    const at = this.count++ * FIELDS;
    const length = end - first;
    if (at === this.#fields.length) this.#fields = doubled(this.#fields, new Int32Array(2 * at));
    if (this.#codeCount + length > this.#codes.length) {
      this.#codes = doubled(this.#codes, new Uint8Array(2 * this.#codes.length));
    }
    const fields = this.#fields;
    const codes = this.#codes;
    const codeCount = this.#codeCount;
    fields[at + FIRST] = first;
    fields[at + END] = end;
    fields[at + SCORE] = score;
    fields[at + KEPT] = kept;
    fields[at + CODES] = codeCount;
    for (let index = 0; index < length; index++) codes[codeCount + index] = source[offset + index]!;
    this.#codeCount += length;
  }
}

function doubled<Cells extends Int32Array | Uint8Array>(old: Cells, larger: Cells): Cells {
  larger.set(old);
  return larger;
}
