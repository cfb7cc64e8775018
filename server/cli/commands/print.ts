import { writtenOut } from '../../text/digraphs.ts';

export function printLine(line: string): void {
  process.stdout.write(`${writtenOut(line)}\n`);
}
