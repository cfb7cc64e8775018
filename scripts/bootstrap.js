// Lets `npm start` and `npm test` work on a fresh clone. It is JavaScript because it runs before anything is installed.
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const task = process.argv[2];
const { env } = process;

// `npm start` uses `exec` so that signals reach the server. Windows has no such command, so it is told why beforehand.
if (task === 'check') {
  if (process.platform === 'win32') console.error('The server needs Linux or macOS. On Windows, use WSL.');
  process.exit(process.platform === 'win32' ? 2 : 0);
}

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
const locked = Object.entries(readJson('package-lock.json').packages ?? {})
  .filter(([path]) => path !== '')
  .map(([path, details]) => ({ path, ...details }));

function install() {
  console.error('Installing packages…');
  // The flags undo what an outer npm passes down, as in `npm install --global` or `npm pack --dry-run`.
  const flags = '--include=dev --no-save --no-audit --no-fund --global=false --dry-run=false --prefix=.';
  run(`npm install ${flags}`, [], { shell: true, stdio: ['ignore', 2, 2], env: { ...env, SCOREPAD_INSTALLING: '1' } });
}

// In `npm install --global GIT_URL`, npm replaces the folder it is filling, dependencies and all, with a link to its
// temporary clone, and then deletes the clone. This puts the folder back.
function mendGlobalInstall() {
  const folder = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), env.npm_package_name);
  if (!existsSync(folder) || realpathSync(folder) !== process.cwd()) return;
  unlinkSync(folder);
  mkdirSync(folder);
  rmSync('node_modules', { recursive: true, force: true, maxRetries: 5 });
  install();
  for (const { path } of locked.filter(({ path, dev }) => !dev && existsSync(path))) {
    cpSync(path, join(folder, path), { recursive: true });
  }
}

const preparing = task === 'prepare';
if (preparing && env._PACOTE_NO_PREPARE_ && env.npm_config_global === 'true' && !env.SCOREPAD_INSTALLING)
  mendGlobalInstall();

const missing = locked.filter(
  ({ path, optional, version }) => !optional && readJson(`${path}/package.json`).version !== version,
);
const pruned = !existsSync('node_modules/tsx') && missing.every(({ dev, devOptional }) => dev || devOptional);
const packaged = !existsSync('scripts/build.ts');
// A host builds, removes the build tools and then starts; and whoever installs without them has asked for no build.
const deployed = task === 'serve' && pruned && existsSync('dist/.stamps/complete');
const unwanted = preparing && (env.SCOREPAD_INSTALLING || (pruned && env.npm_command !== 'pack'));

if (!packaged && !deployed && !unwanted) {
  if (missing.length > 0) install();
  // A start keeps the word lists that the last build fetched: see scripts/build/fetched-lists.ts.
  const buildEnv = { ...env, SCOREPAD_STARTING: task === 'serve' ? '1' : '' };
  if (task !== 'install') run(process.execPath, ['--import=tsx', 'scripts/build.ts'], { env: buildEnv });
}

// In this process, so that the server itself receives the signal that stops it.
if (task === 'serve') await import('../dist/scorepad.js');
