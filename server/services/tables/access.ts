/** The steps that every request about a table shares: find it, change it, and show it. */
import { AddressBuckets } from '../../rate-limit.ts';
import type { Writing } from '../../store/store.ts';
import { selectTablesOf } from '../../store/table-members.ts';
import { insertTable } from '../../store/tables.ts';
import type { Guesses } from '../codes/code.ts';
import { ServiceFailure } from '../failure.ts';
import type { Client, HostContext } from '../requests/handler.ts';
import { MAX_OPEN_TABLES, MAX_TABLES, NEW_TABLE_RATE } from './limits.ts';
import { updateFor, type Known, type TableUpdate } from './updates.ts';
import type { Adviser } from './advice.ts';
import type { World } from './referee/commands.ts';
import { Computer } from './computer.ts';
import { append, Keeper, untilWritten, worldNow, type Loaded } from './storage.ts';
import type { Entry } from './referee/log.ts';
import { Presence } from './presence.ts';
import { membersOf, type Table } from './referee/table.ts';
import { refuse } from './referee/text.ts';
import { viewOf } from './referee/view.ts';
import { Watches } from './watches.ts';

export class Desk {
  readonly keeper: Keeper;
  readonly watches: Watches;
  readonly computer: Computer;
  readonly #context: HostContext;
  readonly #guesses: Guesses;
  readonly #newTables = new AddressBuckets(NEW_TABLE_RATE);

  constructor(context: HostContext, guesses: Guesses, advise: Adviser) {
    this.#context = context;
    this.#guesses = guesses;
    this.keeper = new Keeper(context.store);
    this.watches = new Watches(context.store, new Presence(context));
    this.computer = new Computer(context, this.keeper, advise);
  }

  /** Someone who is seated or already watching is not guessing, whatever others at their address have been doing. */
  async find(client: Client, code: string): Promise<Loaded | undefined> {
    const loaded = await this.keeper.load(code, client.device);
    const isKnown = loaded && (loaded.viewer.members.length > 0 || this.watches.codeOf(client) === code);
    return isKnown ? loaded : this.#guesses.admit(client, loaded);
  }

  async require(client: Client, code: string): Promise<Loaded> {
    return (await this.find(client, code)) ?? refuse('There is no table with that code. Check the link.');
  }

  /** Looks at a table, and goes on watching it. */
  async watch(client: Client, code: string, known?: Known): Promise<TableUpdate | null> {
    if (this.watches.codeOf(client) !== code) {
      if (!(await this.find(client, code))) return null;
      this.watches.start(client, code);
    }
    const loaded = await this.find(client, code);
    if (!loaded) this.watches.stop(client);
    return loaded ? this.show(client, loaded, known) : null;
  }

  show(client: Client, loaded: Loaded, known: Known | undefined): TableUpdate {
    this.watches.sit(client, loaded);
    return updateFor(viewOf(loaded, Date.now()), known);
  }

  /** Appends what `decide` makes of the table. If another write gets there first, it decides again on the new state. */
  change(client: Client, code: string, decide: (loaded: Loaded, world: World) => Entry[]): Promise<Loaded> {
    return untilWritten(async () => {
      const loaded = await this.require(client, code);
      const entries = decide(loaded, worldNow());
      if (entries.length === 0) return loaded;
      const position = loaded.table.length;
      const isArriving = entries.some((entry) => entry.type === 'seats' && membersOf(entry).includes(position));
      const table = await this.#context.store.write(async (writing) => {
        const visitorId = isArriving ? await this.#admit(writing, client) : undefined;
        return append(writing, loaded, entries, { client, visitorId });
      });
      const members = [...loaded.viewer.members, position].filter((member) => membersOf(table).includes(member));
      const changed = { ...loaded, table, viewer: { ...loaded.viewer, members } };
      this.keeper.keep(changed);
      this.computer.notice(code, table);
      return changed;
    });
  }

  /** `alongside` is written in the same transaction. */
  async open(
    client: Client,
    code: string,
    entries: readonly Entry[],
    alongside?: (writing: Writing) => Promise<Table>,
  ): Promise<void> {
    if (!this.#newTables.hasToken(client.address)) {
      throw new ServiceFailure('busy', 'Many games have just been started from here. Try again in a moment.');
    }
    this.#newTables.spend(client.address);
    const table = await this.#context.store.write(async (writing) => {
      const visitorId = await this.#admit(writing, client);
      await alongside?.(writing);
      await insertTable(writing.db, code, Date.now());
      return append(writing, { code, table: undefined, rewrites: 0 }, entries, { client, visitorId });
    });
    this.keeper.keep({ code, table, rewrites: 0 });
    this.computer.notice(code, table);
  }

  /** The id of a visitor who has room for one more table. */
  async #admit(writing: Writing, client: Client): Promise<string> {
    const visitorId = await this.#context.visitors.claim(writing, client);
    const tables = (await selectTablesOf(writing.db, { visitorId })).filter((row) => !row.has_left);
    const unfinished = tables.filter(({ phase }) => phase !== 'over').length;
    if (unfinished < MAX_OPEN_TABLES && tables.length < MAX_TABLES) return visitorId;
    const excess = unfinished < MAX_OPEN_TABLES ? `${MAX_TABLES} games` : `${MAX_OPEN_TABLES} unfinished games`;
    throw new ServiceFailure('quota', `You have ${excess}, which is the most. Delete some in /history.`);
  }
}
