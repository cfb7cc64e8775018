/** What a pad stores. Each word keeps its score, so no later change to the rules or the lists can alter a total. */
import * as v from 'valibot';
import { ServiceFailure } from '../../services/failure.ts';
import type { Append } from '../../services/saves/contract.ts';
import { counted } from '../../text/prose.ts';

export const PAD_KIND = 'pad';
const FORMAT_VERSION = 1;

const SCORED_WORD = v.object({
  type: v.literal('word'),
  /** Chosen when the word is typed, so that storing it twice counts it once. */
  id: v.string(),
  word: v.string(),
  typed: v.string(),
  list: v.string(),
  letters: v.number(),
  times: v.number(),
  bonus: v.number(),
  total: v.number(),
});

const PAD_EVENT = v.variant('type', [
  v.object({ type: v.literal('pad'), version: v.literal(FORMAT_VERSION) }),
  SCORED_WORD,
  v.object({ type: v.picklist(['undo', 'redo']), id: v.string() }),
]);

export type ScoredWord = v.InferOutput<typeof SCORED_WORD>;
export type PadEvent = v.InferOutput<typeof PAD_EVENT>;

export interface Pad {
  readonly id: string;
  readonly eventCount: number;
  readonly words: readonly ScoredWord[];
  /** Words taken back since the last one was scored, the latest last. */
  readonly undone: readonly ScoredWord[];
}

export function emptyPad(id: string): Pad {
  return { id, eventCount: 0, words: [], undone: [] };
}

function applyEvent(before: Pad, event: PadEvent): Pad {
  const pad = { ...before, eventCount: before.eventCount + 1 };
  if (event.type === 'pad') return pad;
  const named = (word: ScoredWord): boolean => word.id === event.id;
  const others = (word: ScoredWord): boolean => word.id !== event.id;
  if (event.type === 'word') return pad.words.some(named) ? pad : { ...pad, words: [...pad.words, event], undone: [] };
  if (event.type === 'undo') {
    return { ...pad, words: pad.words.filter(others), undone: [...pad.undone, ...pad.words.filter(named)] };
  }
  return { ...pad, words: [...pad.words, ...pad.undone.filter(named)], undone: pad.undone.filter(others) };
}

export function readPad(id: string, events: readonly unknown[]): Pad {
  const parsed = v.safeParse(v.array(PAD_EVENT), events);
  if (!parsed.success) throw new ServiceFailure('refused', 'That pad was saved by a newer version of ScorePAD.');
  return parsed.output.reduce(applyEvent, emptyPad(id));
}

export function totalOf({ words }: Pad): number {
  return words.reduce((sum, word) => sum + word.total, 0);
}

/** The pad with one more event, and what to store for it. */
export function extend(before: Pad, event: PadEvent): { pad: Pad; append: Append } {
  const events: PadEvent[] = before.eventCount === 0 ? [{ type: 'pad', version: FORMAT_VERSION }, event] : [event];
  const pad = events.reduce(applyEvent, before);
  const opening = pad.words.slice(0, 3).map(({ word }) => word);
  const summary = {
    title: `Pad: ${counted(pad.words.length, 'word')}, ${counted(totalOf(pad), 'point')}`,
    detail: opening.join(', ') + (pad.words.length > opening.length ? '…' : ''),
  };
  return { pad, append: { id: pad.id, kind: PAD_KIND, after: before.eventCount, events, summary } };
}
