import type { ListedDocument } from '../../services/saves/contract.ts';
import type { Line } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';
import type { Destination } from '../shell/program.ts';

/** One row of the history. */
export interface Item {
  readonly title: string;
  readonly detail: string;
  readonly updatedAtMs: number;
  /** It is this visitor's move, so it is listed first. */
  readonly waiting?: boolean;
  readonly go: Destination;
  /** The document to remove when the item is deleted. */
  readonly documentId?: string;
  /** Or the table to leave. `isShared` while others are still playing at it. */
  readonly table?: { readonly code: string; readonly isShared: boolean };
}

/** What a program adds to the history beyond its documents: more items, or figures across them. */
export type Source = (
  documents: readonly ListedDocument[],
  context: Context,
) => Promise<{ readonly items?: readonly Item[]; readonly figures?: readonly Line[] }>;

export const SOURCES: readonly Source[] = [
  async (documents, { services }) => {
    const { finishesIn, recordLines } = await import('../game/records.ts');
    const { tableFinishes, tableItems } = await import('../play/history.ts');
    const tables = await services.call('tables.list', null);
    return { items: tableItems(tables), figures: recordLines([...finishesIn(documents), ...tableFinishes(tables)]) };
  },
];
