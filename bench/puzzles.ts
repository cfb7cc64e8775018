/** How long a new puzzle takes, beside a plain scan of the words, and what playing costs a visitor's process. */
import { everydayPuzzles } from '../server/cli/puzzle/everyday-puzzles.ts';
import { installed } from '../server/words/installed.ts';
import { childrenOf, privateMb } from '../server/gateway/testing/processes.ts';
import { BEE } from '../server/puzzles/bee.ts';
import { randomPuzzle } from '../server/puzzles/generate.ts';
import type { PuzzleRules } from '../server/puzzles/puzzle.ts';
import { scanBee, scanTwist } from '../server/puzzles/testing/scan.ts';
import { TWIST } from '../server/puzzles/twist.ts';
import { echoMs, lacksProc, withServer } from './served.ts';
import { median, percentile, seededRandom, timeMs, type Report, type Suite } from './suite.ts';

const PUZZLES = 500;
const SCANS = 15;
const NEW_PUZZLES_SERVED = 20;

const GAMES = [
  { rules: BEE, scan: scanBee, letters: 'ODGHNTU', extra: 'TONDO' },
  { rules: TWIST, scan: scanTwist, letters: 'ACEHLPY', extra: 'PECH' },
];

async function timings(count: number, action: () => unknown): Promise<number[]> {
  const samples: number[] = [];
  for (let sample = 0; sample < count; sample++) samples.push(await timeMs(action));
  return samples;
}

/** A whole puzzle, with an extra word so that the Scrabble list is loaded too, and then more puzzles. */
async function play(rules: PuzzleRules, letters: string, extra: string, report: Report): Promise<void> {
  await withServer({}, async (server) => {
    const visitor = await server.visit({ query: `run=${rules.name}%20${letters}` });
    await visitor.sees('Shuffle');
    const [last = '', ...others] = rules.solve(letters, everydayPuzzles(rules.name, installed).graph);
    for (const word of [extra, ...others]) {
      // A letter at a time, since each one draws the screen again.
      for (const letter of word) await echoMs(visitor, letter);
      await visitor.enter('', '✓');
    }
    await visitor.enter(last, 'every word');
    const samples: number[] = [];
    for (let count = 0; count < NEW_PUZZLES_SERVED; count++) {
      await visitor.enter('/stats', 'Longest');
      samples.push(await timeMs(() => visitor.enter('/new', 'Shuffle')));
    }
    report({ name: '  from /new to the screen, median', value: median(samples), unit: 'ms' });
    const greatestMb = Math.max(...childrenOf(server.pid).map(privateMb));
    report({ name: '  private memory after all that', value: greatestMb, unit: 'MB', atMost: 15 });
  });
}

export const run: Suite['run'] = async (report) => {
  for (const { rules, scan, letters, extra } of GAMES) {
    const random = seededRandom(1);
    const [firstMs = 0, ...samples] = await timings(PUZZLES, () =>
      randomPuzzle(rules, everydayPuzzles(rules.name, installed), random),
    );
    const words: string[] = [];
    everydayPuzzles(rules.name, installed).graph.forEachWord((word) => words.push(word));
    const scanMs = median(await timings(SCANS, () => scan(letters, words)));
    report({ name: `A new ${rules.name} puzzle, median`, value: median(samples), unit: 'ms', atMost: 10 });
    report({ name: '  99th percentile', value: percentile(samples, 99), unit: 'ms', atMost: 10 });
    report({ name: '  the first, which loads the words', value: firstMs, unit: 'ms', atMost: 10 });
    report({ name: '  one plain scan of the words takes', value: scanMs / median(samples), unit: '×' });
    if (!lacksProc()) await play(rules, letters, extra, report);
  }
};
