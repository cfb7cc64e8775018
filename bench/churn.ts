/** Two thousand visitors who come and go, some without waiting for a prompt and some without saying goodbye. */
import { setTimeout as pause } from 'node:timers/promises';
import type { BuiltServer } from '../server/gateway/testing/built-server.ts';
import { descriptorsOf, anonymousMb, threadsOf } from '../server/gateway/testing/processes.ts';
import { lacksProc, treeOf, withServer } from './served.ts';
import type { Suite } from './suite.ts';

const VISITS = 2000;
/** Enough to have loaded all code. */
const WARM_UP_VISITS = 200;
const AT_ONCE = 4;
/** The gateway hands memory back once it has been quiet for a while. */
const SETTLING_MS = 20_000;

type Levels = Record<'descriptors' | 'processes' | 'threads' | 'memoryMb', number>;

async function levelsAfter(server: BuiltServer, visits: number): Promise<Levels> {
  let begun = 0;
  async function comeAndGo(): Promise<void> {
    while (begun < visits) {
      const turn = begun++;
      const visitor = await server.visit();
      if (turn % 2 === 0) await visitor.sees('TWL06');
      if (turn % 3 === 0) visitor.socket.terminate();
      else await visitor.leave();
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, comeAndGo));
  await pause(SETTLING_MS);
  const { pid } = server;
  return {
    descriptors: descriptorsOf(pid),
    processes: treeOf(server).length,
    threads: threadsOf(pid),
    memoryMb: anonymousMb(pid),
  };
}

export const run: Suite['run'] = async (report) => {
  if (lacksProc()) return;
  await withServer({}, async (server) => {
    const before = await levelsAfter(server, WARM_UP_VISITS);
    const after = await levelsAfter(server, VISITS);
    for (const kind of ['descriptors', 'processes', 'threads'] as const) {
      report({ name: `Gained ${kind}, from ${before[kind]}`, value: after[kind] - before[kind], unit: '', atMost: 0 });
    }
    report({ name: "The gateway's anonymous memory before", value: before.memoryMb, unit: 'MB' });
    report({ name: `  after ${VISITS} visits`, value: after.memoryMb, unit: 'MB' });
    // A leak would add as much again; what the optimising compiler keeps would not.
    report({ name: `  after ${VISITS} more`, value: (await levelsAfter(server, VISITS)).memoryMb, unit: 'MB' });
  });
};
