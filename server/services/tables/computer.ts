/**
 * The computer's turns. The server that wrote the turn before has this one to itself for a lease, and after that any
 * server may take it on. The lease only saves work: if two do think, the log takes one answer and the other is dropped.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { situationOf } from '../../engine/computer/situation.ts';
import type { Choice, Situation } from '../../engine/questions.ts';
import type { ComputerLevel } from '../../scrabble/computer-levels.ts';
import type { Game } from '../../scrabble/game.ts';
import { messageOf } from '../../store/errors.ts';
import { claimDueTable, selectDueTables } from '../../store/tables.ts';
import { ServiceFailure } from '../failure.ts';
import type { HostContext } from '../host-context.ts';
import { makeMove } from './referee/commands.ts';
import { applyAppend } from './referee/fold.ts';
import type { TableEntry } from './referee/log.ts';
import { computerToMove, versionOf, type Table } from './referee/table.ts';
import { append, COMPUTER_LEASE_MS, untilWritten, worldNow, type StoredTable, type TableCache } from './storage.ts';

/** How long a person's move may wait for the computer's reply: under a frame, and most take a millisecond or two. */
const QUICK_REPLY_MS = 15;
const POLL_MS = 2_000;
/** Abandoned turns that one server takes on at a time. Others take the rest, or it does at the next poll. */
const MAX_ADOPTED = 16;
/** An engine that keeps failing on one position must not hold the game for ever, so the computer passes. */
const MAX_FAILURES = 3;

const TO_BE_RETRIED = "The computer's turn will be tried again";

/** Chooses the computer's moves, and hints. `code` is the table's, so that tables are served in turn. */
export type Adviser = (code: string, situation: Situation, level: ComputerLevel) => Promise<Choice>;

export class Computer {
  readonly #context: HostContext;
  readonly #cache: TableCache;
  readonly #advise: Adviser;
  /** `again` is set by a change that arrives while the table is being played. */
  readonly #playing = new Map<string, { again: boolean }>();
  /** Searches that were begun before the position was stored. */
  readonly #thinking = new WeakMap<Game, Promise<Choice>>();
  readonly #failures = new WeakMap<Game, number>();

  constructor(context: HostContext, cache: TableCache, advise: Adviser) {
    this.#context = context;
    this.#cache = cache;
    this.#advise = advise;
    context.repeat(POLL_MS, TO_BE_RETRIED, () => this.#adopt(Date.now()));
    // SQLite has one server, so any lease that it finds at the start was its own before a restart.
    const leaseMs = context.store.name === 'sqlite' ? COMPUTER_LEASE_MS : 0;
    context.onStart(() =>
      this.#adopt(Date.now() + leaseMs).catch((error: unknown) => context.warn(TO_BE_RETRIED, error)),
    );
  }

  /**
   * A person's entries, not yet stored, followed by as many of the computer's turns as are ready at once. `thinking`
   * is the search that was not. The expert never answers at once, so nobody waits for it.
   */
  async withQuickReplies(
    { code, table: before }: StoredTable,
    asked: readonly TableEntry[],
  ): Promise<{ entries: TableEntry[]; thinking?: Promise<Choice> }> {
    const entries = [...asked];
    // That turn is already somebody's work.
    if (before && computerToMove(before)) return { entries };
    let deadline: Promise<undefined> | undefined;
    for (;;) {
      const table = applyAppend(before, { atMs: Date.now(), entries });
      const mover = computerToMove(table);
      if (!mover || !table.game || mover.level === 'expert') return { entries };
      deadline ??= pause(QUICK_REPLY_MS, undefined);
      const thinking = this.#advise(code, situationOf(table.game, mover.seat), mover.level);
      const choice = await Promise.race([deadline, thinking]).catch(() => undefined);
      if (!choice) return { entries, thinking };
      entries.push(...this.#entriesFor(table, mover.seat, choice));
    }
  }

  /** Call it after each committed change, with the search for its position if one has begun. */
  notice(code: string, table: Table, thinking?: Promise<Choice>): void {
    if (thinking && table.game) this.#thinking.set(table.game, thinking);
    if (computerToMove(table)) void this.#play(code);
  }

  async #adopt(dueByMs: number): Promise<void> {
    const { store } = this.#context;
    for (const { code } of await store.read((db) => selectDueTables(db, { dueByMs, limit: MAX_ADOPTED }))) {
      const claim = { code, dueByMs, untilMs: Date.now() + COMPUTER_LEASE_MS };
      if ((await store.write(({ db }) => claimDueTable(db, claim))).length > 0) void this.#play(code);
    }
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
      while (job.again && !this.#context.closing.aborted) {
        job.again = false;
        if (await this.#takeTurn(code)) job.again = true;
      }
    } catch (error) {
      // The turn stays due, and is taken on again when its lease ends.
      this.#context.warn(TO_BE_RETRIED, error);
    }
    this.#playing.delete(code);
  }

  /** Says whether there may be another turn to take. */
  async #takeTurn(code: string): Promise<boolean> {
    const table = (await this.#cache.load(code, ''))?.table;
    const mover = table && computerToMove(table);
    const game = table?.game;
    if (!mover || !game) return false;

    const thinking = this.#thinking.get(game);
    this.#thinking.delete(game);
    let choice: Choice = { type: 'pass' };
    try {
      choice = await (thinking ?? this.#advise(code, situationOf(game, mover.seat), mover.level));
    } catch (error) {
      const isBusy = error instanceof ServiceFailure && error.code === 'busy';
      const failures = (this.#failures.get(game) ?? 0) + (isBusy ? 0 : 1);
      this.#failures.set(game, failures);
      if (failures < MAX_FAILURES) throw error;
    }

    return untilWritten(async () => {
      const now = this.#context.closing.aborted ? undefined : await this.#cache.load(code, '');
      if (!now) return false;
      const isSameTurn =
        computerToMove(now.table)?.seat === mover.seat &&
        versionOf(now.table, mover.seat) === versionOf(table, mover.seat);
      // Whoever changed the turn has the next one's lease, and that may be this server: see `again`.
      if (!isSameTurn) return false;
      const entries = this.#entriesFor(now.table, mover.seat, choice);
      const after = await this.#context.store.write((writing) => append(writing, now, entries, { requester: null }));
      this.#cache.keep({ ...now, table: after });
      return computerToMove(after) !== undefined;
    });
  }

  /** The computer is refereed like anyone else. */
  #entriesFor(table: Table, seat: number, choice: Choice): TableEntry[] {
    try {
      return makeMove(table, seat, choice, worldNow());
    } catch (error) {
      this.#context.log('error', "The computer's move was refused, so it passes", { reason: messageOf(error) });
      return makeMove(table, seat, { type: 'pass' }, worldNow());
    }
  }
}
