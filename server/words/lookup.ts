import { openSync, readSync } from 'node:fs';
import { countBits, GRAPH_FORMAT, LETTER_COUNT, letterAt, SYMBOL_COUNT, WORD_BIT } from './graph.ts';

/** Open for the life of the process. */
const descriptors = new Map<string, number>();
/** A node's head and all that can follow it. */
const cells = new Uint32Array(1 + SYMBOL_COUNT);

function readCells(descriptor: number, from: number): void {
  readSync(descriptor, cells, 0, cells.byteLength, from * cells.BYTES_PER_ELEMENT);
}

/**
 * Whether a list holds an upper-case word, by walking its graph in the file, a read a letter. That takes microseconds,
 * and every process shares the system's one cached copy instead of holding a megabyte of its own. A file of another
 * format gives no answer.
 */
export function isInGraphFile(path: string, word: string): boolean | undefined {
  const descriptor = descriptors.get(path) ?? openSync(path, 'r');
  descriptors.set(path, descriptor);
  readCells(descriptor, 0);
  if (cells[1] !== GRAPH_FORMAT) return undefined;
  readCells(descriptor, cells[2] ?? 0);
  for (let index = 0; index < word.length; index++) {
    const letter = letterAt(word, index);
    const head = cells[0] ?? 0;
    if (letter < 0 || letter >= LETTER_COUNT || (head & (1 << letter)) === 0) return false;
    readCells(descriptor, cells[1 + countBits(head & ((1 << letter) - 1))] ?? 0);
  }
  return ((cells[0] ?? 0) & WORD_BIT) !== 0;
}
