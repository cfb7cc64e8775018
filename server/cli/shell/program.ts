import type { Services } from '../../services/contract.ts';
import type { Append } from '../../services/saves/contract.ts';
import type { Effects, Frame, ScreenEvent, View } from '../../terminal/screen.ts';
import type { Line } from '../../terminal/text.ts';

/** The visitor's own disk. Both throw an `Error` whose message can be shown. */
export interface Files {
  read(path: string, maxBytes: number): Uint8Array;
  /** Never overwrites. Returns the path written. */
  write(name: string, text: string, path: string | undefined): string;
}

/** Everything outside a program that it may use. */
export interface Environment {
  readonly services: Services;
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

export interface Context extends Environment {
  readonly frame: Frame;
  /** The program that was running before this one. */
  readonly previous: string | undefined;
}

export interface Opening {
  /** What `place` returned, perhaps in an earlier release, so parse it. Absent on a first or fresh start. */
  readonly place?: unknown;
  /** A document picked from `/history`. It comes before `place`. */
  readonly documentId?: string | undefined;
  /** What followed the program's name, as in `/bee daily`. */
  readonly args: string;
  /** The first opening in this process, when the command line's options outrank what was saved. */
  readonly first?: boolean | undefined;
}

export type ProgramEvent =
  /** A `line` is trimmed, and is never a command. */
  | Exclude<ScreenEvent, { type: 'leave' }>
  /** One of the commands among the view's actions. `name` has its slash. */
  | { readonly type: 'command'; readonly name: string; readonly args: string }
  /** The visitor said yes to the `Confirmation` with this token. */
  | { readonly type: 'confirmed'; readonly token: string };

export interface Page {
  readonly title: string;
  readonly lines: readonly Line[];
}

export interface Confirmation {
  readonly question: string;
  /** The labels of the two options, such as "Yes, show them" and "No, keep playing". */
  readonly yes: string;
  readonly no: string;
  readonly token: string;
}

export interface Destination {
  /** Absent: wherever the visitor was last. */
  readonly program?: string | undefined;
  readonly args?: string | undefined;
  readonly documentId?: string | undefined;
  /** Ignore the saved place. */
  readonly fresh?: boolean | undefined;
}

export interface Download {
  readonly name: string;
  readonly mime: string;
  readonly text: string;
  /** Where the visitor asked for it. Only a real terminal heeds this. */
  readonly path?: string | undefined;
}

/** Declared as a method, like those of `Program`, so that the shell can hold any program as `Program<unknown>`. */
export type ProgramContinuation<State> = {
  resume(state: State, context: Context): Outcome<State> | Promise<Outcome<State>>;
}['resume'];

export interface Outcome<State> extends Omit<Effects, 'holdTypeAhead'> {
  readonly state: State;
  /** Stored, with the new place, before anything is shown. If that fails, the whole outcome is dropped. */
  readonly append?: Append | undefined;
  /** Slow work that typing must not wait for. Its function runs on the state of that moment, if still open. */
  readonly task?: Promise<ProgramContinuation<State>> | undefined;
  /** Text to read and dismiss. It scrolls over a full screen, and is printed in a dialogue. */
  readonly page?: Page | undefined;
  readonly confirm?: Confirmation | undefined;
  /** Leave for another program, or another document. */
  readonly go?: Destination | undefined;
  readonly download?: Download | undefined;
  /** Asks for a `file` event: from the page's picker, or from this path in a real terminal. */
  readonly upload?: { readonly path: string } | undefined;
}

/**
 * One of the things a visitor can run. The shell adds the commands that work everywhere, saves the place after each
 * step, and reports a `ServiceFailure` thrown by any method, keeping the state and the typed line.
 */
export interface Program<State> {
  /**
   * Also rebuilds the state from `place`, with everything but `state` and `task` ignored: on waking, and when another
   * tab changes the document.
   */
  open(opening: Opening, context: Context): Promise<Outcome<State>>;
  update(state: State, event: ProgramEvent, context: Context): Outcome<State> | Promise<Outcome<State>>;
  view(state: State, context: Context): View;
  /** The small JSON that `open` needs to come back to this very question. It is a stored format. */
  place(state: State): unknown;
  /** The open document, to be opened again whenever another tab changes it. */
  document?(state: State): string | undefined;
  /** What `/help` says above the list of actions. */
  help(state: State, context: Context): readonly Line[];
  /** Why a command of this program's cannot be used just now, and what to do first. */
  explain?(state: State, command: string): string | undefined;
  /** Another program has been opened: stop watching things. Nothing waits for this, and a failure is ignored. */
  close?(environment: Environment): Promise<unknown>;
  /** Said above the farewell. */
  parting?(state: State): readonly Line[];
  /** When another tab got in first, try the same input again instead of handing it back. */
  readonly retriesConflicts?: boolean;
  /** A detour: its place is not stored, so a reload returns to the program before it. */
  readonly transient?: boolean;
}

/** An id for a document or an event: about 62 random bits. */
export function newId(environment: Pick<Environment, 'random'>): string {
  return Array.from({ length: 12 }, () => Math.floor(environment.random() * 36).toString(36)).join('');
}
