import { readFileSync, writeFileSync } from 'node:fs';
import { puzzlesPath, type BuiltPuzzles } from '../../server/cli/puzzle/everyday-puzzles.ts';
import { packagePath } from '../../server/paths.ts';
import { BEE } from '../../server/puzzles/bee.ts';
import { fairPuzzlesOf, seedsOf } from '../../server/puzzles/generate.ts';
import { TWIST } from '../../server/puzzles/twist.ts';
import { loadEverydayGraph } from '../../server/words/everyday.ts';
import { everydayWords } from './everyday-words.ts';
import type { BuildStep } from './step.ts';

const GAMES = [BEE, TWIST];

/** Finds every seed that makes a fair puzzle, so that a visitor's process never has to search for one. */
export const everydayPuzzles: BuildStep = {
  name: 'everyday puzzles',
  code: [import.meta.filename],
  inputs: () => [...everydayWords.outputs(), 'server/puzzles/daily'],
  outputs: () => GAMES.map(({ name }) => puzzlesPath(name)),
  run() {
    const graph = loadEverydayGraph();
    for (const rules of GAMES) {
      const schedule = readFileSync(packagePath('server', 'puzzles', 'daily', `${rules.name}.txt`), 'utf8');
      const seeds = seedsOf(rules, graph)
        // With an S that can be used again and again, half of a Spelling Bee's answers would be plurals.
        .filter((seed) => !(rules === BEE && seed.includes('S')))
        .filter((seed) => fairPuzzlesOf(rules, seed, graph).length > 0);
      const source: BuiltPuzzles = { schedule: schedule.replaceAll(/\s/g, ''), seeds: seeds.join('') };
      writeFileSync(puzzlesPath(rules.name), JSON.stringify(source));
    }
  },
};
