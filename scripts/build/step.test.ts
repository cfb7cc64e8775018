import { rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/folder.ts';
import { runIfStale } from './step.ts';

async function builtOnce() {
  const root = folderWith({
    'src/a.ts': 'one',
    'step.ts': `import './used.ts';`,
    'used.ts': '',
    'built/earlier': 'one',
  });
  const step = {
    name: 'a',
    code: ['step.ts'],
    inputs: () => ['src', 'built/earlier'],
    outputs: () => ['out'],
    run: () => writeFileSync(join(root, 'out'), ''),
  };
  expect(await runIfStale(step, root)).toBe(true);
  return { root, step };
}

test.each([
  ['nothing changes', false, () => {}],
  ['only a time changes', false, (root) => utimesSync(join(root, 'src/a.ts'), 1, 1)],
  ['a test is added', false, (root) => writeFileSync(join(root, 'src/a.test.ts'), '')],
  ['an input changes', true, (root) => writeFileSync(join(root, 'src/a.ts'), 'two')],
  ['an input is added', true, (root) => writeFileSync(join(root, 'src/b.ts'), '')],
  ['an input is removed', true, (root) => rmSync(join(root, 'src/a.ts'))],
  ['an imported file changes', true, (root) => writeFileSync(join(root, 'used.ts'), 'export {};')],
  ['other code changes', false, (root) => writeFileSync(join(root, 'unused.ts'), '')],
  ["an earlier step's output changes", true, (root) => writeFileSync(join(root, 'built/earlier'), 'two')],
  ['the packages change', true, (root) => writeFileSync(join(root, 'package-lock.json'), '{}')],
  ['an output is removed', true, (root) => rmSync(join(root, 'out'))],
])('when %s, running again is %s', async (_, expected, change) => {
  const { root, step } = await builtOnce();
  change(root);
  expect(await runIfStale(step, root)).toBe(expected);
});

test('runs again when its settings change', async () => {
  const { root, step } = await builtOnce();
  const runWith = (settings: string): Promise<boolean> => runIfStale({ ...step, settings: () => settings }, root);
  expect([await runWith('one'), await runWith('one'), await runWith('two')]).toEqual([true, false, true]);
});

test('runs again after a failure, even once the change that caused it is undone', async () => {
  const { root, step } = await builtOnce();
  writeFileSync(join(root, 'src/a.ts'), 'two');
  await expect(runIfStale({ ...step, run: () => Promise.reject(new Error('broken')) }, root)).rejects.toThrow('broken');
  writeFileSync(join(root, 'src/a.ts'), 'one');
  expect(await runIfStale(step, root)).toBe(true);
});
