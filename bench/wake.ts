/** How long a sleeping session takes to echo its first key. */
import { setTimeout as pause } from 'node:timers/promises';
import { echoMs, withServer } from './served.ts';
import { median, type Suite } from './suite.ts';

const WAKES = 15;

export const run: Suite['run'] = async (report) => {
  await withServer({ IDLE_SLEEP_SECONDS: '0.3' }, async (server) => {
    const visitor = await server.visitPad();
    const samples: number[] = [];
    for (let wake = 0; wake < WAKES; wake++) {
      await visitor.hears({ type: 'status', state: 'asleep' });
      samples.push(await echoMs(visitor, 'q'));
    }
    report({ name: 'First key after sleep, median', value: median(samples), unit: 'ms', atMost: 150 });
  });

  // The worst case: there is no spare, so another session must go to sleep and a process must start.
  await withServer({ MAX_SESSIONS: '1' }, async (server) => {
    const visitors = [await server.visitPad(), await server.visitPad()];
    const samples: number[] = [];
    for (const visitor of Array.from({ length: 4 }, () => visitors).flat()) {
      await pause(1600);
      samples.push(await echoMs(visitor, 'q'));
    }
    report({ name: '  on a full server, with no spare', value: median(samples), unit: 'ms', atMost: 150 });
  });
};
