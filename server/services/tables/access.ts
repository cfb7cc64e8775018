/** The steps that every request about a table shares: find it, change it, and show it. */
import { AddressBuckets } from '../../rate-limit.ts';
import { selectTablesOf } from '../../store/table-members.ts';
import { insertTable } from '../../store/tables.ts';
import { newCode, type Guesses } from '../codes/code.ts';
import { refuse, ServiceFailure } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import { ROW_BYTES, type Charging } from '../quota.ts';
import type { Requester } from '../requests/handler.ts';
import { Watcher } from '../requests/watcher.ts';
import { Computer, type Adviser } from './computer.ts';
import type { Retriable } from './contract.ts';
import { COMPUTER_GAME_BYTES, MAX_OPEN_TABLES, MAX_TABLES, NEW_TABLE_RATE, SEAT_BYTES } from './limits.ts';
import { tableWatch, topicOf, type TableWatch } from './news.ts';
import { Presence } from './presence.ts';
import type { World } from './referee/commands.ts';
import type { TableEntry } from './referee/log.ts';
import { membersOf, type Table } from './referee/table.ts';
import { viewOf } from './referee/view.ts';
import { Retries } from './retries.ts';
import { append, TableCache, untilWritten, worldNow, type LoadedTable, type StoredTable } from './storage.ts';
import { updateFor, type Known, type TableUpdate } from './updates.ts';

/** The entries that a request adds to a table, if it is not refused. */
export type Ruling = (loaded: LoadedTable, world: World) => TableEntry[];

export type TableRequest = Retriable & { readonly code: string; readonly known?: Known | undefined };

/** More work for the transaction that writes a table. */
type Alongside = (writing: Charging, written: { code: string; table: Table }) => Promise<unknown>;

function hasComputer(table: Table | undefined): boolean {
  return table?.seats.some(({ kind }) => kind === 'computer') ?? false;
}

/** The id of a visitor who has room for one more table. */
export async function admit(writing: Charging): Promise<string> {
  const { id: visitorId } = await writing.claimVisitor();
  const tables = (await selectTablesOf(writing.db, { visitorId })).filter((row) => !row.has_left);
  const unfinished = tables.filter(({ phase }) => phase !== 'over').length;
  if (unfinished < MAX_OPEN_TABLES && tables.length < MAX_TABLES) return visitorId;
  const excess = unfinished < MAX_OPEN_TABLES ? `${MAX_TABLES} games` : `${MAX_OPEN_TABLES} unfinished games`;
  throw new ServiceFailure('quota', `You have ${excess}, which is the most. Delete some in /history.`);
}

export class TableAccess {
  readonly cache: TableCache;
  readonly watcher: Watcher<TableWatch>;
  readonly computer: Computer;
  readonly #context: HostContext;
  readonly #guesses: Guesses;
  readonly #presence: Presence;
  readonly #retries: Retries;
  readonly #unseen = new WeakSet<Requester>();
  readonly #newTables = new AddressBuckets(NEW_TABLE_RATE);

  constructor(context: HostContext, guesses: Guesses, advise: Adviser) {
    this.cache = new TableCache(context.store);
    this.watcher = new Watcher(context.store);
    this.computer = new Computer(context, this.cache, advise);
    this.#context = context;
    this.#guesses = guesses;
    this.#presence = new Presence(context);
    this.#retries = new Retries(context.store);
  }

  isWatching(requester: Requester, code: string): boolean {
    return this.watcher.find(requester, topicOf(code)) !== undefined;
  }

  /** Someone who is seated or already watching is not guessing, whatever others at their address have been doing. */
  async find(requester: Requester, code: string): Promise<LoadedTable | undefined> {
    const loaded = await this.cache.load(code, requester.device);
    const isKnown = loaded && (loaded.viewer.members.length > 0 || this.isWatching(requester, code));
    return isKnown ? loaded : this.#guesses.admit(requester, loaded);
  }

  async require(requester: Requester, code: string): Promise<LoadedTable> {
    return (await this.find(requester, code)) ?? refuse('There is no table with that code. Check the link.');
  }

  /** Looks at a table, and goes on watching it. */
  async watch(requester: Requester, code: string, known?: Known): Promise<TableUpdate | null> {
    if (!this.isWatching(requester, code)) {
      if (!(await this.find(requester, code))) return null;
      this.watcher.start(requester, tableWatch(code));
    }
    const loaded = await this.find(requester, code);
    if (!loaded) this.watcher.stop(requester);
    return loaded ? this.show(requester, loaded, known) : null;
  }

  async show(requester: Requester, loaded: LoadedTable, known: Known | undefined): Promise<TableUpdate> {
    const { code, table, viewer } = loaded;
    const watch = this.watcher.find(requester, topicOf(code));
    if (watch) {
      watch.members = viewer.members;
      watch.isOnline = table.online;
      this.#markPresent(requester, watch);
    }
    const next = table.rematch && (await this.cache.load(table.rematch.code, requester.device));
    return updateFor(viewOf(loaded, Date.now(), next), known);
  }

  isLooking(requester: Requester): boolean {
    return !this.#unseen.has(requester);
  }

  setLooking(requester: Requester, isLooking: boolean): void {
    if (isLooking === this.isLooking(requester)) return;
    if (isLooking) this.#unseen.delete(requester);
    else this.#unseen.add(requester);
    const watch = this.watcher.current(requester);
    if (watch) this.#markPresent(requester, watch);
  }

  /** Appends what `decide` makes of the table. If another write gets there first, it decides again on the new state. */
  change(requester: Requester, request: TableRequest, decide: Ruling, alongside?: Alongside): Promise<LoadedTable> {
    const { code } = request;
    return untilWritten(async () => {
      const loaded = await this.require(requester, code);
      // Asked after the loading, so that a commit which arrives late is either found here or overtakes this one.
      if ((await this.#retries.find(requester, request))?.isStored) return this.#resume(requester, code);
      const entries = decide(loaded, worldNow());
      if (entries.length === 0) return this.#resume(requester, code);
      const table = await this.#write(requester, request, loaded, entries, alongside);
      const members = [...loaded.viewer.members, loaded.table.length].filter((each) => membersOf(table).includes(each));
      return { ...loaded, table, viewer: { ...loaded.viewer, members } };
    });
  }

  /** Gives the new table's code. */
  async open(requester: Requester, request: Retriable, entries: TableEntry[], alongside?: Alongside): Promise<string> {
    const earlier = await this.#retries.find(requester, request);
    if (earlier?.isStored) return (await this.#resume(requester, earlier.code)).code;
    if (!this.#newTables.hasToken(requester.address)) {
      throw new ServiceFailure('busy', 'Many games have just been started from here. Try again in a moment.');
    }
    this.#newTables.spend(requester.address);
    // Under the same code, a commit that arrives late cannot make a second table.
    const code = earlier?.code ?? newCode();
    await this.#write(requester, request, { code, table: undefined, rewrites: 0 }, entries, alongside);
    return code;
  }

  /** For a request with nothing left to do. After a commit that went unanswered, the computer has yet to be told. */
  async #resume(requester: Requester, code: string): Promise<LoadedTable> {
    const loaded = await this.require(requester, code);
    this.computer.notice(code, loaded.table);
    return loaded;
  }

  /** One transaction, which holds the computer's reply too if that is ready at once. */
  async #write(
    requester: Requester,
    request: Retriable,
    stored: StoredTable,
    asked: readonly TableEntry[],
    alongside?: Alongside,
  ): Promise<Table> {
    const { code } = stored;
    const position = stored.table?.length ?? 0;
    const isArriving = asked.some((entry) => entry.type === 'seats' && membersOf(entry).includes(position));
    const { entries, thinking } = await this.computer.withQuickReplies(stored, asked);
    const table = await this.#context.quota.write(requester, async (writing) => {
      const visitorId = isArriving ? await admit(writing) : undefined;
      if (!stored.table) await insertTable(writing.db, code, Date.now());
      const after = await append(writing, stored, entries, { requester, visitorId });
      await alongside?.(writing, { code, table: after });
      const json = JSON.stringify(entries);
      writing.charge(Buffer.byteLength(json) + ROW_BYTES + (isArriving ? SEAT_BYTES : 0), { starts: isArriving });
      if (hasComputer(after) && !hasComputer(stored.table)) writing.charge(COMPUTER_GAME_BYTES);
      this.#retries.note(requester, request, { code, position, entries: json });
      return after;
    });
    this.cache.keep({ ...stored, table });
    this.computer.notice(code, table, thinking);
    return table;
  }

  /** Nobody else can sit at a table that is not online, so its presence costs no write. */
  #markPresent(requester: Requester, { code, members, isOnline, present }: TableWatch): void {
    const here = isOnline && this.isLooking(requester) ? members : [];
    for (const [member, leave] of present) {
      if (here.includes(member)) continue;
      present.delete(member);
      leave();
    }
    for (const member of here) if (!present.has(member)) present.set(member, this.#presence.arrive(code, member));
  }
}
