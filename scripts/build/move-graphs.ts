import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { whyNoComputer } from '../../server/scrabble/computer-levels.ts';
import { lexiconFile, vocabulariesOf } from '../../server/services/analysis/lexicons.ts';
import type { WordList } from '../../server/words/catalogue.ts';
import { builtPath, installed } from '../../server/words/installed.ts';
import { everydayWords } from './everyday.ts';
import { BuildError, type BuildStep } from './step.ts';
import { wordGraphs } from './word-graphs.ts';

const WRITER = join(import.meta.dirname, 'write-lexicons.ts');
/** Each holds some 300 MB at its peak, and a host's builder may report far more cores than it gives. */
const MAX_WRITERS = 2;

function playableLists(): WordList[] {
  return installed.all.filter((list) => whyNoComputer(list) === undefined);
}

/** Shares the lists out, the largest first, each to the writer that has the fewest words so far. */
function shares(): WordList[][] {
  const all = Array.from({ length: Math.min(MAX_WRITERS, availableParallelism()) }, (): WordList[] => []);
  const load = (lists: readonly WordList[]): number => lists.reduce((sum, { wordCount }) => sum + wordCount, 0);
  for (const list of playableLists().toSorted((a, b) => b.wordCount - a.wordCount))
    all.toSorted((a, b) => load(a) - load(b))[0]?.push(list);
  return all;
}

async function write(lists: readonly WordList[]): Promise<void> {
  const ids = lists.map(({ id }) => id);
  const [code] = (await once(fork(WRITER, ids), 'exit')) as [number | null];
  if (code !== 0) throw new BuildError(`Could not build the computer's words from ${ids.join(' and ')}.`);
}

/** The slowest step, so it runs in processes of its own, beside the steps that follow. */
export const moveGraphs: BuildStep = {
  name: 'move graphs',
  code: [import.meta.filename, WRITER],
  inputs: () => [...wordGraphs.outputs(), ...everydayWords.outputs()],
  outputs: () =>
    playableLists()
      .flatMap((list) =>
        vocabulariesOf(list).flatMap((each) => [
          lexiconFile(list.id, each, 'gaddag'),
          lexiconFile(list.id, each, 'anagrams'),
        ]),
      )
      .map((file) => builtPath(file)),
  async run() {
    rmSync(builtPath('engine'), { recursive: true, force: true });
    mkdirSync(builtPath('engine'));
    await Promise.all(shares().map(write));
  },
};
