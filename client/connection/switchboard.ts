import { needsServer, type PageMessage, type ServerMessage } from '../../server/protocol/page.ts';
import type { SyncState } from '../../server/protocol/worker.ts';
import { randomId } from '../../server/text/random-id.ts';
import { lastProgram, noteProgram } from '../settings/preferences.ts';
import { socketAddress, type Opening, type Visit } from './address.ts';
import { Connection, type ConnectionState } from './connection.ts';
import { InputLog, type Sent } from './input-log.ts';
import { PATIENCE_MS } from './outbox.ts';
import { Standby, type RunMessage } from './standby.ts';

/** `device`: the page is running the program itself. `canLeave`: it could, if the visitor left this one. */
export type LineState = (ConnectionState & { readonly canLeave?: boolean }) | ({ readonly kind: 'device' } & SyncState);

export interface SwitchboardListener {
  /** For a side that is about to start. The page then takes it to know this size and display. */
  visit(): Visit;
  opening(): Opening;
  /** The program on screen. Empty before there is one. */
  program(): string;
  /** Nobody is looking or waiting, so a new socket need not start a process. */
  isIdle(): boolean;
  onState(state: LineState): void;
  /** A process that knows nothing of the half-typed line is there, or with `isAsleep` will be at the next key. */
  onOpen(isAsleep: boolean): void;
  onLost(): void;
  /** The same question is now asked from the other side, which has all input up to this serial. */
  onMoved(serial: number): void;
  onOpening(opening: Opening): void;
  onBytes(bytes: Uint8Array | string, isFirst: boolean): void;
  onMessage(message: ServerMessage): void;
}

/** With no key or tap for this long, the session goes back to the server. */
const QUIET_MS = 3000;
/** After a socket has failed though the server answers, as behind a proxy that bars them. */
const LONGEST_QUIET_MS = 120_000;
const MAX_CRASHES = 2;
/** Its JSON must fit in a frame. */
const MAX_SENT_MEMO_BYTES = 60 * 1024;

/**
 * Joins the page to whichever side runs the program: a hosted process when the server answers, and the page's own
 * worker when it does not. The visitor sees one session.
 *
 *     server ─► leaving ─► device ─► returning ─► server
 *
 * While it is leaving or returning it is not open, and the outbox holds what is typed.
 */
export class Switchboard {
  readonly standby: Standby;
  readonly #listener: SwitchboardListener;
  readonly #socket: Connection;
  readonly #log = new InputLog();
  #side: 'server' | 'leaving' | 'device' | 'returning' | 'ended' = 'server';
  #socketState: ConnectionState = { kind: 'connecting' };
  /** Where the server last stood. */
  #memo: string | undefined;
  #mirror = '';
  #isAsleep = false;
  #isOverdue = false;
  /** The connection was lost with no worker to take over, so the outbox has its own account of what was sent. */
  #wasLost = true;
  /** Unsent work is on the device, so the page starts there as soon as the worker is up. */
  #awaitsDevice = false;
  /** Set while leaving with input to replay: the last serial in it. */
  #replayedUpTo: number | undefined;
  #isFirst = false;
  /** The socket has been told that the page can run programs itself. */
  #hasOffered = false;
  #crashes = 0;
  #quietMs = QUIET_MS;
  /** On the server, for an answer. On the device, for a quiet moment. */
  #timer: number | undefined;

  constructor(tab: string, listener: SwitchboardListener) {
    this.#listener = listener;
    this.standby = new Standby(tab, {
      onChange: () => this.#onStandby(),
      onMessage: (message) => this.#fromDevice(message),
    });
    this.#socket = new Connection({
      address: (isRetry) => this.#address(isRetry),
      onState: (state) => this.#onSocket(state),
      onBytes: (bytes) => this.#draw(bytes),
      onMessage: (message) => this.#fromServer(message),
    });
  }

  get isOpen(): boolean {
    return this.#side === 'device' || (this.#side === 'server' && this.#socket.isOpen);
  }

  /** Leaves any present program behind, and starts the page's opening. */
  start(): void {
    const { standby } = this;
    const prefersDevice = this.#side === 'device' || standby.sync.unsent !== 'nothing' || !navigator.onLine;
    this.#restart();
    this.#awaitsDevice = prefersDevice && standby.isWanted && !standby.hasFailed && !needsServer(this.#program);
    if (this.#awaitsDevice) {
      standby.prepare();
      this.#onStandby();
    } else this.#connect();
  }

  /** Leaves a program that needs the server for the first screen, run by the page. */
  leaveForDevice(): void {
    this.#listener.onOpening({ run: 'home' });
    this.#wasLost = true;
    this.#leave(false);
  }

  /** Tests an open socket, or skips the wait before the next attempt. */
  check(): void {
    if (this.#side === 'server') this.#socket.check();
  }

  /** Someone is about to act on a page whose socket has no process. */
  wake(): void {
    if (this.#side === 'server' && this.#isAsleep && this.#memo === undefined) this.send({ type: 'wake' });
  }

  sendKeys(keys: string, sent?: Sent): void {
    if (this.#side === 'device') {
      this.standby.post({ type: 'keys', keys });
      return this.#awaitQuiet(true);
    }
    if (!this.isOpen) return;
    if (sent && this.standby.isWanted) this.#log.add(sent);
    this.#socket.sendKeys(keys);
    // Not every key draws something, but a ping is always answered.
    this.#timer ??= setTimeout(() => {
      this.#socket.ping();
      this.#timer = setTimeout(() => this.onOverdue(), PATIENCE_MS / 2);
    }, PATIENCE_MS / 2);
  }

  send(message: PageMessage): void {
    if (this.#side === 'server') return this.#socket.send(message);
    if (message.type === 'resize' || message.type === 'display' || message.type === 'file') this.standby.post(message);
    this.#awaitQuiet(true);
  }

  /** Only the server cares, and it is no sign of the visitor being busy. */
  tellIfLooking(isLooking: boolean): void {
    if (this.#side === 'server' && this.#socket.isOpen) this.#socket.send({ type: 'looking', isLooking });
  }

  /** The server has not answered in time. */
  onOverdue(): void {
    if (this.#side !== 'server') return;
    this.#isOverdue = true;
    this.standby.prepare();
    if (!this.#leaveIfAble()) this.#socket.ping();
    this.#showState();
  }

  /** The program that is on screen, or else the one that is asked for. */
  get #program(): string {
    const { run, fresh } = this.#listener.opening();
    return this.#listener.program() || run?.split(' ')[0]?.toLowerCase() || (fresh ? '' : lastProgram());
  }

  #restart(): void {
    this.standby.post({ type: 'stop' });
    this.#socket.stop();
    this.#stopTimer();
    this.#side = 'server';
    this.#socketState = { kind: 'connecting' };
    this.#isOverdue = false;
    this.#wasLost = true;
    this.#memo = undefined;
    this.#showState();
  }

  #connect(): void {
    this.#awaitsDevice = false;
    this.#socket.start();
    this.#timer = setTimeout(() => this.onOverdue(), PATIENCE_MS);
  }

  #address(isRetry: boolean): string {
    const visit = this.#listener.visit();
    const isReturn = this.#side !== 'server';
    const isDrawn = this.#listener.program() !== '';
    this.#mirror = randomId(Math.random);
    this.#hasOffered = this.standby.isAtHand && this.#crashes < MAX_CRASHES;
    this.#isAsleep = isReturn || (isRetry && isDrawn && this.#listener.isIdle());
    return socketAddress(location.origin, isReturn ? { ...visit, opening: { run: this.#program } } : visit, {
      mirror: this.standby.isWanted ? this.#mirror : undefined,
      isLocal: this.#hasOffered,
      isAsleep: this.#isAsleep,
    });
  }

  #onSocket(state: ConnectionState): void {
    const wasOpen = this.#socketState.kind === 'open';
    this.#socketState = state;
    if (this.#side !== 'server') return this.#onReturningSocket(state);
    if (state.kind === 'open') {
      this.#log.take();
      this.#memo = undefined;
      this.#wasLost = false;
      this.#isFirst = true;
      if (this.#isAsleep) this.#answered();
      this.#offer();
      this.#showState();
      return this.#listener.onOpen(this.#isAsleep);
    }
    if (state.kind === 'ended') this.#side = 'ended';
    else if (state.kind !== 'connecting' && this.#leaveIfAble()) return;
    else if (wasOpen) {
      this.#wasLost = true;
      this.#listener.onLost();
    }
    this.#showState();
  }

  #fromServer(message: ServerMessage): void {
    if (this.#side !== 'server') return;
    // It comes from the gateway, and is no sign that a process has answered.
    if (message.type === 'turns') return this.#listener.onMessage(message);
    if (message.type !== 'status') this.#answered();
    // A newcomer to a full server gets in sooner by fetching the programs than by waiting for a process.
    else if (message.state === 'waiting') this.standby.prepare();
    if (message.type === 'standing') {
      this.#memo = message.memo;
      this.#log.dropUpTo(message.serial);
      this.standby.post(message);
      if (this.#listener.program() !== '') this.standby.prepare();
    } else if (message.type === 'full') {
      this.#memo = message.memo ?? this.#memo;
      if (this.standby.isReady && this.#crashes < MAX_CRASHES) this.#leave(true);
    } else this.#pass(message);
  }

  #fromDevice(message: RunMessage): void {
    if (message.type === 'tell') return this.#listener.onMessage({ ...message, type: 'notice' });
    if (message.type === 'started' && this.#side === 'leaving') return this.#arrive(message.isReplayed);
    if (this.#side !== 'device' && this.#side !== 'returning' && message.type !== 'crashed') return;
    switch (message.type) {
      case 'bytes':
        return this.#draw(message.text);
      case 'page':
        return this.#pass(message.message);
      case 'asleep':
        return this.#return(message);
      case 'needsServer':
        this.#listener.onOpening({ run: message.run });
        this.#listener.onLost();
        this.#restart();
        return this.#connect();
      case 'ended':
        this.#side = 'ended';
        this.#socket.stop();
        return this.#showState();
      case 'crashed':
        return this.#recover();
    }
  }

  #pass(message: ServerMessage): void {
    if (message.type === 'controls') {
      this.#isAsleep = false;
      noteProgram(message.program);
    }
    this.#listener.onMessage(message);
  }

  #draw(bytes: Uint8Array | string): void {
    if (this.#side === 'server') this.#answered();
    this.#listener.onBytes(bytes, this.#isFirst);
    this.#isFirst = false;
  }

  #answered(): void {
    this.#stopTimer();
    this.#quietMs = QUIET_MS;
    if (!this.#isOverdue) return;
    this.#isOverdue = false;
    this.#showState();
  }

  #onStandby(): void {
    if (this.#awaitsDevice && this.standby.hasFailed) this.#connect();
    else if (this.#side === 'device') this.#awaitQuiet(false);
    else if (this.#awaitsDevice || this.#isOverdue || !['open', 'connecting'].includes(this.#socketState.kind))
      this.#leaveIfAble();
    else this.#offer();
    this.#showState();
  }

  #offer(): void {
    if (this.#hasOffered || !this.standby.isReady || !this.#socket.isOpen) return;
    this.#hasOffered = true;
    this.#socket.send({ type: 'local' });
  }

  #leaveIfAble(): boolean {
    const isAble =
      this.#side === 'server' && this.standby.isReady && this.#crashes < MAX_CRASHES && !needsServer(this.#program);
    if (isAble) this.#leave(false);
    return isAble;
  }

  #leave(isReachable: boolean): void {
    const { size, display, opening, utcOffsetMinutes } = this.#listener.visit();
    const { keys, upTo } = this.#log.take();
    const carriesOn = !this.#wasLost;
    this.#socket.stop();
    this.#stopTimer();
    this.#side = 'leaving';
    this.#awaitsDevice = false;
    this.#replayedUpTo = carriesOn ? upTo : undefined;
    this.standby.post({
      type: 'start',
      size,
      display,
      utcOffsetMinutes,
      origin: location.origin,
      run: opening.run ?? (this.#listener.program() || undefined),
      fresh: opening.fresh === true,
      memo: carriesOn ? this.#memo : undefined,
      replay: carriesOn ? keys : '',
      isReachable,
      abandoned: this.#mirror || undefined,
    });
  }

  #arrive(isReplayed: boolean): void {
    this.#side = 'device';
    this.#isFirst = true;
    this.#isOverdue = this.#wasLost = false;
    this.#showState();
    if (this.#replayedUpTo === undefined) this.#listener.onOpen(false);
    else this.#listener.onMoved(isReplayed ? this.#replayedUpTo : 0);
    this.#awaitQuiet(true);
  }

  /** The worker's program has failed. It gets one more start, from what is saved, and after that only the server will do. */
  #recover(): void {
    this.#crashes++;
    if (this.#side === 'server' || this.#side === 'ended') return;
    this.#listener.onLost();
    this.#restart();
    if (!this.#leaveIfAble()) this.#connect();
  }

  /** Once the work is stored and the visitor has paused, opens a socket behind the scenes. */
  #awaitQuiet(isActive: boolean): void {
    if (this.#side !== 'device') return;
    const { server, unsent } = this.standby.sync;
    const mayReturn = server === 'free' && unsent === 'nothing';
    if (isActive || !mayReturn) {
      this.#stopTimer();
      this.#socket.stop();
    }
    if (mayReturn) this.#timer ??= setTimeout(() => this.#socket.start(), this.#quietMs);
  }

  #onReturningSocket({ kind }: ConnectionState): void {
    if (kind === 'open' && this.#side === 'device') {
      this.#side = 'returning';
      this.standby.post({ type: 'sleep' });
    } else if (kind !== 'connecting') {
      this.#socket.stop();
      this.#quietMs = Math.min(2 * this.#quietMs, LONGEST_QUIET_MS);
      this.#awaitQuiet(true);
    }
  }

  #return({ memo, ticks, isStored }: Extract<RunMessage, { type: 'asleep' }>): void {
    this.#memo = memo;
    this.#stopTimer();
    if (!isStored || !this.#socket.isOpen) return this.#leave(this.#socket.isOpen);
    this.#side = 'server';
    const message = { type: 'memo', memo } as const;
    const fits = new Blob([JSON.stringify(message)]).size <= MAX_SENT_MEMO_BYTES;
    if (fits) this.#socket.send(message);
    if (ticks) this.#socket.send({ type: 'wake' });
    this.#showState();
    this.#listener.onMoved(Infinity);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #showState(): void {
    if (this.#side === 'ended') return this.#listener.onState({ kind: 'ended' });
    if (this.#side === 'leaving') return;
    if (this.#side !== 'server') return this.#listener.onState({ ...this.standby.sync, kind: 'device' });
    const isSlow = this.#isOverdue && this.#socketState.kind === 'connecting';
    const state: ConnectionState = isSlow ? { kind: 'reconnecting' } : this.#socketState;
    this.#listener.onState({ ...state, canLeave: this.standby.isReady });
  }
}
