/** The engine's worker thread, and what passes to and from it. */
import { Worker } from 'node:worker_threads';
import type { EngineAnswer, EngineQuestion } from '../../engine/questions.ts';

export interface EngineJob {
  readonly question: EngineQuestion;
  /** How long is left for it. */
  readonly allowedMs: number;
}

export type JobResult = { readonly answer: EngineAnswer } | { readonly error: string };

export interface WorkerData {
  /** One shared cell: how many questions are waiting. A busy thread can read this, though it cannot take a message. */
  readonly waiting: Int32Array;
}

export interface ThreadSettings {
  readonly file: string;
  /** How far past its time a job may run before the thread is taken to be stuck. */
  readonly graceMs: number;
  /** An unused thread is ended after this long, and its memory goes back to the visitors. */
  readonly idleMs: number;
}

/** The searches keep their data in typed arrays, which have limits of their own, so the heap stays near 10 MB. */
const HEAP_LIMITS = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 6 };

/** One worker thread, started when first needed and again after any failure. It takes one job at a time. */
export class EngineThread {
  readonly waiting = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly #settings: ThreadSettings;
  #worker: Worker | undefined;
  #settle: ((result: JobResult) => void) | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(settings: ThreadSettings) {
    this.#settings = settings;
  }

  get running(): boolean {
    return this.#worker !== undefined;
  }

  async run(job: EngineJob): Promise<EngineAnswer> {
    const worker = (this.#worker ??= this.#start());
    // The timer, and not the thread, keeps the process alive for an answer.
    this.#stopAfter(Math.max(0, job.allowedMs) + this.#settings.graceMs, 'it did not answer in time');
    try {
      const result = await new Promise<JobResult>((resolve) => {
        this.#settle = resolve;
        worker.postMessage(job);
      });
      if ('error' in result) throw new Error(result.error);
      return result.answer;
    } finally {
      this.#settle = undefined;
      if (this.#worker) this.#stopAfter(this.#settings.idleMs, 'it was idle').unref();
    }
  }

  /** Fails any job under way with this reason. */
  async stop(reason: string): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    clearTimeout(this.#timer);
    this.#settle?.({ error: reason });
    await worker?.terminate();
  }

  #stopAfter(delayMs: number, reason: string): NodeJS.Timeout {
    clearTimeout(this.#timer);
    return (this.#timer = setTimeout(() => void this.stop(reason), delayMs));
  }

  #start(): Worker {
    const workerData: WorkerData = { waiting: this.waiting };
    const worker = new Worker(this.#settings.file, { workerData, resourceLimits: HEAP_LIMITS, execArgv: [], env: {} });
    const failed = (reason: string): void => {
      if (this.#worker === worker) void this.stop(reason);
    };
    worker.on('message', (result: JobResult) => this.#worker === worker && this.#settle?.(result));
    worker.on('error', (error) => failed(error.message));
    worker.on('exit', (code) => failed(`it ended with status ${code}`));
    worker.unref();
    return worker;
  }
}
