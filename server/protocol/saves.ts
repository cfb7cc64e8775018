/** `POST /saves`: how a page that runs the programs itself reaches the services. Pages of every release send this. */
import type { Failure } from './link.ts';

export const SAVES_PATH = '/saves';

/** A listing, a place for each program and the recent documents. */
export const MAX_CALLS_PER_POST = 16;

/** Nothing here acts at a table, or on another visitor's documents. */
export const PAGE_METHODS = [
  'saves.place',
  'saves.save',
  'saves.read',
  'saves.list',
  'saves.remove',
  'saves.forget',
  'tables.list',
  'share.open',
  'share.close',
  'push.key',
  'push.subscribe',
  'push.unsubscribe',
  'analysis.bestPlays',
] as const;

export interface PostedCalls {
  readonly tab: string;
  /** The `mirror` name of a socket that the page has given up on. Whatever is still on its way there must not count. */
  readonly abandoned?: string | undefined;
  readonly calls: readonly { readonly method: string; readonly request: unknown }[];
}

export interface PostedReplies {
  /** One for each call, in order. */
  readonly replies: readonly { readonly result?: unknown; readonly failure?: Failure }[];
  /** A socket would get a process without waiting. */
  readonly hasRoom: boolean;
}
