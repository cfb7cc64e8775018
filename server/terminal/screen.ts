import type { Display, Keypad, ProgramMessage, Size } from '../protocol/page.ts';
import type { Action } from './actions.ts';
import type { Line } from './text.ts';

/** What a view is laid out for. `rows` is what a full-screen body may fill: the runtime has taken its own already. */
export interface Frame extends Size {
  /** The line being typed. */
  readonly draft: string;
  /** It is a line just handed back, so the reason is on screen already. */
  readonly draftRefused: boolean;
  /** `reader` is also set for piped input: both get linear text. */
  readonly display: Display;
  /** False under NO_COLOR, when marks alone must carry the meaning. */
  readonly coloured: boolean;
}

export interface View {
  /** An inline view continues a scrolling dialogue; a full one has the whole screen. */
  readonly layout: 'inline' | 'full';
  /** Long lines wrap between words. A full body taller than the frame scrolls. */
  readonly body: readonly Line[];
  /** Shown instead of a full body as linear text. Keep it short, and free of anything that ticks. */
  readonly spoken?: readonly Line[] | undefined;
  /** What an inline body leaves in the transcript once it is answered, where that is less than all of it. */
  readonly remains?: readonly Line[] | undefined;
  readonly prompt: string;
  /**
   * Names the question where the prompt's wording does not: one question may be put in several ways, and two may be
   * put alike. A half-typed line, and a tap on its way, last only as long as their question.
   */
  readonly question?: string | undefined;
  /**
   * Whose private screen this is, where several people share one. When it stops being theirs, all that they typed and
   * were told is dropped, and no second Enter or tap gets past what comes next.
   */
  readonly owner?: string | undefined;
  /** Both halves of a double Enter count, as when Enter turns a page. */
  readonly enterRepeats?: boolean | undefined;
  readonly actions: readonly Action[];
  /** The body depends on `Frame.draft`: it is drawn again, and told with an `edit` event, as the line changes. */
  readonly live?: boolean | undefined;
  /**
   * The keys that the page offers on a touch screen in place of the system's keyboard, which is for names and chat.
   * With `none`, the question is answered by taps, and the letters wait behind a button.
   */
  readonly keypad?: Keypad | undefined;
  /** Capitals that the page's letter keys need beside A to Z. */
  readonly extraLetters?: string | undefined;
  /** The code of the table on screen, so that the page does not call the visitor to where they are. */
  readonly table?: string | undefined;
  /** The body grows to any height, so no room is kept for the keys that were up before it. */
  readonly fills?: boolean | undefined;
  /** Asks for `hover` events. */
  readonly hover?: boolean | undefined;
  /** Asks for a `tick` event this long from now. */
  readonly tickMs?: number | undefined;
  /** Something that is sure to come soon, such as the computer's move, has not yet. Piped input waits for it. */
  readonly waiting?: boolean | undefined;
  readonly keepAwake?: boolean | undefined;
  /** Marks the browser's tab. */
  readonly title?: string | undefined;
  /** File endings that may be picked or dropped, to arrive as a `file` event. */
  readonly accepts?: readonly string[] | undefined;
}

export interface PointerEvent {
  readonly type: 'pointer';
  /** A `drag` begins on a draggable span, is reported on each new target, and ends in a `drop`. */
  readonly phase: 'tap' | 'hover' | 'drag' | 'drop';
  readonly row: number;
  readonly col: number;
  /** The `target` of the span under the pointer. */
  readonly target: string | undefined;
  /** The `target` where a drag began. */
  readonly from?: string | undefined;
}

export type ScreenEvent =
  /** `tapped`: a button or a tap entered it, not the keyboard. */
  | { readonly type: 'line'; readonly text: string; readonly tapped?: boolean; readonly nonce?: string | undefined }
  /** A character, or a key's name as in `Input`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'edit'; readonly text: string }
  | PointerEvent
  /** The runtime has turned a line away, and will say why. Only the step's state is used. */
  | { readonly type: 'refused' }
  | { readonly type: 'tick' }
  | { readonly type: 'file'; readonly name: string; readonly bytes: Uint8Array }
  | { readonly type: 'notice'; readonly topic: string }
  /** Ctrl-C, Ctrl-D or the end of input. The runtime ends after this step. */
  | { readonly type: 'leave' };

/** What the runtime should do after an event, besides draw the new state. */
export interface Effects {
  /** Joins the transcript when inline; stays above the prompt until the next entry when full-screen. */
  readonly say?: readonly Line[] | undefined;
  /** Hands the entered line back, selected, to be corrected or entered again. Only a typed line comes back. */
  readonly keepLine?: boolean | undefined;
  /** Nothing typed ahead should be acted on, because the question that it answers was never reached. */
  readonly holdTypeAhead?: boolean | undefined;
  readonly setLine?: string | undefined;
  readonly toPage?: readonly ProgramMessage[] | undefined;
  readonly quit?: boolean | undefined;
}

export interface Step<State> extends Effects {
  readonly state: State;
  /** Slow work that typing must not wait for. When it is done, its function is applied to the state of that moment. */
  readonly task?: Promise<Continuation<State>> | undefined;
}

export type Continuation<State> = (state: State) => Step<State> | Promise<Step<State>>;

/** Events are handled strictly one at a time, and nothing is drawn until a step's promise has settled. */
export interface Screen<State> {
  /** `remembered` is what `remember` returned in the process that went to sleep. */
  start(remembered: unknown, frame: Frame): Promise<Step<State>>;
  update(state: State, event: ScreenEvent, frame: Frame): Step<State> | Promise<Step<State>>;
  view(state: State, frame: Frame): View;
  /** The name of what is running, for the page. */
  name(state: State): string;
  /** Finishes any saving, and returns the JSON that `start` needs to carry on. */
  remember(state: State): Promise<unknown>;
  /** The same at once, for starting elsewhere on an empty screen. Nothing if only the server can run it. */
  portable?(state: State): unknown;
  /** The runtime has ended, so no timer may be left. */
  close?(): void;
}

/** Someone who sees the screen and answers with a finger. A screen reader keeps the typed dialogue, even on a phone. */
export function usesFingers({ display }: Pick<Frame, 'display'>): boolean {
  return display.touch && !display.reader;
}
