import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../server/paths.ts';

const LINK = /\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g;
const SOURCE_PATH = /`((?:server|client|public|scripts|bench|e2e|docs)\/[\w./-]*)`/g;
const PAGE_PATH = /\bdocs\/[\w/-]+\.md/g;

const read = (path: string) => readFileSync(packagePath(path), 'utf8');
const exists = (path: string) => existsSync(packagePath(path));

function filesIn(folder: string, ending: string) {
  const names = readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

function anchorsOf(page: string) {
  return [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page: string) {
  return [...read(page).matchAll(LINK)].map(([, path, anchor]) => ({
    target: path === '' ? page : join(dirname(page), path),
    anchor,
  }));
}

const PAGES = filesIn('docs', '.md');

test.each(['README.md', ...PAGES])('every link and path in %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !exists(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
  expect([...read(page).matchAll(SOURCE_PATH)].map(([, path]) => path).filter((path) => !exists(path))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = linksOf('README.md').map(({ target }) => target);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});

test('every page that the source names exists', () => {
  const sources = ['server', 'client', 'scripts', 'bench'].flatMap((folder) => filesIn(folder, '.ts'));
  expect(sources.flatMap((file) => read(file).match(PAGE_PATH) ?? []).filter((page) => !exists(page))).toEqual([]);
});
