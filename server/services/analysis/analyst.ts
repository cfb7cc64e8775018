/** The engine as other services see it. Every search runs in one worker thread, so none holds up anybody's typing. */
import { randomInt } from 'node:crypto';
import {
  turnQuestion,
  type BestPlaysAnswer,
  type BestPlaysQuestion,
  type Choice,
  type CoachQuestion,
  type EngineAnswer,
  type EngineAnswers,
  type EngineQuestion,
  type Level,
  type ReviewQuestion,
  type Situation,
  type Weighing,
  type WeighQuestion,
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
import { Weighings } from './weighings.ts';

/** A computer's turn at each of 200 tables. Most take a millisecond or two. */
export const MAX_WAITING = 256;
/** A program awaits each answer, so this allows for several tabs. */
export const MAX_WAITING_EACH = 4;

/** From the moment of asking. They leave room within the one and three seconds that players are promised. */
const QUICK_MS = 600;
const EXPERT_MS = 2000;
/** A usual game takes a twentieth of a second, or ten times that on a tenth of a processor. */
const REVIEW_MS = 8000;
/** One round on one turn of a review, from when it starts. Only a slow host needs all of it. */
const SPARE_MS = 2000;

const NO_ANSWER = 'The computer could not answer. Try again.';

const THREAD: ThreadSettings = { file: packagePath('dist', 'engine-worker.js'), graceMs: 10_000, idleMs: 600_000 };

/** Whose turns a review is about. */
export interface Pupils extends Omit<CoachQuestion, keyof ReviewQuestion> {
  /** Whether they are held only to everyday words. By default they are, unless they played by tournament rules. */
  readonly everyday: boolean | undefined;
}

interface Waiting {
  readonly question: EngineQuestion;
  /** Absent for work that is done in spare time. */
  readonly dueAtMs: number | undefined;
  readonly resolve: (answer: EngineAnswer) => void;
  readonly reject: (failure: ServiceFailure) => void;
}

function reviewable({ setup, events }: ReviewQuestion): ReviewQuestion {
  const tooLong = `A game of more than ${MAX_REVIEW_EVENTS} entries is too long to review.`;
  const obstacle = events.length > MAX_REVIEW_EVENTS ? tooLong : whyUnplayable(setup.design);
  if (obstacle) refuse(obstacle);
  const list = installed.nearest(setup.rules.list, alphabetOf(setup.design.tiles).language).id;
  return { setup: { ...setup, rules: { ...setup.rules, list } }, events };
}

/**
 * `asker` is whoever the work is for, such as a visitor or a table: askers are served in rotation. A question is
 * refused with a `ServiceFailure`: `busy` if the queue is full, `unavailable` if the thread failed, and either is worth
 * asking again; or `refused` if the word list is not on this server.
 */
export class Analyst {
  readonly #queue = new FairQueue<Waiting>(MAX_WAITING, MAX_WAITING_EACH);
  /** Served only while the other is empty, and never a reason to cut a search short. */
  readonly #spareTime = new FairQueue<Waiting>(MAX_WAITING, MAX_WAITING_EACH);
  readonly #weighings = new Weighings();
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
  async review(asker: string, game: ReviewQuestion): Promise<ReviewedGame> {
    const question = { type: 'review', ...reviewable(game) } as const;
    return { setup: game.setup, review: await this.#ask(asker, question.setup, REVIEW_MS, question) };
  }

  /** The same with chances of winning, as sharp as are known. Its setup names the word list that was used. */
  async coach(asker: string, game: ReviewQuestion, pupils: Pupils): Promise<ReviewedGame> {
    const { setup, events } = reviewable(game);
    const isEnglish = alphabetOf(setup.design.tiles).language === 'english';
    const everyday = isEnglish && (pupils.everyday ?? setup.rules.rulebook !== 'tournament');
    const question = { type: 'coach', setup, events, ...pupils, everyday } as const;
    const { review, coaching } = await this.#ask(asker, setup, REVIEW_MS, question);
    const turns = coaching.turns.map((turn) => {
      const asked = { ...turnQuestion(setup, review.turns[turn.at]!, turn.standing), everyday };
      return { ...turn, weighing: this.#weighings.find(asked) ?? turn.weighing };
    });
    const { byComputer } = pupils;
    return { setup, review, coaching: { ...coaching, turns, byComputer, everyday: isEnglish ? everyday : undefined } };
  }

  /** Someone is waiting for the first word on an attempt. The rest is done in spare time. */
  async weigh(asker: string, question: WeighQuestion & { readonly everyday: boolean }): Promise<Weighing> {
    const known = this.#weighings.find(question);
    if (known && known.round >= question.round) return known;
    const allowedMs = question.attempt && !known ? QUICK_MS : undefined;
    const fresh = await this.#ask(asker, question.situation, allowedMs, { ...question, type: 'weigh' });
    return this.#weighings.keep(question, fresh);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (let next = this.#take(); next; next = this.#take()) next.reject(restarting());
    await this.#thread.stop('it was closed');
  }

  async #ask<Q extends EngineQuestion>(
    asker: string,
    { rules, design }: Pick<Setup, 'rules' | 'design'>,
    allowedMs: number | undefined,
    question: Q,
  ): Promise<EngineAnswers[Q['type']]> {
    if (this.#closed) throw restarting();
    const list = installed.all.find(({ id }) => id === rules.list);
    if (!list) refuse('That word list is not on this server, so the computer cannot use it.');
    const obstacle = whyNoComputer(list) ?? whyUnsuited(list, design.tiles);
    if (obstacle) refuse(obstacle);
    const answer = await new Promise<EngineAnswer>((resolve, reject) => {
      const [queue, dueAtMs] =
        allowedMs === undefined ? [this.#spareTime, undefined] : [this.#queue, performance.now() + allowedMs];
      if (!queue.add(asker, { question, dueAtMs, resolve, reject })) {
        throw new ServiceFailure('busy', 'The computer has a lot to think about. Try again in a moment.');
      }
      Atomics.store(this.#thread.waiting, 0, this.#queue.size);
      if (!this.#working) void this.#work();
    });
    return answer as EngineAnswers[Q['type']];
  }

  #take(): Waiting | undefined {
    return this.#queue.take() ?? this.#spareTime.take();
  }

  async #work(): Promise<void> {
    this.#working = true;
    for (let next = this.#take(); next; next = this.#take()) {
      const { question, dueAtMs, resolve, reject } = next;
      Atomics.store(this.#thread.waiting, 0, this.#queue.size);
      try {
        const allowedMs = dueAtMs === undefined ? SPARE_MS : dueAtMs - performance.now();
        resolve(await this.#thread.run({ question, allowedMs }));
      } catch (error) {
        if (!this.#closed)
          this.#log('error', 'The engine failed', { question: question.type, reason: messageOf(error) });
        reject(this.#closed ? restarting() : new ServiceFailure('unavailable', NO_ANSWER));
      }
    }
    this.#working = false;
  }
}
