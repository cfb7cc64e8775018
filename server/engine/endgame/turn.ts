/**
 * One turn of an endgame: the mover's plays, and the order in which to try them. Most of them were also there on the
 * mover's previous turn, so only the lines that have been touched since are searched again.
 */
import { countBits } from '../../words/graph.ts';
import type { MoveGenerator } from '../moves/generator.ts';
import { LINE_COUNT, LINE_SHIFT } from '../moves/grid.ts';
import { PlayList } from '../moves/plays.ts';
import { NOT_HELD, type RackTable } from '../moves/rack-table.ts';

/** As a move, beside the numbers of plays. */
export const PASS = -1;
export const NO_MOVE = -2;

/** A place in the order is a promise times this, less the move. */
const MOVE_RANGE = 2 ** 24;
const FAVOURITE = 2 ** 24;
/** An opponent with this few tiles usually goes out at once, so there is no planning two turns ahead. */
const NEARLY_OUT = 2;
/** Copying or ordering this many plays takes about as long as one of the generator's steps. */
const PLAYS_PER_STEP = 4;

export class EndgameTurn {
  readonly plays = new PlayList();
  readonly rack: RackTable;
  /** The lines touched by the move that led here. */
  readonly touched = new Uint8Array(LINE_COUNT);
  /** The top-scoring play that goes out, or NO_MOVE. */
  bestOut = NO_MOVE;
  #held = 0;
  /** By part, a scratch table. */
  readonly #byPart: Int32Array;
  #heap = new Float64Array(0);
  #heapSize = 0;

  constructor(rack: RackTable) {
    this.rack = rack;
    this.#byPart = new Int32Array(rack.whole + 1);
  }

  /** Starts with the plays from `earlier` that are untouched by the two moves since, and whose tiles are still held. */
  inherit(generator: MoveGenerator, held: number, earlier: EndgameTurn, between: EndgameTurn): void {
    const { plays, touched } = this;
    const byPart = this.#byPart;
    const old = earlier.plays;
    this.start(held);
    for (let kept = earlier.#held; kept !== 0; kept = (kept - 1) & earlier.#held) {
      byPart[kept] = this.rack.remainder(held, earlier.#held ^ kept);
    }
    byPart[0] = this.rack.remainder(held, earlier.#held);
    for (let play = 0; play < old.count; play++) {
      const kept = byPart[old.kept(play)]!;
      const line = old.first(play) >> LINE_SHIFT;
      if (kept !== NOT_HELD && (touched[line]! | between.touched[line]!) === 0) plays.copy(old, play, kept);
    }
    this.#noteOuts(0);
    generator.spend(Math.ceil(old.count / PLAYS_PER_STEP));
  }

  start(held: number): void {
    this.#held = held;
    this.plays.clear();
    this.bestOut = NO_MOVE;
  }

  addLine(generator: MoveGenerator, line: number): void {
    const known = this.plays.count;
    generator.use(this.rack, this.plays, this.#held).searchLine(line);
    this.#noteOuts(known);
  }

  /** Tells a move from all but a few of the same shape and score, whichever way its position was reached. */
  signature(move: number): number {
    const { plays } = this;
    if (move < 0) return move;
    const first = plays.first(move);
    const length = plays.end(move) - first;
    return (((first << 5) | length) << 14) ^ (plays.kept(move) << 6) ^ plays.score(move);
  }

  /** Lines up the moves that do not end the game. A play is promising if it scores, and its leave could go out next. */
  order(generator: MoveGenerator, other: RackTable, otherHeld: number, favourite: number, withPass: boolean): void {
    const { plays, rack } = this;
    const held = this.#held;
    const bestByKept = this.#byPart;
    if (this.#heap.length <= plays.count) this.#heap = new Float64Array(2 * plays.count + 1);
    const hasTime = countBits(otherHeld) > NEARLY_OUT;
    bestByKept.fill(-1);
    for (let play = 0; hasTime && play < plays.count; play++) {
      bestByKept[plays.kept(play)] = Math.max(bestByKept[plays.kept(play)]!, plays.score(play));
    }
    this.#heapSize = 0;
    for (let move = withPass ? PASS : 0; move < plays.count; move++) {
      const kept = move === PASS ? held : plays.kept(move);
      if (kept === 0) continue;
      const outNext = hasTime && move !== PASS ? bestByKept[this.rack.remainder(held, kept)]! : -1;
      const prospects = outNext >= 0 ? outNext + other.points[otherHeld]! : -2 * rack.points[kept]!;
      const promise =
        this.signature(move) === favourite ? FAVOURITE : (move === PASS ? 0 : plays.score(move)) + prospects;
      this.#heap[this.#heapSize++] = promise * MOVE_RANGE - (move + 1);
    }
    for (let parent = (this.#heapSize >> 1) - 1; parent >= 0; parent--) this.#siftDown(parent, this.#heap[parent]!);
    generator.spend(Math.ceil(plays.count / PLAYS_PER_STEP));
  }

  /** The most promising move not yet taken, or NO_MOVE. */
  next(): number {
    if (this.#heapSize === 0) return NO_MOVE;
    const top = this.#heap[0]!;
    this.#siftDown(0, this.#heap[--this.#heapSize]!);
    return (Math.ceil(top / MOVE_RANGE) * MOVE_RANGE - top - 1) | 0;
  }

  #siftDown(from: number, value: number): void {
    const heap = this.#heap;
    const heapSize = this.#heapSize;
    let parent = from;
    for (let child = 2 * parent + 1; child < heapSize; child = 2 * parent + 1) {
      if (child + 1 < heapSize && heap[child + 1]! > heap[child]!) child++;
      if (heap[child]! <= value) break;
      heap[parent] = heap[child]!;
      parent = child;
    }
    heap[parent] = value;
  }

  #noteOuts(from: number): void {
    const { plays } = this;
    for (let play = from; play < plays.count; play++) {
      if (plays.kept(play) !== 0) continue;
      if (this.bestOut === NO_MOVE || plays.score(play) > plays.score(this.bestOut)) this.bestOut = play;
    }
  }
}
