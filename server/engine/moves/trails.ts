/**
 * Words in the making, a level at a time. A trail is a GADDAG node, the tiles still held, and a link to the trail that
 * it grew from by one tile. Whether a trail leads on is close to a toss of a coin, and a wrong guess costs a processor
 * more than the step itself. So these loops choose by arithmetic in place of `if`, and their reads of the graph overlap.
 *
 *     link   bits 6–31: the trail before      bit 5: the tile was a blank      bits 0–4: its letter
 */
import { MAX_RACK_SIZE } from '../../scrabble/tiles.ts';
import { countBits, lowestBit } from '../../words/graph.ts';
import { childOf, childrenOf, ENDS_WORD, SEPARATOR, symbolsAfter } from '../lexicon/gaddag.ts';
import { BLANK_CODE, LETTER_BITS, PLAYED_BLANK, TILE_KINDS } from '../tile-codes.ts';
import type { RackTable } from './rack-table.ts';
import type { Scorer } from './scorer.ts';

/** The most trails that grow at once. Their offspring are followed to the end before the next lot, which bounds memory. */
export const BATCH = 128;
/** The trail that has laid nothing. */
export const ROOT = 0;

const LINK_SHIFT = 6;
const CAPACITY = 1 + MAX_RACK_SIZE * BATCH * TILE_KINDS;

/** Searches never overlap, so all share these. */
const NODES = new Int32Array(CAPACITY);
const HELD = new Int32Array(CAPACITY);
const LINKS = new Int32Array(CAPACITY);
/** Four numbers for each trail of a batch that can grow. */
const GROWING = new Int32Array(4 * BATCH + 4);
/** What `completed` found. */
export const COMPLETE = new Int32Array(BATCH * TILE_KINDS + 1);

export function startTrails(node: number, held: number): void {
  NODES[ROOT] = node;
  HELD[ROOT] = held;
}

export function heldBy(trail: number): number {
  return HELD[trail]!;
}

/**
 * Lays each letter that fits after each trail of a batch, having passed the separator if it `turns`. A blank is taken
 * only for a letter that is not held. The new trails start at `free`, and it returns where they end.
 */
export function grow(
  cells: Int32Array,
  rack: RackTable,
  from: number,
  to: number,
  fits: number,
  turns: boolean,
  free: number,
): number {
  const { letters: supplies, holders } = rack;
  let count = 0;
  for (let trail = from; trail < to; trail++) {
    let node = NODES[trail]!;
    if (turns) {
      const canTurn = -(symbolsAfter(cells, node) & (1 << SEPARATOR));
      node = cells[childrenOf(node) & canTurn]! & canTurn;
    }
    const symbols = symbolsAfter(cells, node);
    const letters = symbols & fits & supplies[HELD[trail]!]!;
    GROWING[count] = trail;
    GROWING[count + 1] = childrenOf(node);
    GROWING[count + 2] = symbols;
    GROWING[count + 3] = letters;
    count += (-letters >> 31) & 4;
  }

  const blanks = holders[BLANK_CODE]!;
  let end = free;
  for (let at = 0; at < count; at += 4) {
    const trail = GROWING[at]!;
    const children = GROWING[at + 1]!;
    const symbols = GROWING[at + 2]!;
    const held = HELD[trail]!;
    let letters = GROWING[at + 3]!;
    do {
      const letter = lowestBit(letters);
      const own = held & holders[letter]!;
      const lacks = (own - 1) >> 31;
      const choices = own | (held & blanks & lacks);
      NODES[end] = cells[children + countBits(symbols & (letters - 1) & ~letters)]!;
      HELD[end] = held & ~(choices & -choices);
      LINKS[end++] = (trail << LINK_SHIFT) | (lacks & PLAYED_BLANK) | letter;
      letters &= letters - 1;
    } while (letters !== 0);
  }
  return end;
}

/** Takes the trails through a letter that is on the board. */
export function passThrough(cells: Int32Array, from: number, to: number, letter: number): void {
  for (let trail = from; trail < to; trail++) NODES[trail] = childOf(cells, NODES[trail]!, letter);
}

/** Lists in COMPLETE the trails that spell a word, and returns how many do. */
export function completed(from: number, to: number): number {
  let count = 0;
  for (let trail = from; trail < to; trail++) {
    COMPLETE[count] = trail;
    count += NODES[trail]! & ENDS_WORD;
  }
  return count;
}

/** Gives the scorer a trail's tiles, at the first `count` of `places`, and returns what they add to the span's score. */
export function spell(last: number, places: Int32Array, count: number, scorer: Scorer): number {
  const { laid, weights, points } = scorer;
  let score = 0;
  let lacking = 0;
  for (let tile = count - 1, trail = last; tile >= 0; tile--) {
    const link = LINKS[trail]!;
    const cell = places[tile]!;
    const code = link & ((1 << LINK_SHIFT) - 1);
    laid[cell] = code;
    score += points[code]! * weights[cell]!;
    lacking |= (code >> 5) << (code & LETTER_BITS);
    trail = link >> LINK_SHIFT;
  }
  scorer.lacking = lacking;
  return score;
}
