import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import type { Log } from '../../store/backend.ts';
import { stackOf, StoreUnavailable, type Outage } from '../../store/errors.ts';
import { hashSecret } from '../../store/visitors.ts';
import {
  METHODS,
  type Caller,
  type Connection,
  type Method,
  type ServiceReply,
  type ServiceRequest,
} from '../contract.ts';
import { refuse, restarting, ServiceFailure } from '../failure.ts';
import type { Handlers, Requester } from './handler.ts';
import type { MethodSpec } from './method.ts';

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
interface Backlog {
  readonly requester: Requester;
  count: number;
  /** Settles when the last ordered request has: with the outage that it met, if any. */
  last: Promise<StoreUnavailable | null>;
}

/** A tab's name comes from the browser. One that is long or odd is stored as its hash. */
function storableTab(tab: string): string {
  return /^[\w-]{0,64}$/.test(tab) ? tab : hashSecret(tab);
}

function isMethod(name: string): name is Method {
  return Object.hasOwn(METHODS, name);
}

function outageOf(error: unknown): StoreUnavailable | null {
  return error instanceof StoreUnavailable && error.outage === 'down' ? error : null;
}

/** Checks requests, runs them in order, and turns whatever goes wrong into a `ServiceFailure`. */
export class Dispatcher {
  readonly #handlers: Handlers<typeof METHODS>;
  readonly #log: Log;
  readonly #underWay = new Set<Promise<unknown>>();
  #closed = false;

  constructor(handlers: Handlers<typeof METHODS>, log: Log) {
    this.#handlers = handlers;
    this.#log = log;
  }

  connect({ secret, tab, address, onNotice }: Caller): Connection {
    const closing = new AbortController();
    const requester: Requester = {
      id: randomUUID(),
      device: hashSecret(secret),
      tab: storableTab(tab),
      address,
      notify: onNotice,
      closed: closing.signal,
    };
    const backlog: Backlog = { requester, count: 0, last: Promise.resolve(null) };
    const handle: Connection['handle'] = (method, request) => this.#handle(backlog, method, request);
    return {
      handle,
      // The host's table of handlers is typed by the same contract.
      call: <M extends Method>(method: M, request: ServiceRequest<M>) =>
        handle(method, request) as Promise<ServiceReply<M>>,
      close: () => closing.abort(),
    };
  }

  /** Refuses new requests and waits for those under way. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#underWay);
  }

  async #handle(backlog: Backlog, method: string, request: unknown): Promise<unknown> {
    if (backlog.requester.closed.aborted) throw new ServiceFailure('unavailable', 'The connection has closed.');
    if (this.#closed) throw restarting();
    if (!isMethod(method)) refuse('ScorePAD does not know that request.');
    const parsed = v.safeParse<v.GenericSchema>(METHODS[method].request, request, { abortEarly: true });
    if (!parsed.success) {
      // Valibot's own message quotes the input, which must not reach a terminal.
      const path = v.getDotPath(parsed.issues[0]) ?? 'request';
      const field = path.replace(/[^\w.]/g, '?').slice(0, 64);
      refuse(`ScorePAD could not read that request (${method}: ${field}).`);
    }

    try {
      return await this.#run(backlog, method, parsed.output);
    } catch (error) {
      if (error instanceof ServiceFailure) throw error;
      if (error instanceof StoreUnavailable) throw new ServiceFailure('unavailable', OUTAGE_MESSAGES[error.outage]);
      this.#log('error', 'A request failed', { method, reason: stackOf(error) });
      throw new ServiceFailure('unavailable', 'Something went wrong on our side. Try again in a moment.');
    }
  }

  async #run(backlog: Backlog, method: Method, request: unknown): Promise<unknown> {
    if (backlog.count >= MAX_REQUESTS_PER_CONNECTION || this.#underWay.size >= MAX_REQUESTS) {
      throw new ServiceFailure('busy', 'ScorePAD is busy. Try again in a moment.');
    }

    const { concurrent }: MethodSpec = METHODS[method];
    const reply = (concurrent ? Promise.resolve(null) : backlog.last).then(async (outage) => {
      // Requests that queued behind an outage share it, rather than each waiting out a timeout in turn.
      if (outage) throw outage;
      // It has passed this method's own schema.
      return (await this.#handlers[method](request as never, backlog.requester)) ?? null;
    });
    const ended = reply.then(() => null, outageOf);
    if (!concurrent) backlog.last = ended;

    backlog.count += 1;
    this.#underWay.add(reply);
    try {
      return await reply;
    } finally {
      backlog.count -= 1;
      this.#underWay.delete(reply);
      if (backlog.last === ended) backlog.last = Promise.resolve(null);
    }
  }
}
