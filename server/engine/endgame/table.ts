/** What the endgame search has found out about positions, which it reaches again by other orders of play. */

export const EXACT = 0;
export const AT_LEAST = 1;
export const AT_MOST = 2;
export const ABSENT = -1;
/** The effort of an entry that no further searching could change. */
export const PROVEN = 2 ** 31 - 1;

const FIELDS = 6;
const [LOW_KEY, HIGH_KEY, VALUE, BOUND, EFFORT, MOVE] = [0, 1, 2, 3, 4, 5];

/** Keys have 64 bits, in two halves. A newer entry replaces whatever was in its place. */
export class EndgameTable {
  readonly #cells: Int32Array;
  readonly #mask: number;

  constructor(sizeBits: number) {
    this.#cells = new Int32Array(FIELDS << sizeBits);
    this.#mask = (1 << sizeBits) - 1;
  }

  /** An entry, good until the next `store`, or ABSENT. */
  find(lowKey: number, highKey: number): number {
    const cells = this.#cells;
    const entry = (lowKey & this.#mask) * FIELDS;
    const found =
      cells[entry + LOW_KEY] === lowKey && cells[entry + HIGH_KEY] === highKey && cells[entry + EFFORT]! > 0;
    return found ? entry : ABSENT;
  }

  store(lowKey: number, highKey: number, value: number, bound: number, effort: number, move: number): void {
    const cells = this.#cells;
    const entry = (lowKey & this.#mask) * FIELDS;
    cells[entry + LOW_KEY] = lowKey;
    cells[entry + HIGH_KEY] = highKey;
    cells[entry + VALUE] = value;
    cells[entry + BOUND] = bound;
    cells[entry + EFFORT] = effort;
    cells[entry + MOVE] = move;
  }

  /** Whether the entry shows that the value lies outside a window, or gives it exactly. */
  settles(entry: number, alpha: number, beta: number): boolean {
    const bound = this.#cells[entry + BOUND];
    return bound === EXACT || (bound === AT_LEAST ? this.value(entry) >= beta : this.value(entry) <= alpha);
  }

  value(entry: number): number {
    return this.#cells[entry + VALUE]!;
  }

  effort(entry: number): number {
    return this.#cells[entry + EFFORT]!;
  }

  /** The signature of the best move. */
  move(entry: number): number {
    return this.#cells[entry + MOVE]!;
  }
}
