import { posix } from 'node:path';

/** Any part of the server may import these. */
const LEAVES = [
  'server/protocol',
  'server/text',
  'server/paths.ts',
  'server/time.ts',
  'server/garbage.ts',
  'server/rate-limit.ts',
];

/** What each part stands on. It may also import whatever those stand on, in turn, but only the services the store. */
const STANDS_ON: Readonly<Record<string, readonly string[]>> = {
  'server/main.ts': ['server/gateway', 'server/cli'],
  'server/gateway': ['server/services'],
  'server/offline': ['server/cli'],
  'server/cli': ['server/services', 'server/study', 'server/terminal'],
  'server/services': ['server/engine', 'server/store'],
  'server/engine': ['server/scrabble', 'server/puzzles'],
  'server/store': ['server/scrabble', 'server/puzzles'],
  'server/study': ['server/scrabble', 'server/puzzles'],
  'server/puzzles': ['server/words'],
  'server/scrabble': ['server/words'],
  'server/words': LEAVES,
  'server/terminal': LEAVES,
  'server/text': [],
  'server/protocol': ['server/text'],
  'server/paths.ts': [],
  'server/time.ts': [],
  'server/garbage.ts': [],
  'server/rate-limit.ts': [],
  'client/worker': ['server/offline'],
  client: ['server/protocol'],
};

/** The subcommands run the engine themselves, and `local.ts` opens the services. The rest of `cli` only asks. */
const NOT_PROGRAMS = ['server/cli/commands', 'server/cli/local.ts'];
/** Plain types and constants, which load none of the engine. */
const ENGINE_QUESTIONS = 'server/engine/questions.ts';

/** Static, type-only, dynamic and bare imports, and re-exports, of a relative path. */
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"`](\.\.?\/[^'"`]*)['"`]/g;

interface Import {
  readonly target: string;
  readonly lineNumber: number;
}

type Imports = ReadonlyMap<string, readonly Import[]>;

/** What is wrong with these files' imports, as messages. Paths are from the root, with forward slashes. */
export function importFaults(sources: ReadonlyMap<string, string>): string[] {
  const imports: Imports = new Map([...sources].map(([path, source]) => [path, importsIn(path, source)]));
  return [
    ...[...imports].flatMap(([path, own]) => wrongWayImports(path, own)),
    ...waysRoundTheServices(imports),
    ...cycles(imports),
  ];
}

function importsIn(path: string, source: string): Import[] {
  return [...source.matchAll(RELATIVE_IMPORT)].map(({ 1: specifier = '', index }) => ({
    target: posix.join(posix.dirname(path), specifier),
    lineNumber: source.slice(0, index).split('\n').length,
  }));
}

function wrongWayImports(path: string, imports: readonly Import[]): string[] {
  const part = partOf(path);
  if (!part) return [`${path}: is in no known part; give its folder a place in scripts/import-direction.ts`];

  const allowed = reachableFrom(part).filter(
    (each) => each !== 'server/store' || part === 'server/store' || part === 'server/services',
  );
  return imports.flatMap(({ target, lineNumber }) => {
    if (isTestCode(target)) return `${path}:${lineNumber}: only tests may import ${target}`;
    if (target === 'package.json' || allowed.includes(partOf(target) ?? '')) return [];
    return `${path}:${lineNumber}: ${part} may not import ${target}`;
  });
}

/** A program reaches neither the store nor the engine, however many files lie between. */
function waysRoundTheServices(imports: Imports): string[] {
  const isProgram = (path: string): boolean =>
    (isIn('server/cli', path) || isIn('server/offline', path)) && !NOT_PROGRAMS.some((folder) => isIn(folder, path));
  const isBarred = (path: string): boolean =>
    isIn('server/store', path) || (isIn('server/engine', path) && path !== ENGINE_QUESTIONS);

  const chains = new Map([...imports.keys()].filter(isProgram).map((path) => [path, [path]]));
  const faults: string[] = [];
  // A map's iterator also visits what is added on the way, so each chain found is a shortest one.
  for (const [path, chain] of chains) {
    for (const { target } of imports.get(path) ?? []) {
      if (isBarred(target)) faults.push(`A program goes round the services: ${[...chain, target].join(' → ')}`);
      else if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
  return faults;
}

/** One for each import that closes a loop. */
function cycles(imports: Imports): string[] {
  const visited = new Set<string>();
  const visit = (path: string, trail: readonly string[]): string[] => {
    if (trail.includes(path)) return [`A cycle: ${[...trail.slice(trail.indexOf(path)), path].join(' → ')}`];
    if (visited.has(path)) return [];
    visited.add(path);
    return (imports.get(path) ?? []).flatMap(({ target }) => visit(target, [...trail, path]));
  };
  return [...new Set([...imports.keys()].flatMap((path) => visit(path, [])))];
}

/** Tests may reach across parts, to put real ones together. */
export function isTestCode(path: string): boolean {
  return path.endsWith('.test.ts') || path.includes('/testing/') || path.startsWith('server/released/');
}

function partOf(path: string): string | undefined {
  return Object.keys(STANDS_ON).find((part) => isIn(part, path));
}

function isIn(part: string, path: string): boolean {
  return path === part || path.startsWith(`${part}/`);
}

function reachableFrom(part: string): string[] {
  return [part, ...(STANDS_ON[part] ?? []).flatMap(reachableFrom)];
}
