/** What Heroku and Render do with the last commit: clean install, build, prune, move, start from the Procfile. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BuiltServer } from '../server/gateway/testing/built-server.ts';
import { packagePath } from '../server/paths.ts';
import { timeMs, type Suite } from './suite.ts';

const BUILD_STEPS = [
  ['ci', '--include=dev', '--no-audit', '--no-fund'],
  ['run', 'build'],
  ['prune', '--omit=dev', '--no-audit', '--no-fund'],
];

export const run: Suite['run'] = async (report) => {
  const folder = mkdtempSync(join(tmpdir(), 'scorepad-deploy-'));
  const [build, app] = [join(folder, 'build'), join(folder, 'app')];
  const server = new BuiltServer({ PATH: process.env.PATH ?? '', NODE_ENV: 'production', DYNO: 'web.1' });
  try {
    execFileSync('git', ['clone', '--quiet', packagePath(), build]);
    rmSync(join(build, '.git'), { recursive: true });
    const env = { ...process.env, NODE_ENV: 'production' };
    const buildMs = await timeMs(() => BUILD_STEPS.map((step) => execFileSync('npm', step, { cwd: build, env })));
    report({ name: 'Install, build and prune', value: buildMs / 1000, unit: 's' });
    renameSync(build, app);
    const sizeKb = Number.parseInt(execFileSync('du', ['-sk', app], { encoding: 'utf8' }));
    report({ name: 'Size as deployed', value: sizeKb / 1024, unit: 'MB' });

    const command = /^web: (.+)$/m.exec(readFileSync(join(app, 'Procfile'), 'utf8'))?.[1];
    const startMs = await timeMs(() => server.start(['sh', '-c', `exec ${command}`], app));
    report({ name: 'Start from the Procfile', value: startMs, unit: 'ms' });
    if (!(await fetch(server.url)).ok) throw new Error('The page was not served.');
    const visitor = await server.visitPad();
    await visitor.enter('r2ain*bow3 x2 bingo', 'Final score: 90');
    const drainMs = await timeMs(async () => {
      if ((await server.stop()) !== 0) throw new Error(`The server did not stop cleanly:\n${server.log}`);
    });
    report({ name: 'Drain after SIGTERM, with one visitor', value: drainMs, unit: 'ms' });
  } finally {
    await server.dispose();
    rmSync(folder, { recursive: true, force: true });
  }
};
