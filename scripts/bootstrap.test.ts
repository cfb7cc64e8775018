import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { packagePath } from '../server/paths.ts';
import { folderWith } from './testing/folder.ts';

const BUILD = 'console.error("build"); process.exit();';
const TELL = 'console.log(process.env.SCOREPAD_STARTING); process.exit();';
const TSX = { 'node_modules/tsx/package.json': '{"version":"1"}', 'node_modules/tsx/index.js': BUILD };
const WS = { 'node_modules/ws/package.json': '{"version":"1"}' };
const OLD_WS = { 'node_modules/ws/package.json': '{"version":"0"}' };
const BUILT = { 'dist/.stamps/complete': '' };

/** A checkout whose npm, build and server only say that they ran. */
function checkout(files) {
  const packages = { 'node_modules/tsx': { version: '1', dev: true }, 'node_modules/ws': { version: '1' } };
  return folderWith({
    'package-lock.json': JSON.stringify({ packages }),
    'bin/npm': `#!/bin/sh\necho install >&2; mkdir -p node_modules/tsx; echo '${BUILD}' >node_modules/tsx/index.js`,
    'scripts/build.ts': '',
    ...files,
    'dist/scorepad.js': 'console.error("serve")',
  });
}

test.each([
  ['a fresh clone', 'serve', {}, 'install build serve'],
  ['a working checkout', 'serve', { ...TSX, ...WS, ...BUILT }, 'build serve'],
  ['a checkout whose lock has moved on', 'serve', { ...TSX, ...OLD_WS, ...BUILT }, 'install build serve'],
  ['a host that has built and pruned', 'serve', { ...WS, ...BUILT }, 'serve'],
  ['a host that has pruned but not built', 'serve', WS, 'install build serve'],
  ['a host that has built and pruned', 'build', { ...WS, ...BUILT }, 'install build'],
  ['an install without the build tools', 'prepare', WS, ''],
  ['a whole install', 'prepare', { ...TSX, ...WS }, 'build'],
])('on %s, %s does what is missing', (_, task, files, expected) => {
  const cwd = checkout(files);
  const script = join(cwd, 'scripts/bootstrap.mjs');
  copyFileSync(packagePath('scripts/bootstrap.js'), script);
  const env = { PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
  const { status, stderr } = spawnSync(process.execPath, [script, task], { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  expect((stderr.match(/^(install|build|serve)$/gm) ?? []).join(' ')).toBe(expected);
});

test.each([
  ['serve', '1'],
  ['build', ''],
])('%s tells the build whether this is a start', (task, expected) => {
  const cwd = checkout({ ...TSX, ...WS, 'node_modules/tsx/index.js': TELL });
  const script = join(cwd, 'scripts/bootstrap.mjs');
  copyFileSync(packagePath('scripts/bootstrap.js'), script);
  expect(spawnSync(process.execPath, [script, task], { cwd, encoding: 'utf8' }).stdout).toBe(`${expected}\n`);
});

test('on Windows npm start names WSL before it comes to anything that needs a POSIX shell', () => {
  const [, ...args] = manifest.scripts.prestart.split(' ');
  const asWindows = `--import=data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})`;
  const run = (...flags) => spawnSync(process.execPath, [...flags, ...args], { cwd: packagePath(), encoding: 'utf8' });
  expect(run(asWindows)).toMatchObject({ status: 2, stderr: expect.stringContaining('use WSL') });
  expect(run()).toMatchObject({ status: 0, stderr: '' });
});

test('SIGTERM to npm start reaches the server', async () => {
  const cwd = folderWith({
    'package.json': JSON.stringify({ type: 'module', scripts: { start: manifest.scripts.start } }),
    'scripts/bootstrap.js': readFileSync(packagePath('scripts/bootstrap.js'), 'utf8'),
    // It ends by itself if the signal never comes.
    'dist/scorepad.js': `process.on('SIGTERM', () => process.exit(7)); console.log('up'); setTimeout(() => {}, 30_000);`,
  });
  const npm = spawn('npm', ['--silent', '--no-update-notifier', 'start'], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(npm.stdout, 'data');
  npm.kill('SIGTERM');
  expect(await once(npm, 'exit')).toEqual([7, null]);
});
