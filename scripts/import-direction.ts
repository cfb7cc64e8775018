import { posix } from 'node:path';

/** Any part of the server may import these. */
const LEAVES = ['server/protocol', 'server/text', 'server/paths.ts', 'server/garbage.ts', 'server/rate-limit.ts'];

/** What each part stands on. It may also import whatever those stand on, in turn. */
const STANDS_ON: Readonly<Record<string, readonly string[]>> = {
  'server/main.ts': ['server/gateway', 'server/cli'],
  'server/gateway': ['server/services'],
  'server/cli': ['server/services', 'server/terminal'],
  'server/services': ['server/engine', 'server/puzzles', 'server/store'],
  'server/engine': ['server/scrabble'],
  'server/puzzles': ['server/scrabble'],
  'server/store': ['server/scrabble'],
  'server/scrabble': ['server/words'],
  'server/words': LEAVES,
  'server/terminal': LEAVES,
  'server/text': [],
  'server/protocol': ['server/text'],
  'server/paths.ts': [],
  'server/garbage.ts': [],
  'server/rate-limit.ts': [],
  client: ['server/protocol'],
};

/** Static, type-only, dynamic and bare imports, and re-exports, of a relative path. */
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"`](\.\.?\/[^'"`]*)['"`]/g;

/** What is wrong with a file's imports, as messages. `path` is from the root, with forward slashes. */
export function wrongWayImports(path: string, source: string): string[] {
  const part = partOf(path);
  if (!part) return [`${path}: is in no known part; give its folder a place in scripts/import-direction.ts`];

  const allowed = reachableFrom(part);
  return [...source.matchAll(RELATIVE_IMPORT)].flatMap(({ 1: specifier = '', index }) => {
    const target = posix.join(posix.dirname(path), specifier);
    const lineNumber = source.slice(0, index).split('\n').length;
    if (isTestCode(target)) return `${path}:${lineNumber}: only tests may import ${target}`;
    if (target === 'package.json' || allowed.includes(partOf(target) ?? '')) return [];
    return `${path}:${lineNumber}: ${part} may not import ${target}`;
  });
}

/** Tests may reach across parts, to put real ones together. */
export function isTestCode(path: string): boolean {
  return path.endsWith('.test.ts') || path.includes('/testing/') || path.startsWith('server/released/');
}

function partOf(path: string): string | undefined {
  return Object.keys(STANDS_ON).find((part) => path === part || path.startsWith(`${part}/`));
}

function reachableFrom(part: string): string[] {
  return [part, ...(STANDS_ON[part] ?? []).flatMap(reachableFrom)];
}
