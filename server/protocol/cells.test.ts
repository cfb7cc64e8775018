import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { useOurWidths } from './cells.ts';

test.each([
  ['ab', 2],
  ['🎉🟨', 4],
  ['李明', 4],
  ['e\u0301', 1],
  ['❤\ufe0f', 1],
  ['が\u3099a', 3],
])('the terminal gives %j %i cells', async (text, cells) => {
  const terminal = new xterm.Terminal({ allowProposedApi: true });
  useOurWidths(terminal.unicode);
  await new Promise<void>((resolve) => terminal.write(text, resolve));
  expect(terminal.buffer.active.cursorX).toBe(cells);
});
