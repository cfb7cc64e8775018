/** A thousand open sockets, each served its first prompt, of which thirty then score words for half a minute. */
import { setTimeout as pause } from 'node:timers/promises';
import { pssMb, threadsOf } from '../server/gateway/testing/processes.ts';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { echoMs, lacksProc, sum, treeOf, withServer } from './served.ts';
import { median, percentile, seededRandom, timeMs, type Suite } from './suite.ts';

const SOCKETS = 1000;
const TYPISTS = 30;
const ARRIVING_AT_ONCE = 40;
const TYPING_MS = 30_000;
/** Six keys a second on average: a quick typist who never stops. */
const LONGEST_KEY_GAP_MS = 330;

async function keepScoring(visitor: Visitor, untilMs: number, random: () => number, echoes: number[]): Promise<void> {
  while (performance.now() < untilMs) {
    for (const letter of 'rainbow') {
      await pause(random() * LONGEST_KEY_GAP_MS);
      echoes.push(await echoMs(visitor, letter));
    }
    await visitor.enter('\r1\r2\r1', /Total score[^]*Enter word:/);
  }
}

export const run: Suite['run'] = async (report) => {
  if (lacksProc()) return;
  await withServer({}, async (server) => {
    const peak = { pssMb: 0, threads: 0 };
    function look(): void {
      const tree = treeOf(server);
      peak.pssMb = Math.max(peak.pssMb, sum(tree, pssMb));
      peak.threads = Math.max(peak.threads, sum(tree, threadsOf));
    }

    const idle: Visitor[] = [];
    async function arrive(): Promise<void> {
      const visitor = await server.visit();
      idle.push(visitor);
      await visitor.sees('TWL06');
    }
    const arrivalMs = await timeMs(async () => {
      while (idle.length < SOCKETS - TYPISTS) {
        await Promise.all(Array.from({ length: Math.min(ARRIVING_AT_ONCE, SOCKETS - TYPISTS - idle.length) }, arrive));
        look();
      }
    });

    const typists = await Promise.all(Array.from({ length: TYPISTS }, () => server.visitPad()));
    const random = seededRandom(1);
    const echoes: number[] = [];
    // In three spells, since reading /proc stalls this process and would be counted as echo time.
    for (let spell = 0; spell < 3; spell++) {
      const untilMs = performance.now() + TYPING_MS / 3;
      await Promise.all(typists.map((visitor) => keepScoring(visitor, untilMs, random, echoes)));
      look();
    }

    report({ name: 'Sockets open', value: [...idle, ...typists].filter(({ closure }) => !closure).length, unit: '' });
    report({ name: 'Arrivals served a second', value: (1000 * idle.length) / arrivalMs, unit: '' });
    report({ name: 'Memory of the whole tree (PSS), greatest', value: peak.pssMb, unit: 'MB', atMost: 450 });
    report({ name: "  the gateway's own, at the end", value: pssMb(server.pid), unit: 'MB' });
    report({ name: 'Threads of the whole tree, greatest', value: peak.threads, unit: '', atMost: 240 });
    report({ name: `Key echo, median of ${echoes.length}`, value: median(echoes), unit: 'ms' });
    report({ name: 'Key echo, p99', value: percentile(echoes, 99), unit: 'ms', atMost: 20 });
  });
};
