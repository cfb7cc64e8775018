// `npm test`: every check, in order of cost. A failure does not stop the rest, so one run shows all that is wrong.
import { spawnSync } from 'node:child_process';
import { findChromium, HOW_TO_GET_CHROMIUM, installChromium } from './chromium.ts';

interface Check {
  name: string;
  run: () => boolean;
}

function npmRun(script: string, env: NodeJS.ProcessEnv = {}): boolean {
  const { status, signal } = spawnSync(`npm run --silent ${script}`, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (signal === 'SIGINT') process.kill(process.pid, signal);
  return status === 0;
}

function browserTests(): boolean {
  try {
    const path = findChromium() ?? installChromium();
    if (path) return npmRun('test:browser', { CHROMIUM_PATH: path });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  console.error(HOW_TO_GET_CHROMIUM);
  return false;
}

const CHECKS: readonly Check[] = [
  { name: 'Import direction', run: () => npmRun('imports') },
  { name: 'Types', run: () => npmRun('types') },
  { name: 'Lint', run: () => npmRun('lint') },
  { name: 'Format', run: () => npmRun('format:check') },
  { name: 'Unit tests', run: () => npmRun('test:unit') },
  { name: 'Browser tests', run: browserTests },
];

const summary = CHECKS.map(({ name, run }) => {
  console.log(`\n== ${name}`);
  const startMs = performance.now();
  const passed = run();
  if (!passed) process.exitCode = 1;
  return `${passed ? 'passed ' : 'FAILED '} ${name} (${Math.ceil((performance.now() - startMs) / 1000)} s)`;
});
if (!process.env.TEST_DATABASE_URL) {
  summary.push('skipped  PostgreSQL tests (set TEST_DATABASE_URL to a superuser URL, or use .ci/run)');
}
console.log(`\n${summary.join('\n')}`);
