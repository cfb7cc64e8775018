/** What servers tell each other of a table: only that it has changed, and who should look again. */
import type { Writing } from '../../store/store.ts';
import type { Requester } from '../requests/handler.ts';
import { publishNews, type Watch } from '../requests/watcher.ts';
import type { TableEntry } from './referee/log.ts';
import { memberAt, type Table } from './referee/table.ts';

/** A number is the one member who may know that anything happened. */
type News = 'change' | 'presence' | number;

export interface TableWatch extends Watch {
  readonly code: string;
  /** The members that the connection is, as of its last view. */
  members: readonly number[];
  /** Others may be at the table, so it matters who is present. */
  isOnline: boolean;
  /** Those of the members who show as present, each with the function that marks them as gone. */
  readonly present: Map<number, () => void>;
}

export function topicOf(code: string): string {
  return `table:${code}`;
}

/** Even a notice would tell the others that a special tile has been laid. */
export function newsOf(table: Table, [entry]: readonly TableEntry[]): News {
  const event = entry?.type === 'events' ? entry.events[0] : undefined;
  return (event?.type === 'lay' ? memberAt(table, event.player) : undefined) ?? 'change';
}

export function announceAt(writing: Writing, code: string, news: News, by: Requester | null = null): void {
  publishNews(writing, topicOf(code), news, by);
}

export function tableWatch(code: string): TableWatch {
  return {
    topic: topicOf(code),
    channel: topicOf(code),
    code,
    members: [],
    isOnline: false,
    present: new Map(),
    weigh(news) {
      const isSecret = /^\d+$/.test(news ?? '') && !this.members.includes(Number(news));
      // A screen that nobody sees can do without the comings and goings until it is seen again.
      return isSecret ? undefined : { wakes: news !== 'presence' || this.present.size > 0 };
    },
    end() {
      for (const leave of this.present.values()) leave();
    },
  };
}
