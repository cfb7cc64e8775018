/** Reading and watching a document, for its owner and for those it is shared with. */
import { selectEvents } from '../../store/documents.ts';
import type { Store, Writing } from '../../store/store.ts';
import { devicesOf } from '../../store/visitors.ts';
import type { Notice } from '../contract.ts';
import type { Requester } from '../requests/handler.ts';
import { publishNews, type Watch } from '../requests/watcher.ts';
import type { SavedDocument } from './contract.ts';

/** No document's id can be this. */
export const EVERY_DOCUMENT = '*';

/** A document, by one of its owner's devices. */
type DocumentKey = { readonly device: string; readonly id: string };

/** A channel for each device, not each visitor: a tab may start watching before its visitor exists. */
const channelOf = (device: string): string => `saves:${device}`;

export async function readSaved(store: Store, key: DocumentKey): Promise<Omit<SavedDocument, 'id'> | null> {
  const rows = await store.read((db) => selectEvents(db, key));
  if (!rows[0]) return null;
  return { kind: rows[0].kind, events: rows.flatMap((row) => JSON.parse(row.events ?? '[]') as unknown[]) };
}

export function documentWatch({ device, id }: DocumentKey, { topic, wakes }: Notice): Watch {
  return {
    topic,
    channel: channelOf(device),
    weigh: (news) => ([id, EVERY_DOCUMENT, null].includes(news) ? { wakes } : undefined),
  };
}

export async function announceChange(
  writing: Writing,
  visitorId: string,
  id: string,
  by: Requester | null,
): Promise<void> {
  for (const device of await devicesOf(writing.db, visitorId)) publishNews(writing, channelOf(device), id, by);
}
