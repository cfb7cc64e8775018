import { once } from 'node:events';
import { encodingOf } from '../../words/text.ts';
import { UsageError } from './outcome.ts';

/** The longest real line, a position with a full board, has about 300 characters. */
export const MAX_LINE_CHARACTERS = 65_536;

export interface InputLine {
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
  return linesOf(pacedInput());
}

/** Reads no faster than the answers are read, or they would pile up in memory. */
async function* pacedInput(): AsyncGenerator<Uint8Array> {
  for await (const chunk of process.stdin) {
    yield chunk as Uint8Array;
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<InputLine> {
  let lineNumber = 0;
  let unfinished = '';
  let afterReturn = false;
  for await (const decoded of textOf(chunks)) {
    // A CRLF may be split between two chunks.
    const text: string = afterReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded;
    if (decoded !== '') afterReturn = decoded.endsWith('\r');
    const lines = (unfinished + text).split(/\r\n|\r|\n/);
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      refuseIfLong(line, ++lineNumber);
      if (line.trim() !== '') yield { text: line.trim(), lineNumber };
    }
    refuseIfLong(unfinished, lineNumber + 1);
  }
  if (unfinished.trim() !== '') yield { text: unfinished.trim(), lineNumber: lineNumber + 1 };
}

async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    // It takes two bytes to tell the encoding.
    start = Buffer.concat([start, chunk]);
    if (start.length < 2) continue;
    decoder = new TextDecoder(encodingOf(start));
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(start);
}

function refuseIfLong(line: string, lineNumber: number): void {
  if (line.length > MAX_LINE_CHARACTERS) {
    throw new UsageError(`line ${lineNumber} has more than ${MAX_LINE_CHARACTERS} characters`);
  }
}
