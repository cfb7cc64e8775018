import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';

export interface BuildStep {
  name: string;
  /** The code that decides the result. Whatever these files import counts too, and so does each package's version. */
  code: readonly string[];
  /** The other files and folders that it reads, from the root. Tests and built files in a folder do not count. */
  inputs?: () => readonly string[];
  /** Whatever else decides the result, such as environment variables. Only a hash of it is kept. */
  settings?: () => string;
  /** Files that must exist afterwards, from the root. The step runs again if one goes missing. */
  outputs: () => readonly string[];
  run: () => Promise<void> | void;
}

/** A fault in what the build was given, which the owner can mend: shown as a message, without a stack. */
export class BuildError extends Error {}

const NOT_AN_INPUT = /^(testing|built)$|\.test\.ts$/;

/**
 * Runs a step unless its inputs are as they were when it last ran, and says whether it ran. Contents are compared, not
 * times, because a host copies the built tree before it starts it.
 */
export async function runIfStale(step: BuildStep, root: string): Promise<boolean> {
  const stampPath = join(root, 'dist', '.stamps', step.name.replaceAll(/\W+/g, '-'));
  const stamp = fingerprint(
    [...(await withImports(step.code, root)), 'package-lock.json', ...(step.inputs?.() ?? [])],
    root,
    step.settings?.() ?? '',
  );
  const unchanged = existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp;
  if (unchanged && step.outputs().every((output) => existsSync(resolve(root, output)))) return false;

  // A step that fails half way must not pass for the last one that succeeded.
  rmSync(stampPath, { force: true });
  await step.run();
  mkdirSync(dirname(stampPath), { recursive: true });
  writeFileSync(stampPath, stamp);
  return true;
}

async function withImports(code: readonly string[], root: string): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [...code],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
  });
  return Object.keys(metafile.inputs).sort();
}

function fingerprint(inputs: readonly string[], root: string, settings: string): string {
  const hash = createHash('sha256').update(settings);
  for (const path of inputs.flatMap((input) => filesAt(resolve(root, input)))) {
    const name = relative(root, path);
    const contents = readFileSync(path);
    hash.update(`${name}\0${contents.length}\0`).update(contents);
  }
  return hash.digest('hex');
}

function filesAt(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !NOT_AN_INPUT.test(name))
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}
