/** What servers tell each other of a table: only that it has changed, and who should look again. */
import type { Writing } from '../../store/store.ts';
import type { Client } from '../requests/handler.ts';
import type { Entry } from './referee/log.ts';
import { memberAt, type Table } from './referee/table.ts';

/** A number is the one member who may know that anything happened. */
export type News = 'change' | 'presence' | number;

export function channelOf(code: string): string {
  return `table:${code}`;
}

/** Even a notice would tell the others that a special tile has been laid. */
export function newsOf(table: Table, [entry]: readonly Entry[]): News {
  const event = entry?.type === 'events' ? entry.events[0] : undefined;
  return (event?.type === 'lay' ? memberAt(table, event.player) : undefined) ?? 'change';
}

export function announce(writing: Writing, code: string, news: News, by: Client | null): void {
  writing.publish(channelOf(code), `${news} ${by?.id ?? ''}`);
}

/** `text` is null when news may have been missed. */
export function passOn(client: Client, code: string, members: readonly number[], text: string | null): void {
  const [news = '', by] = (text ?? 'change').split(' ');
  const isSecret = /^\d+$/.test(news) && !members.includes(Number(news));
  if (by !== client.id && !isSecret) client.notify({ topic: channelOf(code), wakes: news !== 'presence' });
}
