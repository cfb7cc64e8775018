import { MAX_MEMO_LENGTH } from '../protocol/link.ts';
import type { Editor } from './input/editor.ts';
import type { Field } from './page-sync.ts';
import type { SurfaceMemo } from './drawing/surface.ts';

/** What the visitor was in the middle of. Only this same build ever reads it, so it needs no version. */
export interface Checkpoint {
  readonly question: string;
  readonly owner: string | undefined;
  readonly editor: Editor;
  readonly field: Field;
}

/** What a sleeping session leaves with the gateway. */
export interface Memo extends Checkpoint {
  readonly screen: unknown;
  readonly surface: SurfaceMemo;
}

/** A thousand sleeping sessions should cost the gateway a few megabytes, so old scrollback is let go. */
const USUAL_MEMO_LENGTH = 12 * 1024;

export function writeMemo(memo: Memo): string {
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
  // A size that no terminal has makes the next process draw afresh.
  const bare: Memo = JSON.parse(keeping(0, []));
  return JSON.stringify({ ...bare, surface: { ...bare.surface, size: { cols: 0, rows: 0 } } });
}

/** It is written after every entry, so it leaves the history out. */
export function writeCheckpoint(checkpoint: Checkpoint): string {
  return JSON.stringify({ ...checkpoint, editor: { ...checkpoint.editor, history: [], recall: undefined } });
}
