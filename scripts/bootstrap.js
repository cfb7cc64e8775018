// Lets `npm start` and `npm test` work on a fresh clone. It is JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const task = process.argv[2];
const { env } = process;

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/** The locked packages that are absent or at another version. */
function missingPackages() {
  const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  return Object.entries(read('package-lock.json').packages ?? {})
    .filter(([path, { optional, version }]) => path && !optional && read(`${path}/package.json`).version !== version)
    .map(([, locked]) => locked);
}

function install() {
  console.error('Installing packages…');
  // The flags undo what an outer npm passes down, as in `npm install --global` or `npm pack --dry-run`.
  const flags = '--include=dev --no-save --no-audit --no-fund --global=false --dry-run=false --prefix=.';
  run(`npm install ${flags}`, [], { shell: true, stdio: ['ignore', 2, 2], env: { ...env, SCOREPAD_INSTALLING: '1' } });
}

const missing = missingPackages();
const pruned = !existsSync('node_modules/tsx') && missing.every(({ dev, devOptional }) => dev || devOptional);
const packaged = !existsSync('scripts/build.ts');
// A host builds, removes the build tools and then starts; and whoever installs without them has asked for no build.
const deployed = task === 'serve' && pruned && existsSync('dist/.stamps/complete');
const unwanted = task === 'prepare' && (env.SCOREPAD_INSTALLING || (pruned && env.npm_command !== 'pack'));

if (!packaged && !deployed && !unwanted) {
  if (missing.length > 0) install();
  if (task !== 'install') run(process.execPath, ['--import=tsx', 'scripts/build.ts']);
}

// In this process, so that the server itself receives the signal that stops it.
if (task === 'serve') await import('../dist/scorepad.js');
