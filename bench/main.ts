/** `npm run bench -- [NAME…]` runs the named suites, or all. A missed target is marked, and is not a failure. */
import { cpus, loadavg } from 'node:os';
import { timeMs, type Figure, type Suite } from './suite.ts';

const SUITES: Record<string, () => Promise<Suite>> = {
  latency: () => import('./latency.ts'),
  page: () => import('./page.ts'),
  offline: () => import('./offline.ts'),
  words: () => import('./words.ts'),
  generation: () => import('./generation.ts'),
  engine: () => import('./engine.ts'),
  simulation: () => import('./simulation.ts'),
  scorekeeper: () => import('./scorekeeper.ts'),
  touches: () => import('./touches.ts'),
  'word-tools': () => import('./word-tools.ts'),
  play: () => import('./play.ts'),
  figures: () => import('./figures.ts'),
  tables: () => import('./tables.ts'),
  'slow-tables': () => import('./slow-tables.ts'),
  puzzles: () => import('./puzzles.ts'),
  wake: () => import('./wake.ts'),
  visit: () => import('./visit.ts'),
  bee: () => import('./bee.ts'),
  study: () => import('./study.ts'),
  pages: () => import('./pages.ts'),
  club: () => import('./club.ts'),
  followers: () => import('./followers.ts'),
  restart: () => import('./restart.ts'),
  crowd: () => import('./crowd.ts'),
  neighbour: () => import('./neighbour.ts'),
  churn: () => import('./churn.ts'),
  kills: () => import('./kills.ts'),
  backup: () => import('./backup.ts'),
  deploy: () => import('./deploy.ts'),
};

function print({ name, value, unit, atMost, atLeast }: Figure): void {
  const shown = Number.isInteger(value) || Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3);
  const target = atLeast === undefined ? atMost !== undefined && `at most ${atMost}` : `at least ${atLeast}`;
  const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const verdict = target ? `${target}: ${isMet ? 'met' : 'MISSED'}` : '';
  console.log(`  ${name.padEnd(56)}${shown.padStart(9)} ${unit.padEnd(5)}${verdict}`.trimEnd());
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no suite ${JSON.stringify(unknown)}. Choose from: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
for (const name of names) {
  console.log(`\n${name}`);
  const ms = await timeMs(async () => (await SUITES[name]?.())?.run(print));
  console.log(`  (${Math.round(ms / 1000)} s)`);
}
