import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { packagePath } from '../../server/paths.ts';
import { CATALOGUE_FILE, graphFile, type WordList } from '../../server/words/catalogue.ts';
import { builtPath } from '../../server/words/installed.ts';
import { buildGraph } from '../../server/words/graph-builder.ts';
import sources from '../../wordlists/sources.json' with { type: 'json' };
import { FetchedLists } from './fetched-lists.ts';
import { readOwnerLists, type ListWords } from './owner-lists.ts';
import { BuildError, type BuildStep } from './step.ts';

/** The copies lie with the stamps, which are neither served nor packed. */
const fetchedLists = new FetchedLists(process.env, packagePath('dist', '.stamps', 'fetched-lists'));

export const wordGraphs: BuildStep = {
  name: 'word graphs',
  code: [import.meta.filename],
  inputs: () => ['wordlists'],
  settings: () => fetchedLists.digest(console.error),
  outputs: () => [builtPath(CATALOGUE_FILE), ...builtGraphs()],
  async run() {
    // Everything is read before anything is written, so a bad list leaves the last good build in place.
    const shipped = sources.map(readShippedList);
    const shippedIds = shipped.map(({ id }) => id);
    const fetched = await fetchedLists.read();
    const lists = [...shipped, ...readOwnerLists(packagePath('wordlists'), shippedIds, console.error, fetched)];

    fetchedLists.keep(fetched);
    mkdirSync(builtPath(), { recursive: true });
    for (const path of builtGraphs()) rmSync(path, { force: true });
    for (const { id, words } of lists) writeFileSync(builtPath(graphFile(id)), buildGraph(words).cells);
    const catalogue = lists.map(({ words, ...list }): WordList => ({ ...list, wordCount: words.length }));
    writeFileSync(builtPath(CATALOGUE_FILE), JSON.stringify(catalogue));
  },
};

/** The checksum is of the upper-case words, sorted by byte, each followed by a line feed. */
export function readShippedList({ source, sha256, ...list }: (typeof sources)[number]): ListWords {
  const text = readFileSync(createRequire(import.meta.url).resolve(source), 'utf8');
  const words = text.trim().toUpperCase().split(/\s+/).sort();
  const listing = `${words.join('\n')}\n`;
  if (createHash('sha256').update(listing).digest('hex') !== sha256) {
    throw new BuildError(`${source} is not ${list.name}: its checksum differs. Run "npm ci" to fetch it again.`);
  }
  return { ...list, words };
}

/** Read afresh, because `wordLists()` would keep the old catalogue for the steps that follow. */
function builtGraphs(): string[] {
  if (!existsSync(builtPath(CATALOGUE_FILE))) return [];
  const lists = JSON.parse(readFileSync(builtPath(CATALOGUE_FILE), 'utf8')) as WordList[];
  return lists.map(({ id }) => builtPath(graphFile(id)));
}
