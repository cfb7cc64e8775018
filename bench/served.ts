/** For suites that drive the built server. server/gateway/testing/processes.ts reads what its processes use. */
import { join } from 'node:path';
import { BuiltServer } from '../server/gateway/testing/built-server.ts';
import { childrenOf, HAS_PROC } from '../server/gateway/testing/processes.ts';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { packagePath } from '../server/paths.ts';
import { timeMs } from './suite.ts';

/** Runs `use` against a server with default settings, but for the per-address limits: all load is from loopback. */
export async function withServer<T>(
  env: Record<string, string>,
  use: (server: BuiltServer) => Promise<T>,
  root = packagePath(),
): Promise<T> {
  const server = new BuiltServer({ MAX_SOCKETS_PER_ADDRESS: '100000', ...env });
  try {
    await server.start([process.execPath, join(root, 'dist', 'scorepad.js'), 'serve']);
    // A server's first process compiles for the rest, and is not like them.
    await (await server.visitPad()).leave();
    return await use(server);
  } finally {
    await server.dispose();
  }
}

/** The server and every process under it. */
export function treeOf(server: BuiltServer): number[] {
  return [server.pid, ...childrenOf(server.pid)];
}

export function sum(pids: readonly number[], measure: (pid: number) => number): number {
  return pids.reduce((total, pid) => total + measure(pid), 0);
}

/** From sending a letter to seeing it. */
export function echoMs(visitor: Visitor, letter: string, shown: string | RegExp = letter): Promise<number> {
  visitor.skip();
  return timeMs(() => {
    visitor.type(letter);
    return visitor.sees(shown);
  });
}

/** Says so, if this is not Linux. */
export function lacksProc(): boolean {
  if (!HAS_PROC) console.log('  Skipped: this is measured through /proc, which needs Linux.');
  return !HAS_PROC;
}
