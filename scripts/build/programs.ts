import { hash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { packagePath } from '../../server/paths.ts';
import { BuildError, type BuildStep } from './step.ts';

const MAIN = 'server/main.ts';
const SESSION = 'server/cli/session.ts';
const SESSION_LOADER = 'server/cli/session-loader.ts';
const SESSION_BODY = 'dist/session-body.js';
const WORKER = 'server/services/analysis/worker.ts';
const CHUNK_PREFIX = 'chunk-';

/** Each of these costs more memory to import than a visitor's whole process may use, or has no business in one. */
const KEPT_FROM_VISITORS = /node_modules\/(commander|kysely|pg|libsql|express|pino|ws|node-pty)\//;

/** Packages that load a native file from beside their source, and the native add-ons that `ws` and `pg` look for. */
const NATIVE = ['node-pty', 'libsql', 'bufferutil', 'utf-8-validate', 'pg-native'];
/** `web-push` is under the MPL, which asks that its source stay at hand. */
const UNBUNDLED = [...NATIVE, 'web-push'];

const NODE_BUNDLE = {
  absWorkingDir: packagePath(),
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  metafile: true,
} as const;

/** Bundled CommonJS packages still `require` Node's own modules. */
const PROVIDE_REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

/**
 * The `scorepad` command. Each dynamic import becomes a chunk, so a subcommand loads only what it uses. Packages are
 * bundled too: loaded from their hundreds of files, they cost the server far more memory.
 */
export const commandLine: BuildStep = {
  name: 'command',
  code: [import.meta.filename, MAIN],
  outputs: () => ['dist/scorepad.js'],
  async run() {
    const { metafile } = await build({
      ...NODE_BUNDLE,
      entryPoints: { scorepad: MAIN },
      // Chunks sit beside the entry point, because packagePath() counts on being one folder below the root.
      outdir: 'dist',
      chunkNames: `${CHUNK_PREFIX}[name]-[hash]`,
      splitting: true,
      external: UNBUNDLED,
      // Names are kept, so that a stack trace in the log can be read.
      minifyWhitespace: true,
      minifySyntax: true,
      lineLimit: 200,
      legalComments: 'none',
      banner: { js: PROVIDE_REQUIRE },
    });
    for (const file of readdirSync(packagePath('dist'))) {
      if (file.startsWith(CHUNK_PREFIX) && !(`dist/${file}` in metafile.outputs)) rmSync(packagePath('dist', file));
    }
    for (const output of Object.keys(metafile.outputs)) escapeToAscii(packagePath(output));
  },
};

/** The process that each visitor gets: a loader, and one function for it to call. Neither needs the ES module loader. */
export const visitorProcess: BuildStep = {
  name: 'visitor process',
  code: [import.meta.filename, SESSION_LOADER, SESSION],
  outputs: () => ['dist/session.cjs', SESSION_BODY],
  async run() {
    const options = { ...NODE_BUNDLE, minify: true, legalComments: 'none', format: 'cjs' } as const;
    const { metafile } = await build({
      ...options,
      entryPoints: [SESSION],
      outfile: SESSION_BODY,
      banner: { js: '(function(module,require,__dirname){' },
      footer: { js: 'return module.exports})' },
      define: { 'import.meta.dirname': '__dirname' },
    });
    const heavy = Object.keys(metafile.inputs).find((input) => KEPT_FROM_VISITORS.test(input));
    if (heavy) throw new BuildError(`${SESSION} must not import ${heavy}, even indirectly.`);
    escapeToAscii(packagePath(SESSION_BODY));
    const digest = hash('sha256', readFileSync(packagePath(SESSION_BODY))).slice(0, 16);
    const define = { SESSION_HASH: JSON.stringify(digest) };
    await build({ ...options, entryPoints: [SESSION_LOADER], outfile: 'dist/session.cjs', define });
  },
};

export const engineWorker: BuildStep = {
  name: 'engine worker',
  code: [import.meta.filename, WORKER],
  outputs: () => ['dist/engine-worker.js'],
  async run() {
    await build({ ...NODE_BUNDLE, entryPoints: [WORKER], outfile: 'dist/engine-worker.js' });
  },
};

/**
 * V8 keeps a script's source, at two bytes a character if any one is outside Latin-1. esbuild escapes strings but leaves
 * regular expressions alone, and the same escapes are valid there.
 */
function escapeToAscii(path: string): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(path, readFileSync(path, 'utf8').replaceAll(/[\u0080-\uffff]/g, escape));
}
