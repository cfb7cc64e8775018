import { randomUUID } from 'node:crypto';
import * as queries from '../../store/table-members.ts';
import type { HostContext } from '../host-context.ts';
import { announceAt } from './news.ts';

export const HEARTBEAT_MS = 10_000;
/** Two missed beats are forgiven. After that a server is taken for dead, and its visitors for gone. */
const PRESENCE_LIFE_MS = 25_000;

const NOT_SAVED = 'Presence at tables could not be saved';

interface Attendee {
  readonly code: string;
  readonly member: number;
  connections: number;
}

const keyOf = ({ code, member }: { code: string; member: number }): string => `${code} ${member}`;

/** Who has a table open on this server, kept in the store for every server to see. */
export class Presence {
  readonly #context: HostContext;
  readonly #server = randomUUID();
  readonly #attendees = new Map<string, Attendee>();
  /** Those whose row may be wrong. One writer clears them in batches, so a quick return cannot pass a departure. */
  readonly #unsaved = new Set<Attendee>();
  #saving: Promise<void> | undefined;
  #lastInLine = Promise.resolve();

  constructor(context: HostContext) {
    this.#context = context;
    context.repeat(HEARTBEAT_MS, NOT_SAVED, () => this.#inTurn(() => this.#beat()));
    context.onClose(async () => {
      await this.#saving;
      if (this.#attendees.size > 0) await this.#inTurn(() => this.#drop(this.#server));
    });
  }

  /** Returns the function to call, once, on leaving. */
  arrive(code: string, member: number): () => void {
    const key = keyOf({ code, member });
    const attendee = this.#attendees.get(key) ?? { code, member, connections: 0 };
    this.#attendees.set(key, attendee);
    if (++attendee.connections === 1) this.#save(attendee);
    return () => {
      if (--attendee.connections === 0) this.#save(attendee);
    };
  }

  #save(attendee: Attendee): void {
    if (this.#context.closing.aborted) return;
    this.#unsaved.add(attendee);
    this.#saving ??= this.#saveAll();
  }

  async #saveAll(): Promise<void> {
    while (this.#unsaved.size > 0) {
      const batch = [...this.#unsaved];
      this.#unsaved.clear();
      await this.#inTurn(() => this.#write(batch));
    }
    this.#saving = undefined;
  }

  async #write(attendees: readonly Attendee[]): Promise<void> {
    await this.#context.store.write(async (writing) => {
      for (const { code, member, connections } of attendees) {
        const row = { code, member, server: this.#server };
        if (connections === 0) {
          await queries.deletePresence(writing.db, row);
          await queries.markAsSeen(writing.db, { code, member, atMs: Date.now() });
        } else {
          await queries.putPresence(writing.db, { ...row, until_ms: Date.now() + PRESENCE_LIFE_MS });
        }
        announceAt(writing, code, 'presence');
      }
    });
    for (const attendee of attendees) {
      if (attendee.connections === 0 && !this.#unsaved.has(attendee)) this.#attendees.delete(keyOf(attendee));
    }
  }

  /** Also puts right whatever an outage left wrong. */
  async #beat(): Promise<void> {
    const { store } = this.#context;
    if (this.#attendees.size > 0) {
      const renewal = { server: this.#server, untilMs: Date.now() + PRESENCE_LIFE_MS };
      const stored = new Set((await store.write(({ db }) => queries.renewPresence(db, renewal))).map(keyOf));
      for (const [key, attendee] of this.#attendees) {
        if (attendee.connections === 0 || !stored.has(key)) this.#save(attendee);
      }
    }
    const lapsed = await store.read((db) => queries.selectLapsedPresence(db, { nowMs: Date.now() }));
    if (lapsed.length > 0) await this.#drop('');
  }

  #drop(server: string): Promise<void> {
    return this.#context.store.write(async (writing) => {
      const dropped = await queries.dropPresence(writing.db, { nowMs: Date.now(), server });
      for (const { code, member } of dropped) await queries.markAsSeen(writing.db, { code, member, atMs: Date.now() });
      for (const code of new Set(dropped.map((row) => row.code))) announceAt(writing, code, 'presence');
    });
  }

  /** One at a time, since two would lock this server's rows in different orders. The next beat mends a failure. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#lastInLine = this.#lastInLine.then(work).catch((error: unknown) => this.#context.warn(NOT_SAVED, error));
    return this.#lastInLine;
  }
}
