/** What one address may add to the store, and what the store may come to in all. */
import { AddressBuckets } from '../rate-limit.ts';
import type { Log } from '../store/backend.ts';
import type { Store, Writing } from '../store/store.ts';
import { lockOrCreateVisitor, lockVisitor, type Visitor } from '../store/visitors.ts';
import type { StoreHealth } from './contract.ts';
import { ServiceFailure } from './failure.ts';
import type { Requester } from './requests/handler.ts';

const KB = 1024;
const MB = 1024 * KB;

/** A turn is charged under 1 KB, and a new table 2 to 8. More than this at once is an import. */
const MAX_TURN_BYTES = 16 * KB;
/** About a hundred games. Whoever holds more can make room of their own. */
export const HEAVY_VISITOR_BYTES = MB;
/** A row's keys and its place in an index, for the rows that have no charge of their own. */
export const ROW_BYTES = 100;

/** Only games under way may use this part of an allowance, so one guest's imports cannot stop a club's evening. */
const KEPT_FOR_GAMES = 0.25;
const ALLOWANCE_REGAINED_SECONDS = 4 * 24 * 60 * 60;

/** Fractions of the ceiling. Between the ceiling and the last, regulars can still start a game. */
const NEARLY_FULL = 0.85;
const OVERFULL = 1.1;
/** A warning holds until the store is this much smaller, so that it does not come and go at the mark. */
const SLACK = 0.02;
/** The ceiling on a small disk, as a fraction of what the store could take there. */
const USABLE_DISK = 0.9;

export const MEASURE_INTERVAL_MS = 10_000;
/** A large PostgreSQL store takes seconds to measure, and then rests for this many times as long. */
const MEASURING_REST = 100;

const REFUSALS = {
  newcomer: "This site's storage is full, so it cannot save for new visitors. Please tell its owner.",
  heavy: "This site's storage is full. Games under way go on; to start another, delete some in /history.",
  full: "This site's storage is full, so only games under way are saved. Please tell its owner.",
  address: 'Too much has been saved from your network lately. Delete something in /history, or try again tomorrow.',
};

export interface StoreLimits {
  readonly ceilingBytes: number;
  readonly addressBytes: number;
}

/** A visitor's transaction, which says what it stores. A charge that is too much throws, and so rolls it back. */
export class Charging implements Writing {
  readonly db: Writing['db'];
  readonly publish: Writing['publish'];
  bytes = 0;
  startsSomething = false;
  visitor: 'new' | 'heavy' | 'regular' = 'regular';
  readonly #device: string;
  readonly #pay: (bytes: number) => void;

  constructor({ db, publish }: Writing, { device }: Requester, pay: (bytes: number) => void) {
    this.db = db;
    this.publish = publish;
    this.#device = device;
    this.#pay = pay;
  }

  /** Negative for what is deleted. `starts` marks a new document or seat, as against more of an old one. */
  charge(bytes: number, { starts = false } = {}): void {
    this.startsSomething ||= starts;
    this.#pay(bytes);
    this.bytes += bytes;
  }

  /** Locks the visitor who is asking, if they have stored anything. */
  async findVisitor(): Promise<Visitor | undefined> {
    const visitor = await lockVisitor(this.db, this.#device);
    if (visitor && visitor.stored_bytes > HEAVY_VISITOR_BYTES) this.visitor = 'heavy';
    return visitor;
  }

  /** `findVisitor`, making them first if need be. */
  async claimVisitor(): Promise<Visitor> {
    const known = await this.findVisitor();
    if (known) return known;
    this.visitor = 'new';
    this.charge(2 * ROW_BYTES, { starts: true });
    return lockOrCreateVisitor(this.db, this.#device);
  }
}

type Work<Result> = (writing: Charging) => Promise<Result>;

/** Every write that a visitor asks for passes through here. With no limits, as in a terminal, all are allowed. */
export class Quota {
  readonly #store: Store;
  readonly #log: Log;
  readonly #limits: StoreLimits | undefined;
  readonly #allowances: AddressBuckets;
  /** As last measured, and what this server has stored since. */
  #usedBytes = 0;
  #ceilingBytes: number;
  #level: Exclude<StoreHealth['state'], 'down'> = 'up';
  #restsUntilMs = 0;

  constructor(store: Store, log: Log, limits: StoreLimits | undefined) {
    this.#store = store;
    this.#log = log;
    this.#limits = limits;
    this.#ceilingBytes = limits?.ceilingBytes ?? Infinity;
    const burst = limits?.addressBytes ?? 0;
    this.#allowances = new AddressBuckets({ burst, perSecond: burst / ALLOWANCE_REGAINED_SECONDS });
  }

  get health(): StoreHealth {
    const state = this.#store.isOutOfSpace ? 'full' : this.#level;
    return { state, usedBytes: this.#usedBytes, ceilingBytes: this.#ceilingBytes };
  }

  /** `Store.write`, refused with `quota` if what it charges for is too much. */
  write<Result>(requester: Requester, work: Work<Result>): Promise<Result> {
    return this.#transact('write', requester, work);
  }

  /** `Store.erase`. What it frees goes back to the address. */
  erase<Result>(requester: Requester, work: Work<Result>): Promise<Result> {
    return this.#transact('erase', requester, work);
  }

  /** Takes in what other servers, the computer and expiry have changed. */
  async measure(): Promise<void> {
    const startMs = performance.now();
    if (!this.#limits || startMs < this.#restsUntilMs) return;
    const before = this.#usedBytes;
    const { usedBytes, roomBytes } = await this.#store.measure();
    // What was stored meanwhile may be counted twice until the next time, but is never missed.
    this.#usedBytes = usedBytes + Math.max(0, this.#usedBytes - before);
    this.#ceilingBytes = Math.min(this.#limits.ceilingBytes, Math.floor(USABLE_DISK * (usedBytes + roomBytes)));
    const tookMs = performance.now() - startMs;
    if (this.#store.name === 'postgres') this.#restsUntilMs = startMs + MEASURING_REST * tookMs;
    this.#noteLevel();
  }

  async #transact<Result>(how: 'write' | 'erase', requester: Requester, work: Work<Result>): Promise<Result> {
    const { address } = requester;
    let spentBytes = 0;
    /** For an attempt that was rolled back. */
    const refund = (): void => {
      this.#spend(address, -spentBytes);
      spentBytes = 0;
    };
    try {
      return await this.#store[how]((writing) => {
        refund();
        const charging: Charging = new Charging(writing, requester, (bytes) => {
          this.#admit(bytes, charging, address);
          // Spent at once, so that writes side by side cannot each take the last of an allowance.
          this.#spend(address, bytes);
          spentBytes += bytes;
        });
        return work(charging);
      });
    } catch (error) {
      refund();
      throw error;
    } finally {
      this.#noteLevel();
    }
  }

  #admit(bytes: number, { bytes: soFar, startsSomething, visitor }: Charging, address: string): void {
    if (!this.#limits || bytes <= 0) return;
    const isLarge = soFar + bytes > MAX_TURN_BYTES;
    const isUnderWay = !startsSomething && !isLarge;
    const refuse = (reason: keyof typeof REFUSALS): never => {
      throw new ServiceFailure('quota', REFUSALS[reason]);
    };

    if (!isUnderWay && this.health.state === 'full') {
      if (visitor === 'new') refuse('newcomer');
      if (isLarge || this.#usedBytes > OVERFULL * this.#ceilingBytes) refuse('full');
      if (visitor === 'heavy') refuse('heavy');
    }
    const keptBytes = isUnderWay ? 0 : KEPT_FOR_GAMES * this.#limits.addressBytes;
    if (!this.#allowances.hasToken(address, bytes + keptBytes)) refuse('address');
  }

  #spend(address: string, bytes: number): void {
    if (!this.#limits || bytes === 0) return;
    this.#allowances.spend(address, bytes);
    this.#usedBytes = Math.max(0, this.#usedBytes + bytes);
  }

  #noteLevel(): void {
    const share = this.#usedBytes / this.#ceilingBytes;
    let level: StoreHealth['state'] = 'up';
    if (share >= NEARLY_FULL - (this.#level === 'up' ? 0 : SLACK)) level = 'nearly full';
    if (share >= 1 - (this.#level === 'full' ? SLACK : 0)) level = 'full';
    if (level === this.#level) return;
    this.#level = level;

    const sizes = { usedBytes: this.#usedBytes, ceilingBytes: this.#ceilingBytes };
    const remedy = this.#ceilingBytes === this.#limits?.ceilingBytes ? 'Raise MAX_STORE_MB' : 'Free some of its disk';
    if (level === 'up') this.#log('info', 'The store has room again', sizes);
    else if (level === 'nearly full') this.#log('warn', `The store is nearly full. ${remedy}`, sizes);
    else this.#log('error', `The store is full, so new and heavy visitors are refused. ${remedy}`, sizes);
  }
}
