/** How a built file of word data travels to a page. */
import { WordGraph } from '../words/graph.ts';
import { packWords, unpackWords } from '../words/packed-words.ts';

export function isGraph(file: string): boolean {
  return !file.endsWith('.json');
}

export function forDownload(file: string, bytes: Uint8Array): Uint8Array {
  return isGraph(file) ? packWords(WordGraph.fromBytes(bytes)) : bytes;
}

export function fromDownload(file: string, bytes: Uint8Array): Uint8Array {
  return isGraph(file) ? new Uint8Array(unpackWords(bytes).cells.buffer) : bytes;
}
