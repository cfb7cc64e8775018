import { expect, test } from 'vitest';
import { wrongWayImports } from './import-direction.ts';

test.each([
  ['server/cli/pad/screen.ts', '../../words/graph.ts'],
  ['server/cli/pad/screen.ts', '../../terminal/runtime.ts'],
  ['server/gateway/serve.ts', '../store/store.ts'],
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
