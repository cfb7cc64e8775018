/** The engine's thread, built as dist/engine-worker.js. It answers one job at a time. */
import { parentPort, workerData } from 'node:worker_threads';
import { findBestPlays, searchOn } from '../../engine/best-plays.ts';
import { Budget } from '../../engine/budget.ts';
import { coachGame, weigh, type Vocabularies } from '../../engine/coaching.ts';
import { choose, vocabularyOf } from '../../engine/computer/levels.ts';
import type { EngineAnswer } from '../../engine/questions.ts';
import { reviewGame } from '../../engine/review.ts';
import type { Rules } from '../../scrabble/rules.ts';
import { stackOf } from '../../store/errors.ts';
import { lexiconFor } from './lexicons.ts';
import type { EngineJob, JobResult, WorkerData } from './thread.ts';

/** However late or slow, a search gets this far: some 15 ms of work, which finds the best play on any usual rack. */
const LEAST_STEPS = 200_000;
/** While others wait, a search stops after this long, so that an expert's thinking does not hold up a hint. */
const SHARED_MS = { choose: 250, bestPlays: 250, review: 1500, coach: 1500, weigh: 0 } as const;

/** With a person waiting, the expert may search for this many times as long as in self-play: a second or so. */
const THOUGHT = 4;

const { waiting } = workerData as WorkerData;

function budgetFor({ question, allowedMs }: EngineJob): Budget {
  const startMs = performance.now();
  return new Budget(Infinity, (steps) => {
    if (steps < LEAST_STEPS) return false;
    const usedMs = performance.now() - startMs;
    return usedMs > allowedMs || (usedMs > SHARED_MS[question.type] && Atomics.load(waiting, 0) > 0);
  });
}

function vocabulariesFor(rules: Rules, everyday: boolean): Vocabularies {
  return { full: lexiconFor(rules), everyday: everyday ? lexiconFor(rules, 'everyday') : undefined };
}

function answer(job: EngineJob): EngineAnswer {
  const { question } = job;
  const budget = budgetFor(job);
  switch (question.type) {
    case 'choose': {
      const { situation, level, seed } = question;
      const lexicon = lexiconFor(situation.rules, vocabularyOf(level));
      return choose(searchOn(lexicon, situation, budget), situation, level, seed, THOUGHT);
    }
    case 'bestPlays':
      return findBestPlays(lexiconFor(question.rules), question, budget);
    case 'review':
      return reviewGame(lexiconFor(question.setup.rules), question.setup, question.events, budget);
    case 'coach': {
      const words = vocabulariesFor(question.setup.rules, question.everyday);
      const review = reviewGame(words.full, question.setup, question.events, budget);
      return { review, coaching: coachGame(words, question, review, budget) };
    }
    case 'weigh': {
      const weighing = weigh(vocabulariesFor(question.situation.rules, question.everyday), question, budget);
      // A round that gave way to others is worth asking for again.
      return Atomics.load(waiting, 0) > 0 ? { ...weighing, round: question.round === 2 ? 1 : 0 } : weighing;
    }
  }
}

parentPort?.on('message', (job: EngineJob) => {
  let result: JobResult;
  try {
    result = { answer: answer(job) };
  } catch (error) {
    result = { error: stackOf(error) };
  }
  parentPort?.postMessage(result);
});
