/** How long each packed word graph takes to load and answer its first word, beside a `Set` read from a text file. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { graphFile } from '../server/words/catalogue.ts';
import { builtPath, installed } from '../server/words/installed.ts';
import { WordGraph } from '../server/words/graph.ts';
import { median, timeMs, type Suite } from './suite.ts';

const LOADS = 21;

async function medianLoadMs(load: () => { has(word: string): boolean }): Promise<number> {
  const samples: number[] = [];
  for (let round = 0; round < LOADS; round++) samples.push(await timeMs(() => load().has('RAINBOW')));
  return median(samples);
}

export const run: Suite['run'] = async (report) => {
  const folder = mkdtempSync(join(tmpdir(), 'scorepad-bench-'));
  try {
    for (const { id } of installed.lists) {
      const graphPath = builtPath(graphFile(id));
      const textPath = join(folder, `${id}.txt`);
      const words: string[] = [];
      installed.graph(id).forEachWord((word) => words.push(word));
      writeFileSync(textPath, words.join('\n'));
      const graphMs = await medianLoadMs(() => WordGraph.fromBytes(readFileSync(graphPath)));
      const setMs = await medianLoadMs(() => new Set(readFileSync(textPath, 'latin1').split('\n')));
      report({ name: `Loading ${id}, median`, value: graphMs, unit: 'ms' });
      report({ name: '  its size', value: readFileSync(graphPath).length / 1000, unit: 'KB' });
      report({ name: '  the same words into a Set', value: setMs, unit: 'ms' });
      report({ name: '  Set over graph', value: setMs / graphMs, unit: '×' });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};
