import { randomUUID } from 'node:crypto';
import { messageOf, StoreUnavailable } from '../../store/errors.ts';
import * as queries from '../../store/table-members.ts';
import type { HostContext } from '../requests/handler.ts';
import { announce } from './news.ts';

export const HEARTBEAT_MS = 10_000;
/** Two missed beats are forgiven. After that a server is taken for dead, and its visitors for gone. */
export const PRESENCE_LIFE_MS = 25_000;

interface Sitter {
  readonly code: string;
  readonly member: number;
  connections: number;
}

const keyOf = ({ code, member }: { code: string; member: number }): string => `${code} ${member}`;

/** Who has a table open on this server, kept in the store for every server to see. */
export class Presence {
  readonly #context: HostContext;
  readonly #server = randomUUID();
  readonly #sitters = new Map<string, Sitter>();
  /** Those whose row may be wrong. One writer clears them in batches, so a quick return cannot pass a departure. */
  readonly #unsaved = new Set<Sitter>();
  #saving: Promise<void> | undefined;
  #beating: Promise<void> | undefined;
  #lastInLine = Promise.resolve();
  #closed = false;

  constructor(context: HostContext) {
    this.#context = context;
    const beat = (): Promise<void> => this.#inTurn(() => this.#beat()).finally(() => (this.#beating = undefined));
    const timer = setInterval(() => void (this.#beating ??= beat()), HEARTBEAT_MS).unref();
    context.onClose(async () => {
      clearInterval(timer);
      this.#closed = true;
      await this.#beating;
      await this.#saving;
      if (this.#sitters.size > 0) await this.#inTurn(() => this.#drop(this.#server));
    });
  }

  /** Returns the function to call, once, on leaving. */
  arrive(code: string, member: number): () => void {
    const key = keyOf({ code, member });
    const sitter = this.#sitters.get(key) ?? { code, member, connections: 0 };
    this.#sitters.set(key, sitter);
    if (++sitter.connections === 1) this.#save(sitter);
    return () => {
      if (--sitter.connections === 0) this.#save(sitter);
    };
  }

  #save(sitter: Sitter): void {
    if (this.#closed) return;
    this.#unsaved.add(sitter);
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

  async #write(sitters: readonly Sitter[]): Promise<void> {
    await this.#context.store.write(async (writing) => {
      for (const { code, member, connections } of sitters) {
        const row = { code, member, server: this.#server };
        if (connections === 0) {
          await queries.deletePresence(writing.db, row);
          await queries.markAsSeen(writing.db, { code, member, atMs: Date.now() });
        } else {
          await queries.putPresence(writing.db, { ...row, until_ms: Date.now() + PRESENCE_LIFE_MS });
        }
        announce(writing, code, 'presence', null);
      }
    });
    for (const sitter of sitters) {
      if (sitter.connections === 0 && !this.#unsaved.has(sitter)) this.#sitters.delete(keyOf(sitter));
    }
  }

  /** Also puts right whatever an outage left wrong. */
  async #beat(): Promise<void> {
    const { store } = this.#context;
    if (this.#sitters.size > 0) {
      const renewal = { server: this.#server, untilMs: Date.now() + PRESENCE_LIFE_MS };
      const stored = new Set((await store.write(({ db }) => queries.renewPresence(db, renewal))).map(keyOf));
      for (const [key, sitter] of this.#sitters) {
        if (sitter.connections === 0 || !stored.has(key)) this.#save(sitter);
      }
    }
    const lapsed = await store.read((db) => queries.selectLapsedPresence(db, { nowMs: Date.now() }));
    if (lapsed.length > 0) await this.#drop('');
  }

  #drop(server: string): Promise<void> {
    return this.#context.store.write(async (writing) => {
      const dropped = await queries.dropPresence(writing.db, { nowMs: Date.now(), server });
      for (const { code, member } of dropped) await queries.markAsSeen(writing.db, { code, member, atMs: Date.now() });
      for (const code of new Set(dropped.map((row) => row.code))) announce(writing, code, 'presence', null);
    });
  }

  /** One at a time, since two would lock this server's rows in different orders. The next beat mends a failure. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#lastInLine = this.#lastInLine.then(work).catch((error: unknown) => {
      if (error instanceof StoreUnavailable) return;
      this.#context.log('warn', 'Presence at tables could not be saved', { reason: messageOf(error) });
    });
    return this.#lastInLine;
  }
}
