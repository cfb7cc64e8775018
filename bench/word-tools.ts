/** The searches and definitions, beside a plain scan of the list, and what they cost a visitor's process. */
import { childrenOf, privateMb } from '../server/gateway/testing/processes.ts';
import { DEFAULT_LIST } from '../server/words/catalogue.ts';
import { installed } from '../server/words/installed.ts';
import { findAnagrams, findMatches } from '../server/words/search.ts';
import { lacksProc, withServer } from './served.ts';
import { median, timeMs, type Suite } from './suite.ts';

const RUNS = 15;
/** Five of the most fruitful tiles, and both blanks. */
const RACK = 'AERST??';

/** Each line, and the text that shows it has been answered. */
const EVERYDAY = [
  ['went', 'change location'],
  ['qi za', 'ACCEPTABLE'],
  [RACK, 'Page 1'],
  ['q*k', 'QUACK'],
] as const;
const WIDEST = [
  ['/anagram ???????????????', 'longest'],
  ['*', 'AA'],
] as const;

async function medianMs(action: () => unknown): Promise<number> {
  const samples: number[] = [];
  for (let sample = 0; sample < RUNS; sample++) samples.push(await timeMs(action));
  return median(samples);
}

function canMake(word: string): boolean {
  let tiles: string = RACK;
  for (const letter of word) {
    const tile = tiles.includes(letter) ? letter : '?';
    if (!tiles.includes(tile)) return false;
    tiles = tiles.replace(tile, '');
  }
  return true;
}

export const run: Suite['run'] = async (report) => {
  const graph = installed.graph(DEFAULT_LIST.id);
  const coldMs = await timeMs(() => findAnagrams(graph, RACK));
  const warmMs = await medianMs(() => findAnagrams(graph, RACK));
  const words: string[] = [];
  graph.forEachWord((word) => words.push(word));
  const scanMs = await medianMs(() => words.filter((word) => word.length <= RACK.length && canMake(word)));
  report({ name: `Anagrams of ${RACK}, first search`, value: coldMs, unit: 'ms', atMost: 20 });
  report({ name: '  median', value: warmMs, unit: 'ms', atMost: 20 });
  report({ name: '  words found', value: findAnagrams(graph, RACK).total, unit: '' });
  report({ name: '  a plain scan takes', value: scanMs / warmMs, unit: '×' });
  report({
    name: 'Fifteen blanks, median',
    value: await medianMs(() => findAnagrams(graph, '?'.repeat(15))),
    unit: 'ms',
  });
  report({ name: 'The pattern *, median', value: await medianMs(() => findMatches(graph, '*')), unit: 'ms' });
  report({ name: 'Defining WENT, median', value: await medianMs(() => installed.define('WENT')), unit: 'ms' });
  const sample = words.filter((_, index) => index % 20 === 0);
  const defined = sample.filter((word) => installed.define(word)?.length);
  report({ name: 'Defined, of every 20th word', value: (100 * defined.length) / sample.length, unit: '%' });

  if (lacksProc()) return;
  await withServer({}, async (server) => {
    const visitor = await server.visit({ query: 'run=words' });
    await visitor.sees('Just type');
    for (const [name, lines] of Object.entries({ 'each tool': EVERYDAY, 'the widest searches': WIDEST })) {
      for (const [line, answer] of lines) {
        report({ name: `Entering ${line}`, value: await timeMs(() => visitor.enter(line, answer)), unit: 'ms' });
      }
      const greatestMb = Math.max(...childrenOf(server.pid).map(privateMb));
      report({ name: `Private memory after ${name}`, value: greatestMb, unit: 'MB', atMost: 15 });
    }
  });
};
