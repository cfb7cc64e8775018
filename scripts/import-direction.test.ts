import { expect, test } from 'vitest';
import { importFaults } from './import-direction.ts';

const faultsIn = (files) => importFaults(new Map(Object.entries(files)));
const wrongWayImports = (path, source) => faultsIn({ [path]: source });

test.each([
  ['server/cli/pad/screen.ts', '../../words/graph.ts'],
  ['server/cli/pad/screen.ts', '../../terminal/runtime.ts'],
  ['server/services/host.ts', '../store/store.ts'],
  ['server/cli/commands/moves.ts', '../../engine/moves.ts'],
  ['server/cli/review/view.ts', '../../engine/questions.ts'],
  ['server/terminal/keys.ts', '../protocol/sequences.ts'],
  ['server/words/catalogue.ts', '../paths.ts'],
  ['server/words/catalogue.ts', './graph.ts'],
  ['server/main.ts', '../package.json'],
  ['client/main.ts', '../server/protocol/page.ts'],
])('%s may import %s', (path, specifier) => {
  expect(wrongWayImports(path, `import { a } from '${specifier}';`)).toEqual([]);
});

test.each([
  ['server/words/graph.ts', '../scrabble/tiles.ts'],
  ['server/scrabble/board.ts', '../engine/moves.ts'],
  ['server/engine/moves.ts', '../store/store.ts'],
  ['server/puzzles/bee.ts', '../scrabble/tiles.ts'],
  ['server/gateway/serve.ts', '../store/store.ts'],
  ['server/cli/local.ts', '../store/store.ts'],
  ['server/cli/commands/check.ts', '../../store/store.ts'],
  ['server/cli/play/turn.ts', '../../engine/moves.ts'],
  ['server/services/host.ts', '../cli/session.ts'],
  ['server/gateway/serve.ts', '../cli/programs.ts'],
  ['server/cli/local.ts', '../gateway/serve.ts'],
  ['server/terminal/keys.ts', '../words/graph.ts'],
  ['server/protocol/link.ts', '../services/contract.ts'],
  ['server/cli/local.ts', '../../scripts/build.ts'],
  ['server/cli/local.ts', './testing/screen.ts'],
  ['client/main.ts', '../server/paths.ts'],
])('%s may not import %s', (path, specifier) => {
  expect(wrongWayImports(path, `import { a } from '${specifier}';`)).toHaveLength(1);
});

test.each([
  `import type { A } from '../cli/a.ts';`,
  `import '../cli/a.ts';`,
  `export { a } from "../cli/a.ts";`,
  `const a = await import('../cli/a.ts');`,
])('sees %s, and names its line', (statement) => {
  expect(wrongWayImports('server/words/graph.ts', `import fs from 'node:fs';\n${statement}`)).toEqual([
    'server/words/graph.ts:2: server/words may not import server/cli/a.ts',
  ]);
});

test('a new folder must be given its place', () => {
  expect(wrongWayImports('server/wordsmith/a.ts', '')).toEqual([expect.stringContaining('no known part')]);
});

test('a program may not reach the store through other files, though the local command may', () => {
  const host = { 'server/services/host.ts': `import '../store/store.ts';` };
  expect(faultsIn({ ...host, 'server/cli/local.ts': `import '../services/host.ts';` })).toEqual([]);
  expect(faultsIn({ ...host, 'server/cli/pad.ts': `import '../services/host.ts';` })).toEqual([
    'A program goes round the services: server/cli/pad.ts → server/services/host.ts → server/store/store.ts',
  ]);
});

test('refuses a cycle, even of types or of late imports, but not two ways to one file', () => {
  const files = {
    'client/a.ts': `import './b.ts'; import './c.ts';`,
    'client/b.ts': `import type { C } from './c.ts';`,
    'client/c.ts': '',
  };
  expect(faultsIn(files)).toEqual([]);
  expect(faultsIn({ ...files, 'client/c.ts': `await import('./b.ts');` })).toEqual([
    'A cycle: client/b.ts → client/c.ts → client/b.ts',
  ]);
});
