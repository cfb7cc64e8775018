import { afterAll, beforeAll, expect, it } from 'vitest';
import { BuiltServer } from '../../gateway/testing/built-server.ts';
import { FILE_PIECE_BYTES, MAX_FILE_BYTES } from '../../protocol/page.ts';

const server = new BuiltServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const PLAYERS = '#player1 North North\n#player2 South South\n>North: EEIQSUZ 8H QUIZ +44 44\n';
const PASSES = '>South: AEINRST - +0 0\n>North: AEINRST - +0 44\n'.repeat(499);

it.each([
  ['letters', 'x'],
  ['quotes, which double in JSON', '"'],
  ['curly quotes in Windows-1252, which treble in UTF-8', '\x93'],
])('a record of the greatest size, with a note of %s, is imported and opens again', async (_what, character) => {
  const record = Buffer.from(`${PLAYERS}${PASSES}#note `.padEnd(MAX_FILE_BYTES, character), 'latin1');
  const visitor = await server.visit({ query: 'run=game' });
  await visitor.sees(/\S/);
  for (let start = 0; start < record.length; start += FILE_PIECE_BYTES) {
    const end = start + FILE_PIECE_BYTES;
    visitor.tell({
      type: 'file',
      name: 'long.gcg',
      data: record.toString('base64', start, end),
      last: end >= record.length,
    });
  }
  expect(await visitor.sees(/Imported|too large|full/)).toContain('Imported');
  await visitor.leave();

  const again = await server.visit({ cookie: visitor.cookie });
  await again.sees(/Q\s*U\s*I\s*Z/);
  await again.leave();
});
