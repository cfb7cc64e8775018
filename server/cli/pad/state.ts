import * as v from 'valibot';
import type { Pad } from './document.ts';

/** A valid word that is not scored yet. */
const PENDING = { id: v.string(), typed: v.string() };

const QUESTION = v.variant('type', [
  v.object({ type: v.picklist(['list', 'entry', 'next']) }),
  v.object({ type: v.literal('multiplier'), ...PENDING }),
  v.object({ type: v.literal('bonus'), ...PENDING, times: v.number() }),
]);

export const PAD_PLACE = v.object({
  version: v.literal(1),
  id: v.string(),
  list: v.string(),
  question: QUESTION,
});

export type Question = v.InferOutput<typeof QUESTION>;

export interface PadState {
  readonly pad: Pad;
  /** The id of the word list in use. */
  readonly list: string;
  readonly question: Question;
}

export function placeOf({ pad, list, question }: PadState): v.InferOutput<typeof PAD_PLACE> {
  return { version: 1, id: pad.id, list, question };
}
