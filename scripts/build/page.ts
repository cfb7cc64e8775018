import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build, type BuildOptions } from 'esbuild';
import { packagePath } from '../../server/paths.ts';
import type { BuildStep } from './step.ts';

const COMPRESSIBLE = new Set(['.html', '.js', '.css', '.svg', '.webmanifest', '.txt']);

const BROWSER_BUNDLE: BuildOptions = {
  absWorkingDir: packagePath(),
  bundle: true,
  minify: true,
  target: ['safari15.4', 'chrome100', 'firefox100'],
};

/** Bundles the script and the styles under names that change with their contents, and returns their addresses. */
async function bundleAssets(outDir: string): Promise<{ script: string; styles: string }> {
  const { metafile } = await build({
    ...BROWSER_BUNDLE,
    entryPoints: ['client/main.ts', 'public/styles/main.css'],
    outdir: join(outDir, 'assets'),
    entryNames: '[name]-[hash]',
    assetNames: '[name]-[hash]',
    publicPath: '/assets',
    format: 'esm',
    loader: { '.svg': 'file' },
    // The package's ES module build is smaller than the one that it names for browsers.
    alias: { '@xterm/xterm': '@xterm/xterm/lib/xterm.mjs', 'xterm.css': '@xterm/xterm/css/xterm.css' },
    metafile: true,
  });
  const addressOf = (ending: string): string => {
    const path = Object.keys(metafile.outputs).find((output) => output.endsWith(ending));
    if (path === undefined) throw new Error(`The page's build made no ${ending} file`);
    return `/assets/${basename(path)}`;
  };
  return { script: addressOf('.js'), styles: addressOf('.css') };
}

async function compress(path: string): Promise<void> {
  const contents = await readFile(path);
  const [brotli, gzipped] = await Promise.all([
    promisify(brotliCompress)(contents),
    promisify(gzip)(contents, { level: 9 }),
  ]);
  await Promise.all([writeFile(`${path}.br`, brotli), writeFile(`${path}.gz`, gzipped)]);
}

/** Writes dist/public: the page, its hashed assets and its icons, with Brotli and gzip copies beside them. */
async function buildPage(): Promise<void> {
  const outDir = packagePath('dist', 'public');
  await rm(outDir, { recursive: true, force: true });
  await cp(packagePath('public', 'root'), outDir, { recursive: true });
  await build({
    ...BROWSER_BUNDLE,
    entryPoints: ['client/device/notification-worker.ts'],
    outfile: join(outDir, 'notifications.js'),
  });

  const { script, styles } = await bundleAssets(outDir);
  const template = await readFile(packagePath('public', 'index.html'), 'utf8');
  await writeFile(join(outDir, 'index.html'), template.replace('%SCRIPT%', script).replace('%STYLES%', styles));

  const names = await readdir(outDir, { recursive: true });
  await Promise.all(
    names.filter((name) => COMPRESSIBLE.has(extname(name))).map((name) => compress(join(outDir, name))),
  );
}

export const page: BuildStep = {
  name: 'page',
  code: [import.meta.filename, 'client/main.ts'],
  inputs: () => ['client', 'public'],
  outputs: () => ['dist/public/index.html'],
  run: buildPage,
};
