/**
 * The lines of a file, numbered from 1, however they end: a CRLF that was converted again is still one break. NUL is
 * padding and never text, as it is to a terminal, so Western letters in unmarked UTF-16 read the same too.
 */
export function* numberedLines(text: string): Generator<{ lineNumber: number; line: string }, void> {
  let lineNumber = 0;
  for (const [, line = ''] of text.replaceAll('\0', '').matchAll(/([^\r\n]*)(?:\r{1,3}\n|\r|\n|$)/g)) {
    yield { lineNumber: ++lineNumber, line };
  }
}
