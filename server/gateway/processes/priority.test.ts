import { spawn } from 'node:child_process';
import { getPriority } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lowerPriority } from './priority.ts';

test('a process is given the lowest priority, and ours is left alone', async () => {
  const ours = getPriority();
  const child = spawn(process.execPath, ['-e', 'process.stdin.resume()'], { detached: true });
  onTestFinished(() => void child.kill());
  await vi.waitFor(() => expect(lowerPriority(child.pid)).toBe(true), 10_000);
  expect([getPriority(child.pid), getPriority()]).toEqual([19, ours]);
});
