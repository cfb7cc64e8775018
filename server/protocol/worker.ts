/** The messages between the page and the worker that runs the programs when the server cannot. */
import type { Attach } from './link.ts';
import type { PageMessage, ProgramMessage, Standing } from './page.ts';

/** Lists the word files that a page may download, by their addresses. */
export const WORD_FILES_PATH = '/words/index.json';

export interface WorkerStart extends Omit<Attach, 'type' | 'recovery' | 'mirrored'> {
  readonly type: 'start';
  /** The input since `memo`, which the server never confirmed. */
  readonly replay: string;
  /** The server answers, and only has no process free. */
  readonly isReachable: boolean;
  readonly abandoned?: string | undefined;
}

export type ToWorker =
  | { readonly type: 'prepare'; readonly tab: string }
  | Standing
  | WorkerStart
  | { readonly type: 'keys'; readonly keys: string }
  | Extract<PageMessage, { type: 'resize' | 'display' | 'file' }>
  /** The page has been hidden or shown, or the network has changed. */
  | { readonly type: 'visibility'; readonly isHidden: boolean }
  /** Store everything, and answer with `asleep`. */
  | { readonly type: 'sleep' }
  | { readonly type: 'stop' };

/** How the device's copy of the saves stands. */
export interface SyncState {
  /** `full` answers, but is slow or has no process free. */
  readonly server: 'away' | 'full' | 'free';
  /** What the server has not got yet: nothing, only a place, or scores. */
  readonly unsent: 'nothing' | 'place' | 'work';
  /** The server is away, or has not taken that work when it was last offered. */
  readonly isDelayed: boolean;
  /** False if the browser will not store it, so that it lasts only as long as the page. */
  readonly isDurable: boolean;
}

export type FromWorker =
  /** Whether it has the words that it needs to take over. */
  | { readonly type: 'ready'; readonly isReady: boolean }
  | ({ readonly type: 'sync' } & SyncState)
  /** Something to tell the visitor, whichever side is running the program. */
  | { readonly type: 'tell'; readonly text: string; readonly brief: boolean }
  /** The input is not replayed on a document that is no longer as it was seen. */
  | { readonly type: 'started'; readonly isReplayed: boolean }
  | { readonly type: 'bytes'; readonly text: string }
  | { readonly type: 'page'; readonly message: ProgramMessage }
  | { readonly type: 'asleep'; readonly memo: string; readonly ticks: boolean; readonly isStored: boolean }
  /** The visitor has chosen a program that only the server runs. */
  | { readonly type: 'needsServer'; readonly run: string }
  | { readonly type: 'ended' }
  | { readonly type: 'crashed' };
