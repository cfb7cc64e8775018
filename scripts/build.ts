import { rmSync, writeFileSync } from 'node:fs';
import { packagePath } from '../server/paths.ts';
import { definitions } from './build/definitions.ts';
import { everydayWords, puzzleSeeds } from './build/everyday.ts';
import { moveGraphs } from './build/move-graphs.ts';
import { notices } from './build/notices.ts';
import { page } from './build/page.ts';
import { pageWords } from './build/page-words.ts';
import { commandLine, engineWorker, visitorProcess } from './build/programs.ts';
import { BuildError, runIfStale, type BuildStep } from './build/step.ts';
import { studyMeanings } from './build/study-meanings.ts';
import { wordGraphs } from './build/word-graphs.ts';
import { wordLabels } from './build/word-labels.ts';

/** In order: a step may read what an earlier one wrote. No later one needs the move graphs. */
const BEFORE_MOVE_GRAPHS: readonly BuildStep[] = [wordGraphs, everydayWords];
const BESIDE_MOVE_GRAPHS: readonly BuildStep[] = [
  definitions,
  wordLabels,
  puzzleSeeds,
  studyMeanings,
  engineWorker,
  commandLine,
  visitorProcess,
  pageWords,
  page,
  notices,
];

/** Tells `npm start` on a host without the build tools that there is a whole build to run. */
const COMPLETE = packagePath('dist', '.stamps', 'complete');

async function runInOrder(steps: readonly BuildStep[]): Promise<void> {
  for (const step of steps) {
    const startMs = performance.now();
    const ran = await runIfStale(step, packagePath());
    if (ran) console.error(`Built the ${step.name} in ${((performance.now() - startMs) / 1000).toFixed(1)} s`);
  }
}

try {
  rmSync(COMPLETE, { force: true });
  await runInOrder(BEFORE_MOVE_GRAPHS);
  await Promise.all([runInOrder([moveGraphs]), runInOrder(BESIDE_MOVE_GRAPHS)]);
  writeFileSync(COMPLETE, '');
} catch (error) {
  // esbuild has already shown its `errors`, each with its line of source.
  if (error instanceof BuildError) console.error(error.message);
  else if (!(error instanceof Error && 'errors' in error && error.message.startsWith('Build failed'))) throw error;
  process.exitCode = 1;
}
