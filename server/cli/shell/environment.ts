import type { Services } from '../../services/contract.ts';
import type { Frame } from '../../terminal/screen.ts';
import type { WordData } from '../../words/word-data.ts';
import type { Houses } from '../house/document.ts';

/** The visitor's own disk. Both throw an `Error` whose message can be shown. */
export interface Files {
  read(path: string, maxBytes: number): Uint8Array;
  /** Never overwrites. Returns the path written. */
  write(name: string, text: string, path: string | undefined): string;
}

/** Everything outside a program that it may use. */
export interface Environment {
  readonly services: Services;
  readonly wordData: WordData;
  /** Runs a loop over a whole word list. A hosted process turns its optimiser on for that alone. */
  readonly atFullSpeed?: <Result>(work: () => Result) => Result;
  /** Absent when hosted: a visitor names no path there. */
  readonly files: Files | undefined;
  /** The site's address, for links to share. Absent in a real terminal. */
  readonly origin: string | undefined;
  readonly utcOffsetMinutes: number;
  /** `--list` (a list's id) and `--words` (a path), in a real terminal. */
  readonly options: { readonly list?: string | undefined; readonly words?: string | undefined };
  readonly nowMs: () => number;
  /** From 0 up to 1. For puzzles and ids; never for a bag. */
  readonly random: () => number;
}

/** The environment, and what the shell knows of this moment. */
export interface Context extends Environment {
  readonly frame: Frame;
  /** The program that was running before this one. */
  readonly previous: string | undefined;
  /** The id of the word list that the visitor used last, in any program. */
  readonly list: string | undefined;
  /** The visitor's house rules. They are read only for a program that has a word list. */
  readonly houses: Houses;
  /** Goes with a request that writes. It is the same for a retry, so that the services act on it once. */
  readonly attempt: string;
  /** An id for a document or an event. */
  readonly newId: () => string;
}
