import { once } from 'node:events';
import { decodeText } from '../../text/decode.ts';
import { UsageError } from './outcome.ts';

/** The longest real line, a position with a full board, has about 300 characters. */
export const MAX_LINE_CHARACTERS = 65_536;
/** No encoding takes more than three bytes for one of a string's characters. */
const MAX_LINE_BYTES = 3 * MAX_LINE_CHARACTERS;
const LF = 0x0a;
const CR = 0x0d;

interface InputLine {
  /** Trimmed, and never empty. */
  text: string;
  lineNumber: number;
}

/**
 * The lines of standard input as they arrive, so that another program can ask and wait for each answer. `what` names
 * them, in the plural, for a person who is left at a silent terminal.
 */
export function inputLines(what: string): AsyncGenerator<InputLine> {
  if (process.stdin.isTTY) console.error(`Type ${what}, one a line. Ctrl-D ends.`);
  return linesArriving(pacedInput());
}

/** Reads no faster than the answers are read, or they would pile up in memory. */
async function* pacedInput(): AsyncGenerator<Uint8Array> {
  for await (const chunk of process.stdin) {
    yield chunk as Uint8Array;
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

export async function* linesArriving(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<InputLine> {
  let lineNumber = 0;
  let unfinished = Buffer.alloc(0);
  let afterReturn = false;
  for await (const chunk of endedByBreak(chunks)) {
    const bytes = Buffer.concat([unfinished, chunk]);
    const last = Math.max(bytes.lastIndexOf(LF), bytes.lastIndexOf(CR));
    unfinished = bytes.subarray(last + 1);
    if (last >= 0) {
      // Only the first chunk of UTF-16 has its mark, but words and positions are ASCII, which it just pads with NULs.
      const decoded = decodeText(bytes.subarray(0, last + 1)).replaceAll('\0', '');
      // The last break's byte may be only half of its character, so that one is put back from the byte.
      const text = decoded.slice(0, -1) + String.fromCharCode(bytes[last]!);
      // A CRLF may be split between two chunks.
      const lines = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/).slice(0, -1);
      afterReturn = bytes[last] === CR;
      for (const line of lines) {
        lineNumber++;
        if (line.length > MAX_LINE_CHARACTERS) throw tooLong(lineNumber);
        if (line.trim() !== '') yield { text: line.trim(), lineNumber };
      }
    }
    if (unfinished.length > MAX_LINE_BYTES) throw tooLong(lineNumber + 1);
  }
}

async function* endedByBreak(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield* chunks;
  yield Uint8Array.of(LF);
}

function tooLong(lineNumber: number): UsageError {
  return new UsageError(`line ${lineNumber} has more than ${MAX_LINE_CHARACTERS} characters`);
}
