import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { InputQueue } from '../sessions/input-queue.ts';
import { eventually } from '../testing/stage.ts';
import { Pty } from './pty.ts';

const DEAF = `process.stdin.setRawMode(true); console.log('ready'); setInterval(() => {}, 1e6)`;
const ECHO = `process.stdin.setRawMode(true).on('data', (keys) => {
  process.stdout._refreshSize();
  console.log('[' + keys + '] ' + process.stdout.columns);
}); console.log('ready')`;

function start(script) {
  const { promise: exit, resolve } = withResolvers();
  const run = { output: '', exit, ready: () => eventually(() => run.output).toContain('ready') };
  run.pty = new Pty({ args: ['-e', script], env: {}, onOutput: (bytes) => (run.output += bytes), onExit: resolve });
  onTestFinished(async () => {
    run.pty.kill('SIGKILL');
    run.pty.expectExit();
    await exit;
  });
  return run;
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

test('a process that does not read takes a little and then nothing, and nothing is queued for it', async () => {
  const deaf = start(DEAF);
  await deaf.ready();
  const megabyte = Buffer.alloc(1024 * 1024, 'x');
  expect(deaf.pty.write(megabyte)).toBeLessThan(megabyte.length / 8);
  await eventually(() => deaf.pty.write(megabyte)).toBe(0);
});

test('input and resizes meant for a dead process never reach the next, which has its descriptor', async () => {
  const first = start(DEAF);
  await first.ready();
  const input = new InputQueue({ ...LIMITS, maxQueuedInputBytes: 1e6, inputRate: { burst: 1e6, perSecond: 1e6 } });
  onTestFinished(() => input.hold());
  input.flowTo(first.pty);
  input.push(Buffer.alloc(500_000, 'x'));
  first.pty.kill('SIGKILL');
  await first.exit;

  const second = start(ECHO);
  await second.ready();
  expect(input.isEmpty).toBe(false);
  expect(first.pty.write(Buffer.from('secret'))).toBe(0);
  first.pty.resize({ cols: 33, rows: 33 });
  second.pty.write(Buffer.from('mine'));
  await eventually(() => second.output).toBe('ready\r\n[mine] 80\r\n');
});

test('a last burst arrives whole, before the exit', async () => {
  for (let round = 0; round < 4; round++) {
    const runs = [12_000, 12_000, 70_000].map((length) => {
      const run = start(`process.stdout.write('#'.repeat(${length})); process.exit(7)`);
      if (round > 0) run.pty.expectExit();
      return run.exit.then((code) => [code, run.output.length - length]);
    });
    expect(await Promise.all(runs)).toEqual([
      [7, 0],
      [7, 0],
      [7, 0],
    ]);
  }
});

test('death by a signal is not mistaken for a clean exit', async () => {
  const { pty, exit } = start(DEAF);
  pty.kill('SIGKILL');
  expect(await exit).toBe(137);
});
