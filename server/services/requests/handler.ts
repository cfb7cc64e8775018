import type { GenericSchema } from 'valibot';
import type { Notice } from '../contract.ts';

/** One connection, as a handler sees it. It is the same object for each request, so it can key a `WeakMap`. */
export interface Requester {
  /** Unique across instances, so that a connection can tell its own changes from others'. */
  readonly id: string;
  /** The hash of the visitor's secret. The secret itself is not kept. */
  readonly device: string;
  readonly tab: string;
  readonly address: string;
  readonly notify: (notice: Notice) => void;
  /** A connection may close in the middle of a request. */
  readonly closed: AbortSignal;
}

export interface Handler<Request, Reply> {
  readonly schema: GenericSchema<unknown, Request>;
  /**
   * A connection's requests are carried out in the order sent. Set this for slow work that changes nothing, such as a
   * search, so that a save does not wait behind it.
   */
  readonly concurrent?: boolean;
  /** Throws `ServiceFailure` to refuse. The host turns the store's outages into `unavailable`. */
  run(request: Request, requester: Requester): Promise<Reply>;
}

/** A handler for each method of a contract. */
export type Handlers<C extends Record<keyof C, { request: unknown; reply: unknown }>> = {
  readonly [M in keyof C]: Handler<C[M]['request'], C[M]['reply']>;
};
