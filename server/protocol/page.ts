/**
 * The WebSocket protocol between the page and the gateway, at `/ws`.
 *
 * Binary frames are terminal bytes, both ways. Text frames are the JSON messages below. Everything a visitor types
 * or taps travels as terminal bytes, so that it cannot be reordered.
 */
import { patched } from './patch.ts';

export interface Size {
  readonly cols: number;
  readonly rows: number;
}

/** How the visitor wants to be shown things. In the query of `/ws`: `reader=1`, `touch=1`, `palette=colourblind`, `figures=1`. */
export interface Display {
  /** Screen-reader mode: linear text, nothing redrawn. */
  readonly reader: boolean;
  /** The page shows its own text field and key bar. The prompt and the line are there, and not in the terminal. */
  readonly touch: boolean;
  readonly palette: 'standard' | 'colourblind';
  /** The page draws boards, tiles and the like as graphics: see figures.ts. */
  readonly figures: boolean;
}

export const DEFAULT_DISPLAY: Display = { reader: false, touch: false, palette: 'standard', figures: false };

/** Screen cells, counted from 0 at the top left of the visible screen. */
export interface Region {
  readonly row: number;
  readonly col: number;
  readonly width: number;
  readonly height: number;
}

/** Where a click or tap does something. */
export interface Target extends Region {
  /** The index in `Controls.keys` of a button that does the same. Unlike a cell, that can be kept for later. */
  readonly key?: number;
}

/** The page's own keys. With `none`, the letters wait behind a button. */
export type Keypad = 'letters' | 'digits' | 'none';

/** A heading of the page's menu, other than the screen's own. `home` is no heading, but a button in a fixed place. */
export type MenuSection = 'turn' | 'programs' | 'tools' | 'files' | 'site' | 'home';

/** A button on the page's key bar. */
export interface BarKey {
  readonly label: string;
  /** What it does, in words: its accessible description. */
  readonly help: string;
  /** `insert` types `text` at the caret of the page's field; `send` sends it as terminal bytes. */
  readonly kind: 'insert' | 'send';
  readonly text: string;
  /** `choice` answers the question on screen, `key` is always in reach, `more` sits behind a menu button. */
  readonly group: 'choice' | 'key' | 'more';
  readonly section?: MenuSection | undefined;
  /** What the rest of a command that it begins is typed with, if not the system's keyboard. */
  readonly keypad?: Keypad | undefined;
  /** Both halves of a double tap count. */
  readonly repeats?: true;
}

/** What the page shows and does around the terminal. Sent whenever any of it changes. */
export interface Controls {
  readonly type: 'controls';
  /** The running program, such as `pad`. */
  readonly program: string;
  /** Put before the page's own title in the tab, such as "Your turn". Often empty. */
  readonly title: string;
  /** An inline dialogue scrolls in the terminal's scrollback; a full screen is scrolled by wheel reports. */
  readonly layout: 'inline' | 'full';
  /** The height that the screen was drawn for, which is out of date just after a resize. */
  readonly rows?: number;
  /** Every screen reads whole lines. */
  readonly input: 'line';
  /** The question being asked: the label of the page's field. */
  readonly prompt: string;
  /** Absent: the system's keyboard. */
  readonly keypad?: Keypad | undefined;
  /** Capitals that the letter keys need beside A to Z. */
  readonly extraLetters?: string | undefined;
  /** The code of the table on screen. */
  readonly table?: string | undefined;
  /** Bytes that close this page or question, for the browser's Back. Absent if there is nothing to close. */
  readonly back?: string | undefined;
  /** The screen wants all the room that there is. */
  readonly fills?: boolean | undefined;
  /** Names the question and its choices, for the page to quote in its stamps. */
  readonly screen: string;
  /** Whose private screen this is, round one device. When it stops being theirs, the page keeps nothing of theirs. */
  readonly owner?: string | undefined;
  /** Left out while they are as last sent, since they are most of the message. */
  readonly keys?: readonly BarKey[];
  readonly targets: readonly Target[];
  /** `Target.key` for the parts of figures, by the figure's key, a space and the part's name. */
  readonly partKeys?: Readonly<Record<string, number>> | undefined;
  /** Where a press begins a drag for the program, instead of selecting text or scrolling. */
  readonly draggable: readonly Region[];
  /** Whether the program wants reports of a mouse that moves with no button down. */
  readonly hover: boolean;
  /** Bytes to send when Alt or Option is pressed and released alone; empty for nothing. */
  readonly alt: string;
  /** A game is being scored or played, so the screen should stay on. */
  readonly keepAwake: boolean;
  /** File endings that the screen takes by picker or drop, such as `.gcg`. */
  readonly accepts: readonly string[];
}

/** A new button, or one of those last sent: by its index, and with its group if that has changed. */
export type KeyChange = BarKey | number | readonly [number, BarKey['group']];

/** In place of `Controls` with the same program and layout, for a page that draws figures. */
export interface ControlChanges {
  readonly type: 'changes';
  /** All but the keys: see patch.ts. */
  readonly patch?: unknown;
  readonly keys?: readonly KeyChange[] | undefined;
}

/** The whole controls after a message. Keys that have not changed are the same array. */
export function controlsAfter(before: Controls, message: Controls | ControlChanges): Controls {
  const old = before.keys ?? [];
  if (message.type === 'controls') return { keys: old, ...message };
  const keys = message.keys?.flatMap((change): BarKey | BarKey[] => {
    if (typeof change === 'number') return old.slice(change, change + 1);
    return 'label' in change
      ? change
      : old.slice(change[0], change[0] + 1).map((key) => ({ ...key, group: change[1] }));
  });
  return { ...patched(before, message.patch), keys: keys ?? old };
}

/** For a page that could take over: input up to the stamp `serial` is dealt with, and has led here. */
export interface Standing {
  readonly type: 'standing';
  readonly serial: number;
  /** What to carry on from. Absent in a program that needs the server. */
  readonly memo?: string | undefined;
  /** What has been stored or read since the last: see cli/mirror.ts. */
  readonly changes: readonly unknown[];
}

/** From the program to the page. The gateway passes these on. */
export type ProgramMessage =
  | Standing
  | Controls
  | ControlChanges
  /**
   * The program changed the line being typed. Adopt it only if `edit` is still the field's latest edit number, or
   * if it is `forced`, because the line's question has gone. A refused line comes back `selected`, so that typing
   * replaces it.
   */
  | {
      readonly type: 'line';
      readonly text: string;
      readonly edit: number;
      readonly selected?: boolean;
      readonly forced?: boolean;
    }
  /** Input up to the stamp `serial` has been stored or refused, and left `line` on the prompt. */
  | { readonly type: 'received'; readonly serial: number; readonly line: string }
  /** Something to show where the next key will not wipe it. One that is not `brief` stays until it is dismissed. */
  | { readonly type: 'notice'; readonly text: string; readonly brief: boolean }
  /** Text for the live region, in screen-reader mode. */
  | { readonly type: 'announce'; readonly text: string }
  | { readonly type: 'download'; readonly name: string; readonly mime: string; readonly text: string }
  /** With `share`, it is a link for the device's share sheet, if it has one, to send with those words. */
  | { readonly type: 'copy'; readonly text: string; readonly share?: string }
  /** Offer the file picker, for the endings in `Controls.accepts`. */
  | { readonly type: 'pick' }
  /** Worth a system notification while the page is hidden. */
  | { readonly type: 'notify'; readonly text: string };

/** The games with friends that a visitor has under way. */
export interface Turns {
  /** Those that wait for the visitor, the one that has waited longest first. */
  readonly waiting: readonly { readonly code: string; readonly text: string }[];
  readonly seatedAt: readonly string[];
}

/** The topics of notices that are for no one program. No document's id has a space. */
export const TURNS_TOPIC = 'your turns';
export const LINK_TOPIC = 'link used';

export type ServerMessage =
  | ProgramMessage
  /** For a page that has said whether it is `looking`. With `asks` it must say so again, or a push is sent. */
  | ({ readonly type: 'turns'; readonly asks: boolean } & Turns)
  /** The program ended by itself. The socket then closes with code 1000, and the page does not reconnect. */
  | { readonly type: 'exit'; readonly code: number }
  /** `waiting`: every process is busy, and this visitor is at `position` in the queue. */
  | { readonly type: 'status'; readonly state: 'live' | 'asleep' | 'waiting'; readonly position?: number }
  /** No process is free, so a `local` page is to run the program itself. Its waiting input is unread. The socket closes. */
  | { readonly type: 'full'; readonly memo?: string | undefined }
  | { readonly type: 'pong' };

export type PageMessage =
  | ({ readonly type: 'resize' } & Size)
  | ({ readonly type: 'display' } & Display)
  /** One piece of a file, in base64. Pieces come in order, and `last` ends the file. */
  | { readonly type: 'file'; readonly name: string; readonly data: string; readonly last: boolean }
  /** Answered with `pong`. A page cannot see WebSocket pings, so this is how it finds a dead connection. */
  | { readonly type: 'ping' }
  /** The page can now run programs itself. In the query of `/ws`: `local=1`. */
  | { readonly type: 'local' }
  /** The first message on a socket opened `asleep`: the page has been running the program, and got this far. */
  | { readonly type: 'memo'; readonly memo: string }
  /** Whether anybody can see the page. */
  | { readonly type: 'looking'; readonly isLooking: boolean }
  /** Start a process now, for a clock that is running or a visitor who is about to act. */
  | { readonly type: 'wake' };

/** Whether a program is one that a page cannot run by itself. */
export function needsServer(program: string): boolean {
  return ['play', 'review', 'join', 'watch', 'link'].includes(program);
}

/** A `PUT` here has its query set as this cookie, for the page to read back. */
export const PREFERENCES_PATH = '/preferences';
export const PREFERENCES_COOKIE = 'scorepad-preferences';

/** A game record is about 2 KB, and a heavily annotated one 50 KB. */
export const MAX_FILE_BYTES = 1024 * 1024;
/** Small enough that a piece in base64 fits in one frame. */
export const FILE_PIECE_BYTES = 32 * 1024;
/** The longest real line, a board position with both racks, is under 300 characters. */
export const MAX_LINE_LENGTH = 400;
/** The halves of a double tap are up to 700 ms apart. Two taps that are meant as two take longer. */
export const DOUBLE_TAP_MS = 750;

/** Close codes. After any other, the page reconnects with backoff. */
export const CLOSE = {
  /** The program ended: wait for Run Program. */
  ended: 1000,
  /** The server is stopping: reconnect at once, and another instance will answer. */
  restarting: 1012,
  /** A limit was reached: show the close reason, and retry slowly. */
  refused: 1013,
} as const;
