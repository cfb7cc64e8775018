/**
 * The words that `/play` has refused, which no game's record holds. They wait in a small document, which no history
 * lists, until their game is over and practice gathers them.
 */
import * as v from 'valibot';
import type { Board } from '../../scrabble/board.ts';
import { placesFor } from '../../scrabble/placement.ts';
import { asRackTiles, takeTiles } from '../../scrabble/rack.ts';
import { BLANK } from '../../scrabble/tiles.ts';
import type { Services } from '../../services/contract.ts';
import { beginDocument, extendDocument, loadDocument, type DocumentKind } from '../shell/document.ts';

const ID = 'refusals';
/** Past this, the older half is dropped. */
export const MAX_REFUSALS = 400;

const REFUSAL = v.object({ type: v.literal('refusal'), code: v.string(), seat: v.number(), word: v.string() });
const EVENT = v.variant('type', [v.object({ type: v.literal('refusals'), version: v.literal(1) }), REFUSAL]);

type Refusal = v.InferOutput<typeof REFUSAL>;

const REFUSALS: DocumentKind<v.InferOutput<typeof EVENT>, { readonly refusals: readonly Refusal[] }> = {
  kind: ID,
  noun: 'list of refused words',
  event: EVENT,
  fold: (before, events) => ({
    refusals: [...(before?.refusals ?? []), ...events.filter((event) => event.type === 'refusal')],
  }),
  summarise: () => ({ title: 'Refused words', detail: '' }),
};

export async function loadRefusals(services: Services): Promise<readonly Refusal[]> {
  return (await loadDocument(REFUSALS, ID, services))?.refusals ?? [];
}

/** Whether a word could have been laid, had it been good. Anything else that was typed is a slip, and no lesson. */
function couldBeLaid(word: string, board: Board, rack: string): boolean {
  const blanks = rack.split(BLANK).length - 1;
  return placesFor(board, word).some(({ tiles }) => takeTiles(rack, asRackTiles(tiles)).missing.length <= blanks);
}

interface Attempt extends Pick<Refusal, 'code' | 'seat'> {
  readonly board: Board;
  readonly rack: string;
  readonly words: readonly string[];
}

export async function noteRefusals({ code, seat, board, rack, words }: Attempt, services: Services): Promise<void> {
  const stored = await loadDocument(REFUSALS, ID, services);
  const known = stored?.refusals ?? [];
  const added = words
    .filter((word) => couldBeLaid(word, board, rack) && !known.some((each) => each.code === code && each.word === word))
    .map((word): Refusal => ({ type: 'refusal', code, seat, word }));
  if (added.length === 0) return;
  const isFull = known.length + added.length > MAX_REFUSALS;
  if (isFull) await services.call('saves.remove', { id: ID });
  const before =
    stored && !isFull
      ? stored
      : beginDocument(REFUSALS, ID, [{ type: 'refusals', version: 1 }, ...known.slice(-MAX_REFUSALS / 2)]);
  await services.call('saves.save', { append: extendDocument(REFUSALS, before, added).append });
}
