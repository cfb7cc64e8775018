/**
 * The computer's turns. The server that wrote the turn before has this one to itself for a lease, and after that any
 * server may take it on. The lease only saves work: if two do think, the log takes one answer and the other is dropped.
 */
import type { Choice } from '../../engine/questions.ts';
import { messageOf, StoreUnavailable } from '../../store/errors.ts';
import { claimDueTable, selectDueTables } from '../../store/tables.ts';
import { ServiceFailure } from '../failure.ts';
import type { HostContext } from '../requests/handler.ts';
import { situationOf, type Adviser } from './advice.ts';
import { makeMove } from './referee/commands.ts';
import { append, COMPUTER_LEASE_MS, untilWritten, worldNow, type Keeper, type Loaded } from './storage.ts';
import type { Entry } from './referee/log.ts';
import { computerToMove, versionOf, type Table } from './referee/table.ts';

const POLL_MS = 2_000;
/** Abandoned turns that one server takes on at a time. Others take the rest, or it does at the next poll. */
const MAX_ADOPTED = 16;
/** An engine that keeps failing on one position must not hold the game for ever, so the computer passes. */
const MAX_FAILURES = 3;

export class Computer {
  readonly #context: HostContext;
  readonly #keeper: Keeper;
  readonly #advise: Adviser;
  /** `again` is set by a change that arrives while the table is being played. */
  readonly #playing = new Map<string, { again: boolean }>();
  readonly #failures = new WeakMap<object, number>();
  #polling = false;
  #closed = false;

  constructor(context: HostContext, keeper: Keeper, advise: Adviser) {
    this.#context = context;
    this.#keeper = keeper;
    this.#advise = advise;
    const timer = setInterval(() => void this.#adopt(Date.now()), POLL_MS).unref();
    // SQLite has one server, so any lease that it finds at the start was its own before a restart.
    context.onStart(() => this.#adopt(Date.now() + (context.store.name === 'sqlite' ? COMPUTER_LEASE_MS : 0)));
    context.onClose(() => {
      clearInterval(timer);
      this.#closed = true;
    });
  }

  /** Call it after each committed change. */
  notice(code: string, table: Table): void {
    if (computerToMove(table)) void this.#play(code);
  }

  async #adopt(dueByMs: number): Promise<void> {
    if (this.#polling) return;
    this.#polling = true;
    const { store } = this.#context;
    try {
      for (const { code } of await store.read((db) => selectDueTables(db, { dueByMs, limit: MAX_ADOPTED }))) {
        const claim = { code, dueByMs, untilMs: Date.now() + COMPUTER_LEASE_MS };
        if ((await store.write(({ db }) => claimDueTable(db, claim))).length > 0) void this.#play(code);
      }
    } catch (error) {
      this.#report(error);
    }
    this.#polling = false;
  }

  async #play(code: string): Promise<void> {
    const underWay = this.#playing.get(code);
    if (underWay) {
      underWay.again = true;
      return;
    }
    const job = { again: true };
    this.#playing.set(code, job);
    try {
      while (job.again && !this.#closed) {
        job.again = false;
        if (await this.#takeTurn(code)) job.again = true;
      }
    } catch (error) {
      this.#report(error);
    }
    this.#playing.delete(code);
  }

  /** Says whether there may be another turn to take. */
  async #takeTurn(code: string): Promise<boolean> {
    const table = (await this.#keeper.load(code, ''))?.table;
    const mover = table && computerToMove(table);
    const game = table?.game;
    if (!mover || !game) return false;

    let choice: Choice = { type: 'pass' };
    try {
      choice = await this.#advise(code, situationOf(game, mover.seat), mover.level);
    } catch (error) {
      const isBusy = error instanceof ServiceFailure && error.code === 'busy';
      const failures = (this.#failures.get(game) ?? 0) + (isBusy ? 0 : 1);
      this.#failures.set(game, failures);
      if (failures < MAX_FAILURES) throw error;
    }

    return untilWritten(async () => {
      const now = this.#closed ? undefined : await this.#keeper.load(code, '');
      if (!now) return false;
      const isSameTurn =
        computerToMove(now.table)?.seat === mover.seat &&
        versionOf(now.table, mover.seat) === versionOf(table, mover.seat);
      // Whoever changed the turn has the next one's lease, and that may be this server: see `again`.
      if (!isSameTurn) return false;
      const entries = this.#entriesFor(now, mover.seat, choice);
      const after = await this.#context.store.write((writing) => append(writing, now, entries, { client: null }));
      this.#keeper.keep({ ...now, table: after });
      return computerToMove(after) !== undefined;
    });
  }

  /** The computer is refereed like anyone else. */
  #entriesFor({ table }: Loaded, seat: number, choice: Choice): Entry[] {
    try {
      return makeMove(table, seat, choice, worldNow());
    } catch (error) {
      this.#context.log('error', "The computer's move was refused, so it passes", { reason: messageOf(error) });
      return makeMove(table, seat, { type: 'pass' }, worldNow());
    }
  }

  /** The turn stays due, and is taken on again when its lease ends. */
  #report(error: unknown): void {
    if (this.#closed || error instanceof StoreUnavailable) return;
    this.#context.log('warn', "The computer's turn will be tried again", { reason: messageOf(error) });
  }
}
