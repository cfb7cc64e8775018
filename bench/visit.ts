/** What one visit that scores a word costs, on this build and the baseline by turns, so that both meet the same noise. */
import { setTimeout as pause } from 'node:timers/promises';
import type { BuiltServer } from '../server/gateway/testing/built-server.ts';
import { childrenOf, privateMb } from '../server/gateway/testing/processes.ts';
import { BASELINE_PATH, processorMs } from './load.ts';
import { echoMs, lacksProc, withServer } from './served.ts';
import { median, type Report, type Suite } from './suite.ts';

const VISITS = 30;
const WARM_UP_VISITS = 5;
/** For the spare to be replaced, so that each visit pays for one start. */
const SETTLE_MS = 300;

/** Gives the private memory of its process, which is larger than the spare. */
async function scoreWord(server: BuiltServer): Promise<number> {
  const visitor = await server.visitPad();
  for (const letter of 'rainbow') await echoMs(visitor, letter);
  await visitor.enter('', 'is valid');
  await visitor.enter('1\r2', 'Total score');
  await pause(SETTLE_MS);
  const sizeMb = Math.max(...childrenOf(server.pid).map(privateMb));
  await visitor.leave();
  return sizeMb;
}

async function visitByTurns(servers: readonly BuiltServer[], visits: number): Promise<number[][]> {
  const sizes = servers.map((): number[] => []);
  for (let visit = 0; visit < visits; visit++) {
    for (const [index, server] of servers.entries()) sizes[index]?.push(await scoreWord(server));
  }
  await pause(SETTLE_MS);
  return sizes;
}

async function compare(servers: readonly BuiltServer[], report: Report): Promise<void> {
  await visitByTurns(servers, WARM_UP_VISITS);
  const before = await Promise.all(servers.map(processorMs));
  const [ourSizes = [], theirSizes] = await visitByTurns(servers, VISITS);
  const after = await Promise.all(servers.map(processorMs));
  const [oursMs = 0, theirsMs = 0] = after.map((ms, index) => (ms - (before[index] ?? 0)) / VISITS);
  report({ name: 'Private memory of the pad, median', value: median(ourSizes), unit: 'MB', atMost: 11.5 });
  report({ name: "Processor time for a visit, the gateway's included", value: oursMs, unit: 'ms' });
  if (!theirSizes) return console.log('  BASELINE_PATH is not set, so there is no ratio.');
  report({ name: "  the baseline's memory", value: median(theirSizes), unit: 'MB' });
  report({ name: "  the baseline's time", value: theirsMs, unit: 'ms' });
  report({ name: '  ours to the baseline', value: oursMs / theirsMs, unit: '×', atMost: 0.5 });
}

export const run: Suite['run'] = async (report) => {
  if (lacksProc()) return;
  await withServer({}, (ours) =>
    BASELINE_PATH === undefined
      ? compare([ours], report)
      : withServer({}, (theirs) => compare([ours, theirs], report), BASELINE_PATH),
  );
};
