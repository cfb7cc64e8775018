import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { packagePath } from '../../server/paths.ts';
import { isTestCode } from '../import-direction.ts';
import { NOTICES_FILE } from './notices.ts';

const notices = readFileSync(packagePath(NOTICES_FILE), 'utf8');

test("the package carries SCOWL's and WordNet's notices", () => {
  expect(manifest.files).toContain(NOTICES_FILE.split('/')[0]);
  expect(notices.match(/Copyright 2000-\d+ by Kevin Atkinson/)).not.toBeNull();
  expect(notices.match(/WordNet 3.1 Copyright 2011 by Princeton University/)).not.toBeNull();
});

test('every package that the command or the page bundles has its notice', async () => {
  const pageSources = readdirSync(packagePath('client'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !isTestCode(name))
    .map((name) => `client/${name}`);
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: ['server/main.ts', ...pageSources],
    external: ['node-pty', 'libsql', 'pg-native', 'pg-cloudflare', '*.css'],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    platform: 'node',
    format: 'esm',
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  const bundled = new Set(inputs.flatMap((input) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? []));
  expect([...bundled]).toEqual(expect.arrayContaining(['express', '@xterm/xterm', 'idb']));
  expect([...bundled].filter((name) => !notices.includes(`=\n${name} `))).toEqual([]);
});
