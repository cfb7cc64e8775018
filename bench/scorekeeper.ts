/** A whole game typed a key at a time into a hosted scorekeeper: what each key costs, and what the process holds. */
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { childrenOf, privateMb } from '../server/gateway/testing/processes.ts';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { typedTurns } from './people.ts';
import { lacksProc, withServer } from './served.ts';
import { median, percentile, timeMs, type Suite } from './suite.ts';

const SIZES = {
  'a phone': 'cols=40&rows=20&touch=1&figures=1',
  '80×24': 'cols=80&rows=24',
  '120×40': 'cols=120&rows=40',
};
/** Twenty keys a second, which is faster than anyone types. */
const KEY_GAP_MS = 50;
/** For the rest of the first screen to arrive, so that no key is charged with it. */
const SETTLE_MS = 500;

/** The time to the redraw, and the bytes of every frame that the key caused. */
async function press(visitor: Visitor, key: string): Promise<{ ms: number; bytes: number }> {
  let bytes = 0;
  const count = (data: Buffer): unknown => (bytes += data.length);
  visitor.socket.on('message', count);
  const drawn = visitor.raw.length;
  const ms = await timeMs(async () => {
    visitor.type(key);
    while (visitor.raw.length === drawn) await once(visitor.socket, 'message');
  });
  await pause(KEY_GAP_MS);
  visitor.socket.off('message', count);
  return { ms, bytes };
}

export const run: Suite['run'] = async (report) => {
  for (const [name, size] of Object.entries(SIZES)) {
    await withServer({}, async (server) => {
      const visitor = await server.visit({ query: `run=game+North,South&${size}` });
      await visitor.sees('South');
      await pause(SETTLE_MS);
      const keys = [];
      for (const turn of typedTurns()) {
        for (const key of turn) keys.push(await press(visitor, key));
        await press(visitor, '\r');
      }
      await visitor.enter('', 'Going');
      await visitor.enter('', 'wins');
      await visitor.enter('/lookup quiz', 'examination');
      const times = keys.map(({ ms }) => ms);
      const bytes = keys.map((key) => key.bytes);
      report({ name: `On ${name}: key to redraw, median`, value: median(times), unit: 'ms', atMost: 5 });
      report({ name: '  95th percentile', value: percentile(times, 95), unit: 'ms', atMost: 5 });
      report({ name: '  bytes a key, median', value: median(bytes), unit: '' });
      report({ name: '  bytes a key, greatest', value: Math.max(...bytes), unit: '', atMost: 1024 });
      if (lacksProc()) return;
      const greatestMb = Math.max(...childrenOf(server.pid).map(privateMb));
      report({ name: '  private memory after the game', value: greatestMb, unit: 'MB', atMost: 13.5 });
    });
  }
};
