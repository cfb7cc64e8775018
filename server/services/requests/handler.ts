import type { GenericSchema } from 'valibot';
import type { Log } from '../../store/backend.ts';
import type { Store } from '../../store/store.ts';
import type { Notice } from '../contract.ts';
import type { Visitors } from '../visitors.ts';

/** What every group of handlers is given when the host opens. */
export interface HostContext {
  readonly store: Store;
  readonly visitors: Visitors;
  readonly log: Log;
  /** Runs before `openServices` resolves. A failure is logged and does not stop the start. */
  onStart(start: () => Promise<void>): void;
  /** Runs once the requests under way have ended, while the store is still open. */
  onClose(end: () => void | Promise<void>): void;
}

/** One connection, as a handler sees it. It is the same object for each request, so it can key a `WeakMap`. */
export interface Client {
  /** Unique across instances, so that a connection can tell its own changes from others'. */
  readonly id: string;
  /** The hash of the visitor's secret. The secret itself is not kept. */
  readonly device: string;
  readonly tab: string;
  readonly address: string;
  /** Does nothing once the connection has closed. */
  notify(notice: Notice): void;
  /** Runs at once if the connection has already closed. */
  onClose(end: () => void): void;
}

export interface Handler<Request, Reply> {
  readonly schema: GenericSchema<unknown, Request>;
  /**
   * A connection's requests are carried out in the order sent. Set this for slow work that changes nothing, such as a
   * search, so that a save does not wait behind it.
   */
  readonly concurrent?: boolean;
  /** Throws `ServiceFailure` to refuse. The host turns the store's outages into `unavailable`. */
  run(request: Request, client: Client): Promise<Reply>;
}

/** A handler for each method of a contract. */
export type Handlers<C extends Record<keyof C, { request: unknown; reply: unknown }>> = {
  readonly [M in keyof C]: Handler<C[M]['request'], C[M]['reply']>;
};
