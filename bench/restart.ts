/** A newcomer who arrives just behind a thousand idle pages reconnecting to a new server. A tenth are at tables. */
import { Visitor } from '../server/gateway/testing/visitor.ts';
import { counted, onThisBuild } from './load.ts';
import { timeMs, type Suite } from './suite.ts';

const PAGES = 1000;
const ONE_AT_A_TABLE_IN = 10;

export const run: Suite['run'] = (report) =>
  onThisBuild(report, async (server) => {
    const scorer = await server.visitPad();
    await scorer.enter('quiz x1', 'Total score');
    const player = await server.visit({ query: 'run=play' });
    await player.enter('', 'Your word:');
    await server.stop();
    await server.start();

    const startMs = performance.now();
    const pages = Array.from({ length: PAGES }, (_, index) => {
      const isAtTable = index % ONE_AT_A_TABLE_IN === 0;
      const { cookie } = isAtTable ? player : scorer;
      return { isAtTable, page: new Visitor(server.url, { cookie, query: `asleep=1&local=1&tab=${index}` }) };
    });
    const newcomerMs = await timeMs(() => new Visitor(server.url).sees('TWL06'));
    await Promise.all(
      pages.map(({ isAtTable, page }) => page.hears(isAtTable ? { program: 'play' } : { state: 'asleep' })),
    );
    const settledMs = performance.now() - startMs;
    report({ name: "The newcomer's first prompt", value: newcomerMs, unit: 'ms', atMost: 2000 });
    report({ name: 'Every page connected, and every table caught up', value: settledMs, unit: 'ms' });
    report({ name: 'Processes started', value: await counted(server, 'spawns'), unit: '' });
  });
