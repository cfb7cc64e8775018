import { writeFileSync } from 'node:fs';
import { NEWER_FILE, OFFENSIVE_FILE } from '../../server/words/catalogue.ts';
import { buildGraph } from '../../server/words/graph-builder.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { ordinaryWords } from './newer-words.ts';
import { isOffensive } from './offensive-words.ts';
import type { BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';

export const wordLabels: BuildStep = {
  name: 'newer and offensive words',
  code: [import.meta.filename],
  inputs: wordGraphs.outputs,
  outputs: () => [builtPath(NEWER_FILE), builtPath(OFFENSIVE_FILE)],
  run() {
    writeFileSync(builtPath(NEWER_FILE), buildGraph(newerEnglish()).cells);
    writeFileSync(builtPath(OFFENSIVE_FILE), buildGraph(offensiveEnglish()).cells);
  },
};

/** SOWPODS holds all of TWL06, so whatever either lacks, TWL06 does. */
export function newerEnglish(): string[] {
  const twl = installed.graph('twl06');
  return [...new Set(ordinaryWords().filter((word) => !twl.has(word)))].sort();
}

/** The offensive words of SOWPODS, and so of TWL06, in order. */
export function offensiveEnglish(): string[] {
  const words: string[] = [];
  installed.graph('sowpods').forEachWord((word) => {
    if (isOffensive(word)) words.push(word);
  });
  return words;
}
