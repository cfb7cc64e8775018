/**
 * A board as the searches see it. Each square has two cells, one in its row and one in its column, so that every line
 * is a run of neighbouring cells and the same code plays across and down. Off-board cells are empty and fit no letter.
 *
 *     cell   bit 10: down      bits 5–9: the line, from 1      bits 0–4: the place along it, from 1
 */
import { centreOf, EMPTY, isEmptyBoard, type Board, type Start } from '../../scrabble/board.ts';
import { LETTER_TIMES, premiumAt, WORD_TIMES, type Design } from '../../scrabble/design.ts';
import { lowestBit } from '../../words/graph.ts';
import { childOf, ENDS_WORD, SEPARATOR, symbolsAfter } from '../lexicon/gaddag.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { ALL_LETTERS, codesOf, LETTER_BITS, type TileCodes } from '../tile-codes.ts';

export const LINE_SHIFT = 5;
export const PLACE_BITS = 31;
export const DOWN = 1 << 10;
export const CELL_COUNT = 2 * DOWN;
export const LINE_COUNT = CELL_COUNT >> LINE_SHIFT;
export const NO_CROSS_WORD = -1;

export function cellAt({ row, col, across }: Start): number {
  return across ? ((row + 1) << LINE_SHIFT) | (col + 1) : DOWN | ((col + 1) << LINE_SHIFT) | (row + 1);
}

export function startAt(cell: number): Start {
  const line = ((cell >> LINE_SHIFT) & PLACE_BITS) - 1;
  const place = (cell & PLACE_BITS) - 1;
  return cell < DOWN ? { row: line, col: place, across: true } : { row: place, col: line, across: false };
}

/** The same square, in the line that crosses this one. */
export function twinOf(cell: number): number {
  return (~cell & DOWN) | ((cell & PLACE_BITS) << LINE_SHIFT) | ((cell >> LINE_SHIFT) & PLACE_BITS);
}

/** Where each table that a play can change starts in the one array that holds them all. */
const TILES = 0;
const CROSS_LETTERS = CELL_COUNT;
const LEADING_LETTERS = 2 * CELL_COUNT;
const FITS = 3 * CELL_COUNT;
const CROSS_POINTS = 4 * CELL_COUNT;
const START_NODES = 5 * CELL_COUNT;
const ANCHORS = 6 * CELL_COUNT;

export class Grid {
  readonly #state = new Int32Array(ANCHORS + LINE_COUNT);
  /** Tile codes. */
  readonly tiles = this.#table(TILES);
  /** The letters that make a good cross-word here, and that could come before any tiles that follow in the line. */
  readonly fits = this.#table(FITS);
  /** The face value of the tiles in the cross-word, or NO_CROSS_WORD. */
  readonly crossPoints = this.#table(CROSS_POINTS);
  /** The node after the tiles just before this cell and a separator; failing those, after the tiles just beyond it. */
  readonly startNodes = this.#table(START_NODES);
  /** For each line, the places that are empty and beside a tile. Every play covers one. */
  readonly anchors = this.#table(ANCHORS);
  readonly letterTimes = new Int32Array(CELL_COUNT);
  readonly wordTimes = new Int32Array(CELL_COUNT);
  readonly tileCodes: TileCodes;
  /** By tile code. */
  readonly points: Int32Array;
  readonly lexicon: Lexicon;
  /** For each line, 1 if the latest `lay` may have changed the plays in it. */
  readonly touched = new Uint8Array(LINE_COUNT);
  /** Pairs of an index into `state` and what it held. */
  readonly #journal: number[] = [];
  #journalLength = 0;

  constructor(lexicon: Lexicon, design: Design, board: Board) {
    this.lexicon = lexicon;
    this.tileCodes = codesOf(design.tiles);
    this.points = this.tileCodes.points;
    this.crossPoints.fill(NO_CROSS_WORD);
    this.startNodes.fill(lexicon.gaddag.root);
    const empties: number[] = [];
    for (let row = 0; row < board.length; row++) {
      for (let col = 0; col < board.length; col++) {
        const tile = board[row]![col]!;
        const premium = premiumAt(design, row, col);
        const cell = cellAt({ row, col, across: true });
        this.#fill(this.letterTimes, cell, LETTER_TIMES[premium]);
        this.#fill(this.wordTimes, cell, WORD_TIMES[premium]);
        if (tile === EMPTY) empties.push(cell, twinOf(cell));
        else this.#fill(this.tiles, cell, this.tileCodes.codeOf(tile));
      }
    }
    const { tiles } = this;
    const state = this.#state;
    for (const cell of empties) {
      state[FITS + cell] = state[CROSS_LETTERS + cell] = state[LEADING_LETTERS + cell] = ALL_LETTERS;
    }
    for (const cell of empties) if (tiles[cell - 1] !== 0 || tiles[cell + 1] !== 0) this.#refresh(cell);
    if (isEmptyBoard(board)) {
      const centre = cellAt({ ...centreOf(board), across: true });
      this.#setAnchor(centre, true);
      // On a board that is its own mirror image, each opening play down is the same as one across.
      const mirrored = design.premiums.every((line, row) =>
        [...line].every((premium, col) => premium === design.premiums[col]![row]),
      );
      if (!mirrored) this.#setAnchor(twinOf(centre), true);
    }
    this.#journalLength = 0;
  }

  /** Lays the codes from `source[offset]` on the empty cells from `first` up to `end`. Returns a mark for `undo`. */
  lay(first: number, end: number, source: Uint8Array, offset: number): number {
    const mark = this.#journalLength;
    this.touched.fill(0);
    for (let cell = first; cell < end; cell++) {
      if (this.tiles[cell] !== 0) continue;
      const twin = twinOf(cell);
      this.#cover(cell, source[offset + cell - first]!);
      this.#cover(twin, source[offset + cell - first]!);
      this.#refreshEnds(twin);
    }
    this.#refreshEnds(first);
    return mark;
  }

  undo(mark: number): void {
    const journal = this.#journal;
    const state = this.#state;
    for (let entry = this.#journalLength - 2; entry >= mark; entry -= 2) state[journal[entry]!] = journal[entry + 1]!;
    this.#journalLength = mark;
  }

  #table(start: number): Int32Array {
    return this.#state.subarray(start, start + CELL_COUNT);
  }

  #fill(table: Int32Array, cell: number, value: number): void {
    table[cell] = table[twinOf(cell)] = value;
  }

  #set(index: number, value: number): void {
    this.#journal[this.#journalLength++] = index;
    this.#journal[this.#journalLength++] = this.#state[index]!;
    this.#state[index] = value;
  }

  #setAnchor(cell: number, isAnchor: boolean): void {
    const line = cell >> LINE_SHIFT;
    const bit = 1 << (cell & PLACE_BITS);
    this.#set(ANCHORS + line, isAnchor ? this.anchors[line]! | bit : this.anchors[line]! & ~bit);
    this.touched[line] = 1;
  }

  #cover(cell: number, code: number): void {
    this.#set(TILES + cell, code);
    this.#set(FITS + cell, 0);
    this.#setAnchor(cell, false);
  }

  /** Refreshes the squares at each end of the run of tiles through a cell. */
  #refreshEnds(cell: number): void {
    for (let step = -1; step <= 1; step += 2) {
      let beyond = cell;
      while (this.tiles[beyond] !== 0) beyond += step;
      if (this.wordTimes[beyond] !== 0) this.#refresh(beyond);
    }
  }

  /** Works out what follows, for an empty square, from the tiles next to it in this cell's line. There must be some. */
  #refresh(cell: number): void {
    const { tiles } = this;
    const state = this.#state;
    const { cells, root } = this.lexicon.gaddag;
    let points = 0;
    let last = cell;
    while (tiles[last + 1] !== 0) points += this.points[tiles[++last]!]!;
    for (let before = cell - 1; tiles[before] !== 0; before--) points += this.points[tiles[before]!]!;

    const hasTail = last > cell;
    const tailNode = this.#readBack(root, last);
    const startNode = tiles[cell - 1] === 0 ? tailNode : childOf(cells, this.#readBack(root, cell - 1), SEPARATOR);
    const fromNode = hasTail ? tailNode : startNode;
    const candidates = symbolsAfter(cells, fromNode) & ALL_LETTERS;
    let completing = 0;
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const node = childOf(cells, fromNode, lowestBit(rest));
      if ((hasTail ? this.#readBack(node, cell - 1) : node) & ENDS_WORD) completing |= rest & -rest;
    }

    const twin = twinOf(cell);
    this.#set(START_NODES + cell, startNode);
    this.#set(LEADING_LETTERS + cell, hasTail ? candidates : ALL_LETTERS);
    this.#set(CROSS_LETTERS + twin, completing);
    this.#set(CROSS_POINTS + twin, points);
    this.#set(FITS + cell, state[LEADING_LETTERS + cell]! & state[CROSS_LETTERS + cell]!);
    this.#set(FITS + twin, state[LEADING_LETTERS + twin]! & completing);
    this.#setAnchor(cell, true);
    this.#setAnchor(twin, true);
  }

  /** Follows the tiles from a cell back to the first of their run. */
  #readBack(from: number, last: number): number {
    const { cells } = this.lexicon.gaddag;
    let node = from;
    for (let cell = last; this.tiles[cell] !== 0; cell--) node = childOf(cells, node, this.tiles[cell]! & LETTER_BITS);
    return node;
  }
}
