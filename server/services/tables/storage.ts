/**
 * Reads and writes tables. The store is the only truth: every request asks it how long the log is, and a write
 * succeeds only at the length that its writer read. Copies in memory just save folding the same log again.
 */
import { randomInt } from 'node:crypto';
import type { Store, Writing } from '../../store/store.ts';
import { insertMember, markAsLeft } from '../../store/table-members.ts';
import { growTable, insertTableAppend, selectHead, selectTableAppends } from '../../store/tables.ts';
import { installed } from '../../words/installed.ts';
import { refuse, ServiceFailure } from '../failure.ts';
import type { Requester } from '../requests/handler.ts';
import { announceAt, newsOf } from './news.ts';
import type { World } from './referee/commands.ts';
import { applyAppend } from './referee/fold.ts';
import { parseEntries, type TableEntry } from './referee/log.ts';
import { reminderDueMs, type Viewer } from './referee/pace.ts';
import { summaryOf } from './referee/summary.ts';
import { computerToMove, membersOf, phaseOf, type Table } from './referee/table.ts';
import { tellMembers } from './telling.ts';

/** A game near its end takes about 110 KB, so this is under 30 MB. Folding one again takes a few milliseconds. */
const MAX_KEPT_TABLES = 250;
/** Longer than a turn takes when people are playing at one sitting. */
const KEPT_FOR_MS = 10 * 60_000;
/** A write loses only to one that succeeded, and a table has six seats. */
const MAX_ATTEMPTS = 12;
/** How long one server has the computer's turn to itself. The longest search takes three seconds. */
export const COMPUTER_LEASE_MS = 5_000;

export interface StoredTable {
  readonly code: string;
  /** Undefined for a table that is being opened. */
  readonly table: Table | undefined;
  readonly rewrites: number;
}

export interface LoadedTable extends StoredTable {
  readonly table: Table;
  readonly viewer: Viewer;
  /** The members who have not left. */
  readonly remaining: readonly number[];
}

interface Author {
  readonly requester: Requester | null;
  /** Needed when the entries seat someone new. */
  readonly visitorId?: string | undefined;
}

/** Another write got there first. Throwing it rolls the transaction back. */
class Overtaken extends Error {}

export function worldNow(): World {
  return {
    nowMs: Date.now(),
    random: (bound) => randomInt(bound),
    isWord: ({ list, house }, word) =>
      installed
        .judge(installed.find(list) ?? refuse("This game's word list is no longer installed here."), house)
        .has(word),
  };
}

export async function append(
  writing: Writing,
  { code, table: before, rewrites }: StoredTable,
  entries: readonly TableEntry[],
  { requester, visitorId }: Author,
): Promise<Table> {
  const { db } = writing;
  // With no entries nothing has happened, so the game keeps its date.
  const atMs = entries.length === 0 && before ? before.updatedAtMs : Date.now();
  const position = before?.length ?? 0;
  const table = applyAppend(before, { atMs, entries });
  const grown = await growTable(db, {
    code,
    length: position,
    rewrites,
    phase: phaseOf(table),
    summary: JSON.stringify(summaryOf(table)),
    computer_due_ms: computerToMove(table) ? atMs + COMPUTER_LEASE_MS : null,
    reminder_due_ms: reminderDueMs(table) ?? null,
    updated_at_ms: atMs,
  });
  if (grown.length === 0) throw new Overtaken();
  await insertTableAppend(db, { code, position, at_ms: atMs, entries: JSON.stringify(entries) });

  const members = membersOf(table);
  if (visitorId !== undefined && members.includes(position)) {
    await insertMember(db, { code, member: position, visitor_id: visitorId, has_left: 0 });
  }
  const unseated = membersOf(before ?? table).filter((member) => !members.includes(member));
  await markAsLeft(db, code, unseated);
  announceAt(writing, code, newsOf(table, entries), requester);
  // Its offer is shown at the game before.
  if (table.follows !== undefined && !before?.game) announceAt(writing, table.follows, 'change', requester);
  await tellMembers(writing, code, { before, after: table }, requester);
  return table;
}

/** Runs `attempt`, from its reading onwards, until it is not overtaken. */
export async function untilWritten<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  throw new ServiceFailure('busy', 'The table is busy. Try again in a moment.');
}

export class TableCache {
  readonly #store: Store;
  /** Least recently used first. */
  readonly #kept = new Map<string, { table: Table; rewrites: number; usedAtMs: number }>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** `device` is empty when no visitor is asking. */
  async load(code: string, device: string): Promise<LoadedTable | undefined> {
    // Taken before the store is asked, so that it cannot be newer than the answer.
    const kept = this.#kept.get(code);
    const rows = await this.#store.read((db) => selectHead(db, { code, device }));
    if (!rows[0]) {
      this.#kept.delete(code);
      return undefined;
    }

    const { length, rewrites } = rows[0];
    let table = kept?.rewrites === rewrites && kept.table.length <= length ? kept.table : undefined;
    const from = table?.length ?? 0;
    if (from < length) {
      for (const row of await this.#store.read((db) => selectTableAppends(db, { code, from, to: length }))) {
        table = applyAppend(table, { atMs: row.at_ms, entries: parseEntries(row.entries) });
      }
    }
    // It was deleted between the two reads.
    if (table?.length !== length) return undefined;

    this.keep({ code, table, rewrites });
    const membersWhere = (test: (row: (typeof rows)[number]) => unknown): number[] =>
      rows.filter(test).map(({ member }) => member);
    const viewer = {
      members: membersWhere((row) => row.own_device),
      present: membersWhere((row) => (row.present_until_ms ?? 0) > Date.now()),
      // A server that dies records no departures, so its visitors were last seen when their presence lapsed.
      seenAtMs: new Map(rows.map((row) => [row.member, Math.max(row.seen_at_ms ?? 0, row.present_until_ms ?? 0)])),
      readChat: Math.max(0, ...rows.map((row) => (row.own_device ? (row.read_chat ?? 0) : 0))),
    };
    return { code, table, rewrites, viewer, remaining: membersWhere(() => true) };
  }

  /** Only for what has been committed. */
  keep({ code, table, rewrites }: Pick<LoadedTable, keyof StoredTable>): void {
    const kept = this.#kept.get(code);
    if (kept?.rewrites === rewrites && kept.table.length > table.length) return;
    this.#kept.delete(code);
    const nowMs = performance.now();
    this.#kept.set(code, { table, rewrites, usedAtMs: nowMs });
    for (const [leastUsed, { usedAtMs }] of this.#kept) {
      if (this.#kept.size <= MAX_KEPT_TABLES && nowMs - usedAtMs < KEPT_FOR_MS) break;
      this.#kept.delete(leastUsed);
    }
  }
}
