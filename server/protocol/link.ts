/**
 * The link between the gateway and a visitor's process: one JSON message a line, over a local socket.
 *
 * A process starts knowing only the socket's path and a single-use token. It warms up, says `hello`, and prints
 * nothing until `attach` gives it a visitor. It never learns who that visitor is.
 */
import type { Display, ProgramMessage, Size } from './page.ts';

export const LINK_PATH_VARIABLE = 'SCOREPAD_LINK';
export const LINK_TOKEN_VARIABLE = 'SCOREPAD_TOKEN';

/** Above the largest message, which saves a game imported from a file of the greatest allowed size. */
export const MAX_LINK_MESSAGE_BYTES = 5 * 1024 * 1024;
/** What a sleeping session may leave with the gateway. A usual memo is under 5 KB. */
export const MAX_MEMO_LENGTH = 64 * 1024;

/** The only exit status that means the visitor left. After any other, the gateway starts a new process. */
export const EXIT_LEFT = 0;

/** A running clock is worth a process now and then, but not one every second. */
export const MIN_WAKE_MS = 10_000;

/** A checkpoint holds two copies of a line, and little else. */
export const MAX_CHECKPOINT_LENGTH = 8 * 1024;

/** What a process that died had not finished with. */
export interface Recovery {
  /** Its last checkpoint. Absent if there is none to be trusted. */
  readonly checkpoint?: string | undefined;
  /** The terminal input since then. */
  readonly input: string;
  /** The services were called since then, so some of that input may have been stored. */
  readonly doubtful: boolean;
}

export interface Attach {
  readonly type: 'attach';
  readonly size: Size;
  readonly display: Display;
  /** From `run=`: a program's name, perhaps followed by a space and its arguments. Absent: resume. */
  readonly run?: string | undefined;
  /** From `fresh=1`: start at the welcome with an empty pad. */
  readonly fresh: boolean;
  /** From `tz=`: the visitor's clock in minutes ahead of UTC. */
  readonly utcOffsetMinutes: number;
  /** The site's address as the visitor sees it, for links to share. */
  readonly origin: string;
  /** What the previous process said when it was put to sleep. The visitor's screen is as that process left it. */
  readonly memo?: string | undefined;
  readonly recovery?: Recovery | undefined;
  /** The process is only to draw, reading no input. After its memo it does not exit, but waits for another `attach`. */
  readonly borrowed?: boolean;
  /** From `mirror=`: the page keeps a copy of the saves, and is to be sent each `standing`. */
  readonly mirrored?: boolean;
}

export interface Failure {
  readonly code: string;
  readonly message: string;
}

export type GatewayMessage =
  | Attach
  | { readonly type: 'resize'; readonly size: Size }
  | { readonly type: 'display'; readonly display: Display }
  | { readonly type: 'file'; readonly name: string; readonly data: string }
  /** Something that this session watches has changed. */
  | { readonly type: 'notice'; readonly topic: string }
  | { readonly type: 'reply'; readonly id: number; readonly result?: unknown; readonly failure?: Failure }
  /** Finish the first `inputBytes` bytes written to this process's terminal, then answer with `memo`. */
  | { readonly type: 'sleep'; readonly inputBytes: number };

export type ProcessMessage =
  /** The terminal is in raw mode and the process is ready for a visitor. */
  | { readonly type: 'hello'; readonly token: string }
  | { readonly type: 'call'; readonly id: number; readonly method: string; readonly request: unknown }
  | { readonly type: 'page'; readonly message: ProgramMessage }
  /** The first `inputBytes` bytes of its input are dealt with. `checkpoint` is the question and the line they left. */
  | { readonly type: 'checkpoint'; readonly inputBytes: number; readonly checkpoint: string }
  /**
   * The answer to `sleep`. The process draws nothing more, and exits with `EXIT_LEFT` once its output is written.
   * `wakeInMs` asks to be woken without a key, because a clock is running on screen.
   */
  | { readonly type: 'memo'; readonly memo: string; readonly wakeInMs?: number };

export function frame(message: GatewayMessage | ProcessMessage): string {
  return `${JSON.stringify(message)}\n`;
}

/** Takes text in chunks, and calls `onLine` for each whole line. Each call returns the length of what is left over. */
export function lineReader(onLine: (line: string) => void): (chunk: string) => number {
  let partial = '';
  return (chunk) => {
    const lines = chunk.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? '';
    for (const line of lines) onLine(line);
    return partial.length;
  };
}
