/** What a program declares. The shell does the rest: menus, commands, help, saving and resuming. */
import type { Append } from '../../services/saves/contract.ts';
import type { Action } from '../../terminal/actions.ts';
import type { Effects, Frame, PointerEvent, View } from '../../terminal/screen.ts';
import { error, type Line } from '../../terminal/text.ts';
import type { Houses } from '../house/document.ts';
import type { DocumentKind } from './document.ts';
import type { Context, Environment } from './environment.ts';
import type { MenuEntry } from './menu.ts';

export interface Opening {
  /** What `place` returned, perhaps in an earlier release, so parse it. Absent on a first or fresh start. */
  readonly place?: unknown;
  /** A document picked from `/history`. It comes before `place`. */
  readonly documentId?: string | undefined;
  /** What followed the program's name, as in `/bee daily`, just as it was typed. */
  readonly args: string;
  /** The program is on screen already, and its state is only being rebuilt: on waking, or after a change elsewhere. */
  readonly onScreen: boolean;
  /** The visitor is known to have stored nothing, in any program. */
  readonly isNewcomer?: boolean;
}

export interface Page {
  readonly title: string;
  readonly lines: readonly Line[];
  /** The command that makes this page, to be run again whenever news changes what is behind it. */
  readonly renewedBy?: string | undefined;
  /** Listed under the lines. Choosing one enters its command. */
  readonly options?: readonly (MenuEntry & { readonly enters: string })[] | undefined;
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
export type Sequel<State> = { resume(state: State, context: Context): Reply<State> }['resume'];

/**
 * Something to settle before an input is acted on: whether it was meant, or which of two things it means. Once that
 * is answered the program is given the input again, and the option is carried out if it still asks the same.
 */
export interface Query<State> {
  readonly question: string;
  /** One without `choose` changes nothing. */
  readonly options: readonly (MenuEntry & { choose?(): Reply<State> })[];
  /** It guards against a slip of the thumb. Typing the command in full is answer enough: its first option is taken. */
  readonly onlyIfTapped?: boolean | undefined;
}

export interface Outcome<State> extends Omit<Effects, 'holdTypeAhead'> {
  readonly state: State;
  /** Stored, with the new place, before anything is shown. If that fails, the whole outcome is dropped. */
  readonly append?: Append | undefined;
  /** The services have stored what matters already, so nothing waits for the place to be saved. */
  readonly stored?: boolean | undefined;
  /** The visitor's house rules, as they have just been stored. */
  readonly houses?: Houses | undefined;
  /** Slow work that typing must not wait for. Its sequel runs on the state of that moment, if still open. */
  readonly task?: Promise<Sequel<State>> | undefined;
  /** Text to read and dismiss. It scrolls over a full screen, and is printed in a dialogue. */
  readonly page?: Page | undefined;
  /** With this, the rest of the outcome is ignored: a question changes nothing until it is answered. */
  readonly askFirst?: Query<State> | undefined;
  /** Leave for another program, or another document. */
  readonly go?: Destination | undefined;
  readonly download?: Download | undefined;
  /** Asks for a file: from the page's picker, or from this path in a real terminal. */
  readonly upload?: { readonly path: string } | undefined;
}

export type Reply<State> = Outcome<State> | Promise<Outcome<State>>;

export interface Option<State> extends MenuEntry {
  choose(): Reply<State>;
}

/** A `/command` or a key: its button and row of help, why it cannot be used just now, and what it does. */
export interface Command<Subject, State = Subject> {
  /** Made by `command` or `press`. */
  readonly action: Action;
  readonly aliases?: readonly string[] | undefined;
  /** Its arguments are a name, a message or a path, so they are not tidied. */
  readonly verbatim?: boolean | undefined;
  /** How its button differs just now, such as in its `group` or `label`. */
  button?(subject: Subject, context: Context): Partial<Action>;
  /** What to do first. An unavailable command has no button, and is not in the help. */
  unavailable?(subject: Subject, context: Context): string | undefined;
  run(subject: Subject, args: string, context: Context): Reply<State>;
}

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What is on screen, and what each way of answering it does. It is made anew for every event, so keep it cheap. */
export interface Question<State> extends Omit<View, 'layout' | 'body' | 'spoken' | 'prompt' | 'actions'> {
  /** The whole screen, unless it is `inline`. */
  readonly layout?: View['layout'] | undefined;
  /** By default, it asks for an option's number. */
  readonly prompt?: string | undefined;
  /** Called only to draw. `menu` is the options as lines, to be put where they belong. */
  draw(menu: readonly Line[], frame: Frame): Pick<View, 'body' | 'spoken' | 'remains'>;

  /** Something that cannot wait, such as a running clock. It stays in sight above a page or a query. */
  readonly urgent?: Line | undefined;

  /** Each is chosen by a tap, a button, its number or its label. */
  readonly options?: readonly Option<State>[] | undefined;
  /** The labels are words that `line` must get, so only numbers choose. */
  readonly numbersOnly?: boolean | undefined;
  /** Buttons that only type or enter something. */
  readonly buttons?: readonly Action[] | undefined;
  /** This question's own. They come before the program's, and hide any of the same name. */
  readonly commands?: readonly Command<State>[] | undefined;
  /** The key bar is left to this question's own buttons, and the program's go into its menu. */
  readonly ownsBar?: boolean | undefined;
  /** What `/back`, `/cancel`, Escape and Enter alone do. */
  readonly back?: { readonly label?: string; run(): Reply<State> } | undefined;
  /** Enter alone, where that is not `back`. */
  enter?(): Reply<State>;
  /** A line that is no command and no option, `tidied` unless `verbatim`. With no reply it is refused as a choice. */
  line?(text: string): Reply<State> | undefined;
  readonly verbatim?: boolean | undefined;
  /** The state to go on with after an unknown command, a refused choice or too long a line, if the screen must change. */
  readonly ifRefused?: State | undefined;

  /** The line has changed, in a `live` question. */
  edit?(text: string): Reply<State>;
  point?(event: PointerEvent): Reply<State>;
  tick?(): Reply<State>;
  notice?(topic: string): Reply<State>;
  /** A file with one of the endings in `accepts`. */
  file?(file: Upload): Reply<State>;
}

/** One of the things a visitor can run. A `ServiceFailure` from any method is reported, and costs them nothing. */
export interface Program<State> {
  /** While `onScreen`, everything in the outcome but `state` and `task` is ignored. */
  open(opening: Opening, context: Context): Reply<State>;
  ask(state: State, context: Context): Question<State>;
  /** Those of every question, in the order of their buttons. */
  readonly commands?: readonly Command<State>[];
  /** What `/help` says above the list of commands. */
  readonly help: readonly Line[];
  /** The small JSON that `open` needs to come back to this very question. It is a stored format. */
  place(state: State): unknown;
  /** What it stores. */
  readonly saves?: DocumentKind<unknown, unknown>;
  /** The open document, to be opened again whenever another tab changes it. */
  document?(state: State): string | undefined;
  /** The id of the word list in use, which follows the visitor into other programs. */
  list?(state: State, environment: Environment): string | undefined;
  /** Another program has been opened: stop watching things. Nothing waits for this, and a failure is ignored. */
  close?(environment: Environment): Promise<unknown>;
  /** Said above the farewell. */
  parting?(state: State): readonly Line[];
  /** When another tab got in first, try the same input again instead of handing it back. */
  readonly retriesConflicts?: boolean;
  /** A detour: its place is not stored, so a reload returns to the program before it. */
  readonly transient?: boolean;
}

/** Says what was wrong, and hands the line back to be put right. */
export function refuse<State>(state: State, problem: string): Outcome<State> {
  return { state, say: [error(problem)], keepLine: true };
}
