import { MAX_MEMO_LENGTH } from '../protocol/link.ts';
import type { Editor } from './input/editor.ts';
import type { Field } from './page-sync.ts';
import type { SurfaceMemo } from './drawing/surface.ts';

/**
 * A memo passes between a process and a page, which may be of another release. Raise this when its shape changes, or
 * that of a line or an overlay: one of another format is ignored, and the stored place is used.
 */
const MEMO_FORMAT = 1;

/** What the visitor was in the middle of. */
export interface Checkpoint {
  readonly question: string;
  readonly owner: string | undefined;
  readonly editor: Editor;
  readonly field: Field;
}

/** What a sleeping session leaves with the gateway, and what a page carries on from. */
export interface Memo extends Checkpoint {
  readonly screen: unknown;
  /** Absent: the screen is to be drawn from nothing. */
  readonly surface?: SurfaceMemo | undefined;
}

/** A size that no terminal has makes the next process draw afresh. */
const NO_SIZE = { cols: 0, rows: 0 };

/** A thousand sleeping sessions should cost the gateway a few megabytes, so old scrollback is let go. */
const USUAL_MEMO_LENGTH = 12 * 1024;

export function readMemo(json: string | undefined): Memo | undefined {
  const memo: (Memo & { format: unknown }) | null = JSON.parse(json ?? 'null');
  return memo?.format === MEMO_FORMAT ? memo : undefined;
}

export function writeMemo(contents: Memo & { surface: SurfaceMemo }): string {
  const memo = { format: MEMO_FORMAT, ...contents };
  const { inline, size } = memo.surface;
  const keeping = (lines: number, history: readonly string[]): string =>
    JSON.stringify({
      ...memo,
      editor: { ...memo.editor, history },
      surface: { ...memo.surface, inline: { ...inline, transcript: lines > 0 ? inline.transcript.slice(-lines) : [] } },
    });
  const whole = JSON.stringify(memo);
  if (whole.length <= USUAL_MEMO_LENGTH) return whole;
  const screenful = keeping(Math.max(size.rows, 60), memo.editor.history);
  if (screenful.length <= MAX_MEMO_LENGTH) return screenful;
  const bare: Memo = JSON.parse(keeping(0, []));
  return JSON.stringify({ ...bare, surface: { ...bare.surface, size: NO_SIZE } });
}

/** The same memo, for a terminal that has been reset since. */
export function forBlankScreen(json: string | undefined): string | undefined {
  const memo = readMemo(json);
  return memo && JSON.stringify({ ...memo, surface: memo.surface && { ...memo.surface, full: false, size: NO_SIZE } });
}

/** It is written after every entry, so it leaves the history out. With a `screen`, it is a memo. */
export function writeCheckpoint(checkpoint: Checkpoint, screen?: unknown): string {
  const editor = { ...checkpoint.editor, history: [], recall: undefined };
  return JSON.stringify({ format: MEMO_FORMAT, ...checkpoint, editor, screen });
}
