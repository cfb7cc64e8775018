import { readFileSync, writeFileSync } from 'node:fs';
import { stockPath, type BuiltStock } from '../../server/cli/puzzle/stock.ts';
import { packagePath } from '../../server/paths.ts';
import { BEE } from '../../server/puzzles/bee.ts';
import { fairPuzzlesOf, seedsOf } from '../../server/puzzles/generate.ts';
import { TWIST } from '../../server/puzzles/twist.ts';
import { loadEverydayGraph } from '../../server/words/everyday.ts';
import { everydayWords } from './everyday-words.ts';
import type { Step } from './step.ts';

const GAMES = [BEE, TWIST];

/** Finds every seed that makes a fair puzzle, so that a visitor's process never has to search for one. */
export const puzzleStocks: Step = {
  name: 'puzzle stocks',
  inputs: [...everydayWords.inputs, 'server/puzzles', 'server/cli/puzzle/stock.ts', 'scripts/build/puzzle-stocks.ts'],
  outputs: () => GAMES.map(({ name }) => stockPath(name)),
  run() {
    const graph = loadEverydayGraph();
    for (const rules of GAMES) {
      const schedule = readFileSync(packagePath('server', 'puzzles', 'daily', `${rules.name}.txt`), 'utf8');
      const seeds = seedsOf(rules, graph)
        // With an S that can be used again and again, half of a Spelling Bee's answers would be plurals.
        .filter((seed) => !(rules === BEE && seed.includes('S')))
        .filter((seed) => fairPuzzlesOf(rules, seed, graph).length > 0);
      const stock: BuiltStock = { schedule: schedule.replaceAll(/\s/g, ''), seeds: seeds.join('') };
      writeFileSync(stockPath(rules.name), JSON.stringify(stock));
    }
  },
};
