import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesArriving, MAX_LINE_CHARACTERS } from './input.ts';

async function read(chunks) {
  const lines = [];
  for await (const { lineNumber, text } of linesArriving(chunks)) lines.push(`${lineNumber}:${text}`);
  return lines;
}

test('gives the same lines however the bytes are encoded and split', async () => {
  const text = '\ufeff qi \r\n\r\ncafé\rza\n\nlast';
  const encoded = fc.constantFrom(
    ...[text, text.slice(1)].flatMap((each) => [
      Buffer.from(each),
      Buffer.from(each, 'utf16le'),
      Buffer.from(each, 'utf16le').swap16(),
    ]),
    Buffer.from(text.slice(1), 'latin1'),
  );
  await fc.assert(
    fc.asyncProperty(encoded, fc.integer({ min: 1, max: 9 }), async (bytes, size) => {
      const chunks = [];
      for (let start = 0; start < bytes.length; start += size) chunks.push(bytes.subarray(start, start + size));
      expect(await read(chunks)).toEqual(['1:qi', '3:café', '4:za', '6:last']);
    }),
    { seed: 4 },
  );
});

test('reads an input of one byte', async () => {
  expect(await read([Buffer.from('a')])).toEqual(['1:a']);
});

test('refuses a line that never ends', async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(4096, 'a');
  }
  await expect(read(endless())).rejects.toThrow(`line 1 has more than ${MAX_LINE_CHARACTERS}`);
});
