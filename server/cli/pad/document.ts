/** What a pad stores. Each word keeps its score, so no later change to the rules or the lists can alter a total. */
import * as v from 'valibot';
import { counted } from '../../text/prose.ts';
import { beginDocument, type Document, type DocumentKind } from '../shell/document.ts';

const SCORED_WORD = v.object({
  type: v.literal('word'),
  /** Chosen when the word is typed, so that storing it twice counts it once. */
  id: v.string(),
  word: v.string(),
  typed: v.string(),
  list: v.string(),
  /** Absent for a word that the list has. */
  ruling: v.optional(v.picklist(['house', 'unchecked'])),
  letters: v.number(),
  times: v.number(),
  bonus: v.number(),
  total: v.number(),
});

const PAD_EVENT = v.variant('type', [
  v.object({ type: v.literal('pad'), version: v.literal(1) }),
  SCORED_WORD,
  v.object({ type: v.picklist(['undo', 'redo']), id: v.string() }),
]);

export type ScoredWord = v.InferOutput<typeof SCORED_WORD>;
export type PadEvent = v.InferOutput<typeof PAD_EVENT>;

interface Words {
  readonly words: readonly ScoredWord[];
  /** Words taken back since the last one was scored, the latest last. */
  readonly undone: readonly ScoredWord[];
}

export type Pad = Document<PadEvent, Words>;

function applyEvent(pad: Words, event: PadEvent): Words {
  if (event.type === 'pad') return pad;
  const { words, undone } = pad;
  const named = (word: ScoredWord): boolean => word.id === event.id;
  const others = (word: ScoredWord): boolean => word.id !== event.id;
  if (event.type === 'word') return words.some(named) ? pad : { words: [...words, event], undone: [] };
  if (event.type === 'undo') return { words: words.filter(others), undone: [...undone, ...words.filter(named)] };
  return { words: [...words, ...undone.filter(named)], undone: undone.filter(others) };
}

export function totalOf({ words }: Words): number {
  return words.reduce((sum, word) => sum + word.total, 0);
}

/** Words from two devices are simply added up. Theirs may have ended the chance to redo, so a redo becomes its word. */
function mergePads(theirs: readonly PadEvent[], ours: readonly PadEvent[]): PadEvent[] {
  const wordIn = (events: readonly PadEvent[], id: string): PadEvent | undefined =>
    events.find((event) => event.type === 'word' && event.id === id);
  return ours.flatMap((event) => {
    if (event.type === 'redo') return wordIn([...theirs, ...ours], event.id) ?? [];
    return event.type === 'word' && wordIn(theirs, event.id) ? [] : event;
  });
}

export const PAD: DocumentKind<PadEvent, Words> = {
  kind: 'pad',
  noun: 'pad',
  event: PAD_EVENT,
  fold: (before, events) => events.reduce(applyEvent, before ?? { words: [], undone: [] }),
  merge: mergePads,
  summarise(pad) {
    const opening = pad.words.slice(0, 3).map(({ word }) => word);
    return {
      title: `Pad: ${counted(pad.words.length, 'word')}, ${counted(totalOf(pad), 'point')}`,
      detail: opening.join(', ') + (pad.words.length > opening.length ? '…' : ''),
    };
  },
};

export function emptyPad(id: string): Pad {
  return beginDocument(PAD, id, [{ type: 'pad', version: 1 }]);
}
