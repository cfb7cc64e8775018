import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { packagePath } from '../../server/paths.ts';
import { compress } from './compress.ts';
import { WORDS_FOLDER } from './page-words.ts';
import type { BuildStep } from './step.ts';

const OUT_DIR = packagePath('dist', 'public');
const WORKER = 'client/worker/worker.ts';
const COMPRESSIBLE = new Set(['.html', '.js', '.css', '.svg', '.webmanifest', '.txt']);

const BROWSER_BUNDLE: BuildOptions = {
  absWorkingDir: packagePath(),
  bundle: true,
  minify: true,
  target: ['safari15.4', 'chrome100', 'firefox100'],
};

/** Bundles under names that change with their contents, and returns the addresses of all that it made. */
async function bundleAssets(options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    ...BROWSER_BUNDLE,
    ...options,
    outdir: join(OUT_DIR, 'assets'),
    entryNames: '[name]-[hash]',
    assetNames: '[name]-[hash]',
    publicPath: '/assets',
    metafile: true,
  });
  return Object.keys(metafile.outputs).map((path) => `/assets/${basename(path)}`);
}

function addressOf(ending: string, addresses: readonly string[]): string {
  const address = addresses.find((each) => each.endsWith(ending));
  if (address === undefined) throw new Error(`The page's build made no ${ending} file`);
  return address;
}

/** The service worker lists the files of this build, so it changes whenever any of them does. */
async function bundleServiceWorkers(assets: readonly string[]): Promise<void> {
  const precached = ['/', '/favicon.svg', ...assets].map((url) => {
    const contents = readFileSync(join(OUT_DIR, url === '/' ? 'index.html' : url));
    const digest = createHash('sha256').update(contents).digest('base64');
    return { url, revision: assets.includes(url) ? null : digest, integrity: `sha256-${digest}` };
  });
  await build({
    ...BROWSER_BUNDLE,
    entryPoints: {
      notifications: 'client/service-worker/notifications.ts',
      'service-worker': 'client/service-worker/service-worker.ts',
    },
    outdir: OUT_DIR,
    define: { PRECACHED: JSON.stringify(precached) },
  });
}

async function filesBesideWords(recursive: boolean): Promise<string[]> {
  const paths = (await readdir(OUT_DIR, { recursive })).map((name) => join(OUT_DIR, name));
  return paths.filter((path) => !path.startsWith(WORDS_FOLDER));
}

/** Writes dist/public: the page, its hashed assets, its workers and its icons, with compressed copies beside them. */
async function buildPage(): Promise<void> {
  for (const path of await filesBesideWords(false)) await rm(path, { recursive: true });
  await cp(packagePath('public', 'root'), OUT_DIR, { recursive: true });

  const worker = addressOf('.js', await bundleAssets({ entryPoints: [WORKER] }));
  const assets = await bundleAssets({
    entryPoints: ['client/main.ts', 'public/styles/main.css'],
    format: 'esm',
    loader: { '.svg': 'file' },
    // The package's ES module build is smaller than the one that it names for browsers.
    alias: { '@xterm/xterm': '@xterm/xterm/lib/xterm.mjs', 'xterm.css': '@xterm/xterm/css/xterm.css' },
    define: { WORKER_ADDRESS: JSON.stringify(worker) },
  });
  const template = await readFile(packagePath('public', 'index.html'), 'utf8');
  const html = template.replace('%SCRIPT%', addressOf('.js', assets)).replace('%STYLES%', addressOf('.css', assets));
  await writeFile(join(OUT_DIR, 'index.html'), html);
  await bundleServiceWorkers([...assets, worker]);

  const paths = await filesBesideWords(true);
  await Promise.all(paths.filter((path) => COMPRESSIBLE.has(extname(path))).map((path) => compress(path)));
}

export const page: BuildStep = {
  name: 'page',
  code: [import.meta.filename, 'client/main.ts', WORKER],
  inputs: () => ['client', 'public'],
  outputs: () => ['dist/public/index.html'],
  run: buildPage,
};
