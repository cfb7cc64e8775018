import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { packagePath } from '../../server/paths.ts';
import { alphabetOf } from '../../server/words/alphabet.ts';
import { CATALOGUE_FILE, graphFile, hasWords, type WordList } from '../../server/words/catalogue.ts';
import { builtPath } from '../../server/words/installed.ts';
import { buildGraph } from '../../server/words/graph-builder.ts';
import sources from '../../wordlists/sources.json' with { type: 'json' };
import { FetchedLists } from './fetched-lists.ts';
import { languageLists } from './language-lists.ts';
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
    const owners = readOwnerLists(packagePath('wordlists'), shippedIds, console.error, fetched);
    // An owner's list comes before ours in its language, and takes the place of one of the same name.
    const others = languageLists().filter(({ id }) => !owners.some((list) => list.id === id));
    const lists = [...shipped, ...owners, ...others];

    fetchedLists.keep(fetched);
    mkdirSync(builtPath(), { recursive: true });
    for (const path of builtGraphs()) rmSync(path, { force: true });
    writeFileSync(builtPath(CATALOGUE_FILE), JSON.stringify(lists.map(writeGraph)));
  },
};

/** Gives the list's entry in the catalogue. Its words may repeat, once their accents are gone. */
function writeGraph({ words, ...list }: ListWords): WordList {
  const graph = buildGraph(words, alphabetOf(list));
  let wordCount = 0;
  graph.forEachWord(() => wordCount++);
  if (wordCount > 0) writeFileSync(builtPath(graphFile(list.id)), graph.cells);
  return { ...list, wordCount };
}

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
  return lists.filter(hasWords).map(({ id }) => builtPath(graphFile(id)));
}
