/** The engine as other services see it. Every search runs in one worker thread, so none holds up anybody's typing. */
import { randomInt } from 'node:crypto';
import type {
  BestPlaysAnswer,
  BestPlaysQuestion,
  Choice,
  EngineAnswer,
  EngineAnswers,
  EngineQuestion,
  Level,
  ReviewQuestion,
  Situation,
} from '../../engine/questions.ts';
import { packagePath } from '../../paths.ts';
import { whyNoComputer } from '../../scrabble/computer-levels.ts';
import { whyUnplayable, whyUnsuited } from '../../scrabble/design-check.ts';
import type { Setup } from '../../scrabble/rules.ts';
import type { Log } from '../../store/backend.ts';
import { messageOf } from '../../store/errors.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { installed } from '../../words/installed.ts';
import { refuse, restarting, ServiceFailure } from '../failure.ts';
import { MAX_REVIEW_EVENTS, type ReviewedGame } from './contract.ts';
import { FairQueue } from './queue.ts';
import { EngineThread, type ThreadSettings } from './thread.ts';

/** A computer's turn at each of 200 tables. Most take a millisecond or two. */
export const MAX_WAITING = 256;
/** A program awaits each answer, so this allows for several tabs. */
export const MAX_WAITING_EACH = 4;

/** From the moment of asking. They leave room within the one and three seconds that players are promised. */
const QUICK_MS = 600;
const EXPERT_MS = 2000;
/** A usual game takes a twentieth of a second, or ten times that on a tenth of a processor. */
const REVIEW_MS = 8000;

const NO_ANSWER = 'The computer could not answer. Try again.';

const THREAD: ThreadSettings = { file: packagePath('dist', 'engine-worker.js'), graceMs: 10_000, idleMs: 600_000 };

interface Waiting {
  readonly question: EngineQuestion;
  readonly dueAtMs: number;
  readonly resolve: (answer: EngineAnswer) => void;
  readonly reject: (failure: ServiceFailure) => void;
}

/**
 * `asker` is whoever the work is for, such as a visitor or a table: askers are served in rotation. A question is
 * refused with a `ServiceFailure`: `busy` if the queue is full, `unavailable` if the thread failed, and either is worth
 * asking again; or `refused` if the word list is not on this server.
 */
export class Analyst {
  readonly #queue = new FairQueue<Waiting>(MAX_WAITING, MAX_WAITING_EACH);
  readonly #thread: EngineThread;
  readonly #log: Log;
  #working = false;
  #closed = false;

  constructor(log: Log, settings: Partial<ThreadSettings> = {}) {
    this.#log = log;
    this.#thread = new EngineThread({ ...THREAD, ...settings });
  }

  get threadRunning(): boolean {
    return this.#thread.running;
  }

  /** The computer's turn. A play is always legal and all its words good; an exchange is one that the rules allow. */
  choose(asker: string, situation: Situation, level: Level, seed = randomInt(2 ** 31)): Promise<Choice> {
    const allowedMs = level === 'expert' ? EXPERT_MS : QUICK_MS;
    return this.#ask(asker, situation, allowedMs, { type: 'choose', situation, level, seed });
  }

  bestPlays(asker: string, question: BestPlaysQuestion): Promise<BestPlaysAnswer> {
    return this.#ask(asker, question, QUICK_MS, { ...question, type: 'bestPlays' });
  }

  /** For a game that the asker is known to be allowed to see. */
  async review(asker: string, { setup, events }: ReviewQuestion): Promise<ReviewedGame> {
    const tooLong = `A game of more than ${MAX_REVIEW_EVENTS} entries is too long to review.`;
    const obstacle = events.length > MAX_REVIEW_EVENTS ? tooLong : whyUnplayable(setup.design);
    if (obstacle) refuse(obstacle);
    const rules = {
      ...setup.rules,
      list: installed.nearest(setup.rules.list, alphabetOf(setup.design.tiles).language).id,
    };
    const question = { type: 'review', setup: { ...setup, rules }, events } as const;
    return { setup, review: await this.#ask(asker, question.setup, REVIEW_MS, question) };
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (let next = this.#queue.take(); next; next = this.#queue.take()) next.reject(restarting());
    await this.#thread.stop('it was closed');
  }

  async #ask<Q extends EngineQuestion>(
    asker: string,
    { rules, design }: Pick<Setup, 'rules' | 'design'>,
    allowedMs: number,
    question: Q,
  ): Promise<EngineAnswers[Q['type']]> {
    if (this.#closed) throw restarting();
    const list = installed.all.find(({ id }) => id === rules.list);
    if (!list) refuse('That word list is not on this server, so the computer cannot use it.');
    const obstacle = whyNoComputer(list) ?? whyUnsuited(list, design.tiles);
    if (obstacle) refuse(obstacle);
    const answer = await new Promise<EngineAnswer>((resolve, reject) => {
      if (!this.#queue.add(asker, { question, dueAtMs: performance.now() + allowedMs, resolve, reject })) {
        throw new ServiceFailure('busy', 'The computer has a lot to think about. Try again in a moment.');
      }
      Atomics.store(this.#thread.waiting, 0, this.#queue.size);
      if (!this.#working) void this.#work();
    });
    return answer as EngineAnswers[Q['type']];
  }

  async #work(): Promise<void> {
    this.#working = true;
    for (let next = this.#queue.take(); next; next = this.#queue.take()) {
      const { question, dueAtMs, resolve, reject } = next;
      Atomics.store(this.#thread.waiting, 0, this.#queue.size);
      try {
        resolve(await this.#thread.run({ question, allowedMs: dueAtMs - performance.now() }));
      } catch (error) {
        if (!this.#closed)
          this.#log('error', 'The engine failed', { question: question.type, reason: messageOf(error) });
        reject(this.#closed ? restarting() : new ServiceFailure('unavailable', NO_ANSWER));
      }
    }
    this.#working = false;
  }
}
