import type { Notice } from '../contract.ts';
import type { Checked, MethodSpecs, RepliedBy } from './method.ts';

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

/** A function for each method. It throws `ServiceFailure` to refuse; the store's outages become `unavailable`. */
export type Handlers<Specs extends MethodSpecs> = {
  readonly [M in keyof Specs]: (
    request: Checked<Specs[M]['request']>,
    requester: Requester,
  ) => Promise<RepliedBy<Specs[M], void>>;
};
