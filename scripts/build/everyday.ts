import { readFileSync, writeFileSync } from 'node:fs';
import type { BuiltPuzzles } from '../../server/cli/puzzle/everyday-puzzles.ts';
import { packagePath } from '../../server/paths.ts';
import { BEE } from '../../server/puzzles/bee.ts';
import { fairPuzzlesOf, seedsOf } from '../../server/puzzles/generate.ts';
import { TWIST } from '../../server/puzzles/twist.ts';
import { EVERYDAY_FILE, puzzlesFile } from '../../server/words/catalogue.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { buildGraph } from '../../server/words/graph-builder.ts';
import { NOT_EVERYDAY } from './everyday-exclusions.ts';
import { readScowl } from './scowl.ts';
import type { BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';

/** SCOWL's sizes up to that of a pocket dictionary. */
const LEVELS = [10, 20, 35];
/** One spelling of each word, so that a puzzle never asks for both COLOR and COLOUR. TWL06 holds the American one. */
const DIALECTS = ['english', 'american'];

export const everydayWords: BuildStep = {
  name: 'everyday words',
  code: [import.meta.filename],
  inputs: wordGraphs.outputs,
  outputs: () => [builtPath(EVERYDAY_FILE)],
  run() {
    const twl = installed.graph('twl06');
    const words = readScowl(DIALECTS, LEVELS).filter((word) => twl.has(word) && !NOT_EVERYDAY.has(word));
    writeFileSync(builtPath(EVERYDAY_FILE), buildGraph([...new Set(words)].sort()).cells);
  },
};

const GAMES = [BEE, TWIST];

/** Finds every seed that makes a fair puzzle, so that a visitor's process never has to search for one. */
export const puzzleSeeds: BuildStep = {
  name: 'everyday puzzles',
  code: [import.meta.filename],
  inputs: () => [...everydayWords.outputs(), 'server/puzzles/daily'],
  outputs: () => GAMES.map(({ name }) => builtPath(puzzlesFile(name))),
  run() {
    const graph = installed.everyday;
    for (const rules of GAMES) {
      const schedule = readFileSync(packagePath('server', 'puzzles', 'daily', `${rules.name}.txt`), 'utf8');
      const seeds = seedsOf(rules, graph)
        // With an S that can be used again and again, half of a Spelling Bee's answers would be plurals.
        .filter((seed) => !(rules === BEE && seed.includes('S')))
        .filter((seed) => fairPuzzlesOf(rules, seed, graph).length > 0);
      const source: BuiltPuzzles = { schedule: schedule.replaceAll(/\s/g, ''), seeds: seeds.join('') };
      writeFileSync(builtPath(puzzlesFile(rules.name)), JSON.stringify(source));
    }
  },
};
