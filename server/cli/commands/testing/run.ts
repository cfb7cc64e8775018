import { spawnSync } from 'node:child_process';
import { packagePath } from '../../../paths.ts';

export const BIN = packagePath('dist', 'scorepad.js');

/** Runs the built command to its end. */
export function scorepad(args: string[], { input = '', env = {} }: { input?: string | Uint8Array; env?: object } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 64 * 2 ** 20,
  });
  return { status, stdout, stderr };
}

export function jsonLines(output: string) {
  return output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
