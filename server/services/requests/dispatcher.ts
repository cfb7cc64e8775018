import * as v from 'valibot';
import type { Log } from '../../store/backend.ts';
import { messageOf, StoreUnavailable } from '../../store/errors.ts';
import type { Outage } from '../../store/errors.ts';
import { ServiceFailure } from '../failure.ts';
import type { Client, Handler } from './handler.ts';

/** A program awaits each request, so more than a few at once is a runaway. */
export const MAX_REQUESTS_PER_CONNECTION = 64;
/** Two for each of a thousand sockets. It bounds what piles up while the store hangs. */
const MAX_REQUESTS = 2_000;

const OUTAGE_MESSAGES: Record<Outage, string> = {
  down: 'Storage is not answering just now. Try again in a moment.',
  full: 'Storage is full, so nothing can be saved just now. Try again later.',
  newer: 'The saved data belongs to a newer release of ScorePAD. Upgrade to use it.',
};

/** One connection's requests under way. */
interface Line {
  count: number;
  /** Settles when the last ordered request has: with the outage that it met, if any. */
  last: Promise<StoreUnavailable | null>;
}

function outageOf(error: unknown): StoreUnavailable | null {
  return error instanceof StoreUnavailable && error.outage === 'down' ? error : null;
}

/** Checks requests, runs them in order, and turns whatever goes wrong into a `ServiceFailure`. */
export class Dispatcher {
  readonly #handlers: ReadonlyMap<string, Handler<unknown, unknown>>;
  readonly #log: Log;
  readonly #lines = new WeakMap<Client, Line>();
  readonly #underWay = new Set<Promise<unknown>>();
  #closed = false;

  constructor(handlers: Readonly<Record<string, Handler<unknown, unknown>>>, log: Log) {
    this.#handlers = new Map(Object.entries(handlers));
    this.#log = log;
  }

  async handle(client: Client, method: string, request: unknown): Promise<unknown> {
    if (this.#closed) throw new ServiceFailure('unavailable', 'ScorePAD is restarting. Try again in a moment.');
    const handler = this.#handlers.get(method);
    if (!handler) throw new ServiceFailure('refused', 'ScorePAD does not know that request.');
    const parsed = v.safeParse(handler.schema, request, { abortEarly: true });
    if (!parsed.success) {
      // Valibot's own message quotes the input, which must not reach a terminal.
      const field =
        v
          .getDotPath(parsed.issues[0])
          ?.replace(/[^\w.]/g, '?')
          .slice(0, 64) ?? 'request';
      throw new ServiceFailure('refused', `ScorePAD could not read that request (${method}: ${field}).`);
    }

    try {
      return await this.#run(client, handler, parsed.output);
    } catch (error) {
      if (error instanceof ServiceFailure) throw error;
      if (error instanceof StoreUnavailable) throw new ServiceFailure('unavailable', OUTAGE_MESSAGES[error.outage]);
      this.#log('error', 'A request failed', {
        method,
        reason: error instanceof Error ? error.stack : messageOf(error),
      });
      throw new ServiceFailure('unavailable', 'Something went wrong on our side. Try again in a moment.');
    }
  }

  /** Refuses new requests and waits for those under way. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#underWay);
  }

  async #run(client: Client, handler: Handler<unknown, unknown>, request: unknown): Promise<unknown> {
    const line = this.#lines.get(client) ?? { count: 0, last: Promise.resolve(null) };
    if (line.count >= MAX_REQUESTS_PER_CONNECTION || this.#underWay.size >= MAX_REQUESTS) {
      throw new ServiceFailure('busy', 'ScorePAD is busy. Try again in a moment.');
    }

    const reply = (handler.concurrent ? Promise.resolve(null) : line.last).then((outage) => {
      // Requests that queued behind an outage share it, rather than each waiting out a timeout in turn.
      if (outage) throw outage;
      return handler.run(request, client);
    });
    const ended = reply.then(() => null, outageOf);
    if (!handler.concurrent) line.last = ended;

    this.#lines.set(client, line);
    line.count += 1;
    this.#underWay.add(reply);
    try {
      return await reply;
    } finally {
      line.count -= 1;
      this.#underWay.delete(reply);
      if (line.last === ended) line.last = Promise.resolve(null);
    }
  }
}
