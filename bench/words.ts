/** How long each packed word graph takes to load and answer its first word, and its size. */
import { readFileSync } from 'node:fs';
import { builtPath, graphFile, wordLists } from '../server/words/catalogue.ts';
import { WordGraph } from '../server/words/graph.ts';
import { median, timeMs, type Suite } from './suite.ts';

const LOADS = 21;

export const run: Suite['run'] = async (report) => {
  for (const { id } of wordLists()) {
    const path = builtPath(graphFile(id));
    const samples: number[] = [];
    for (let load = 0; load < LOADS; load++) {
      samples.push(await timeMs(() => WordGraph.fromBytes(readFileSync(path)).has('RAINBOW')));
    }
    report({ name: `Loading ${id}, median`, value: median(samples), unit: 'ms' });
    report({ name: '  its size', value: readFileSync(path).length / 1000, unit: 'KB' });
  }
};
