import { openSync, readSync } from 'node:fs';
import { alphabetIn, countBits, SYMBOL_COUNT, WORD_BIT } from './graph.ts';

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
  const alphabet = alphabetIn(cells);
  if (!alphabet) return undefined;
  let node = cells[2] ?? 0;
  for (const character of word) {
    readCells(descriptor, node >>> 1);
    const letter = alphabet.letters.indexOf(character);
    const head = cells[0] ?? 0;
    if (letter < 0 || (head & (1 << letter)) === 0) return false;
    node = cells[1 + countBits(head & ((1 << letter) - 1))] ?? 0;
  }
  return (node & WORD_BIT) !== 0;
}
