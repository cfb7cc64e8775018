/** The engine's thread, built as dist/engine-worker.js. It answers one job at a time. */
import { parentPort, workerData } from 'node:worker_threads';
import { findBestPlays, searchOn } from '../engine/best-plays.ts';
import { Budget } from '../engine/budget.ts';
import { choose, vocabularyOf } from '../engine/levels.ts';
import { reviewGame } from '../engine/review.ts';
import type { Answers, Job, Outcome, WorkerData } from './analysis-jobs.ts';
import { loadLexicon } from './analysis-lexicons.ts';

/** Even a question that has waited out its time gets this long, which finds the best play on any usual rack. */
const LEAST_MS = 150;
/** While others wait, a search stops after this long, so that an expert's thinking does not hold up a hint. */
const SHARED_MS = { choose: 250, bestPlays: 250, review: 1500 } as const;

/** With a person waiting, the expert searches more than in self-play: for some 50 ms, or a second in a hard endgame. */
const THOUGHT = 4;

const { waiting } = workerData as WorkerData;

function answer({ question, allowedMs }: Job): Answers[keyof Answers] {
  const askedAtMs = performance.now();
  const { list } =
    question.type === 'choose'
      ? question.situation.rules
      : question.type === 'review'
        ? question.setup.rules
        : question.rules;
  const lexicon = loadLexicon(list, question.type === 'choose' ? vocabularyOf(question.level) : 'full');
  const startMs = performance.now();
  const budget = new Budget(Infinity, () => {
    const nowMs = performance.now();
    if (nowMs - startMs < LEAST_MS) return false;
    return (
      nowMs - askedAtMs > allowedMs || (nowMs - startMs > SHARED_MS[question.type] && Atomics.load(waiting, 0) > 0)
    );
  });
  switch (question.type) {
    case 'choose':
      return choose(
        searchOn(lexicon, question.situation, budget),
        question.situation,
        question.level,
        question.seed,
        THOUGHT,
      );
    case 'bestPlays':
      return findBestPlays(lexicon, question, budget);
    case 'review':
      return reviewGame(lexicon, question.setup, question.events, budget);
  }
}

parentPort?.on('message', (job: Job) => {
  let outcome: Outcome;
  try {
    outcome = { answer: answer(job) };
  } catch (error) {
    outcome = { error: error instanceof Error ? (error.stack ?? error.message) : String(error) };
  }
  parentPort?.postMessage(outcome);
});
