import { spawn } from 'node-pty';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../scripts/testing/folder.ts';
import { BIN } from './commands/testing/run.ts';

/** The shell reports the terminal's settings on either side of the program, then waits, so that no output is lost. */
const SCRIPT = 'echo "before $(stty -g)"; "$@"; echo "status $? after $(stty -g) end"; read _';

/** The built `scorepad` under a real pseudo-terminal. */
function start(args: string[], env: Record<string, string>) {
  const pty = spawn('sh', ['-c', SCRIPT, 'sh', process.execPath, BIN, ...args], {
    name: 'xterm-256color',
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => pty.kill());
  let output = '';
  pty.onData((text) => (output += text));
  const sees = (text: string) => expect.poll(() => output, { timeout: 30_000, interval: 20 }).toContain(text);
  return {
    sees,
    type: (text: string) => pty.write(text),
    /** Leaves by a key, checks that all is as it was found, and returns everything written. */
    async leave(key: string) {
      pty.write(key);
      await sees(' end\r\n');
      expect(output).toContain(`status 0 after ${/before (\S+)/.exec(output)![1]} end`);
      return output;
    },
  };
}

test('a pad is saved, and the next run carries on with it', async () => {
  const env = { DATA_DIR: folderWith({}) };
  const first = start([], env);
  await first.sees('TWL06');
  first.type('1\rrainbow x2\r');
  await first.sees('Final score: 24');
  expect(await first.leave('\x03')).toContain('\x1b[32m');

  const second = start([], env);
  await second.sees('the last was RAINBOW (24)');
  expect(await second.leave('\x04')).toContain('Total score: 24');
});

test('under NO_COLOR the dialogue has no escape sequences', async () => {
  const run = start([], { DATA_DIR: folderWith({}), NO_COLOR: '1' });
  await run.sees('TWL06');
  run.type('1\rqx');
  await run.sees('qx');
  run.type('\x7fi x3\r');
  await run.sees('Final score: 33');
  expect(await run.leave('\x04')).not.toContain('\x1b');
});

test.each([
  ['Ctrl-C', '\x03'],
  ['Ctrl-D', '\x04'],
])('%s on a full screen turns off every mode that was turned on', async (_, key) => {
  const run = start(['design'], { DATA_DIR: folderWith({}) });
  await run.sees('Untitled');
  const switches = (await run.leave(key)).matchAll(/\[\?(\d+)([hl])/g);
  const modes = Object.fromEntries([...switches].map(([, mode, setting]) => [mode, setting]));
  // The alternate screen and the mouse are off, and the cursor shows.
  expect(modes).toMatchObject({ 1049: 'l', 1002: 'l', 1006: 'l', 25: 'h' });
  expect(Object.keys(modes).filter((mode) => modes[mode] === 'h')).toEqual(['25']);
});
