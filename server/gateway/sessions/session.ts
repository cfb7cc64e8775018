import { EXIT_LEFT, MIN_WAKE_MS, type ProcessMessage } from '../../protocol/link.ts';
import { CLOSE, needsServer, TURNS_TOPIC, type PageMessage } from '../../protocol/page.ts';
import type { Caller, Notice } from '../../services/contract.ts';
import type { GatewayContext } from '../context.ts';
import type { Child, ChildListener } from '../processes/child.ts';
import type { Applicant, Scheduler } from '../processes/scheduler.ts';
import type { Need } from '../processes/turns.ts';
import type { Usage } from '../sockets/addresses.ts';
import { clampSize } from '../sockets/handshake.ts';
import type { SocketListener, VisitorSocket } from '../sockets/visitor-socket.ts';
import { Calls } from './calls.ts';
import { InputQueue } from './input-queue.ts';
import type { ScreenState } from './screen-state.ts';
import type { SlowLane } from './slow-lane.ts';
import { TurnFeed } from './turn-feed.ts';
import type { Uploads } from './uploads.ts';

const WAITING_TEXT = '\x1b[33mScorePAD is busy. Please wait:\r\nyou will get in automatically.\x1b[0m\r\n';
const CRASH_LOOP_TEXT = '\x1b[31mScorePAD keeps stopping. Everything already scored is saved.\x1b[0m\r\n';
/** The programs whose screens change by another's doing. */
const FOLLOWS_NEWS = new Set(['play', 'join', 'watch']);
const ENTER = 0x0d;
/** The longest delay that a timer can hold. */
const MAX_WAKE_MS = 2 ** 31 - 1;

/** What all sessions draw on. */
export interface Shared {
  readonly scheduler: Scheduler;
  readonly uploads: Uploads;
  readonly lane: SlowLane;
}

interface Arrival {
  readonly visitor: VisitorSocket;
  readonly screen: ScreenState;
  readonly usage: Usage;
  readonly caller: Omit<Caller, 'onNotice'>;
}

/**
 * One socket's visit, served by a succession of processes.
 *
 *     waiting ─► live ─► dozing ─► asleep ─► waiting …     A crash goes from live to waiting.
 *
 * `dozing` lasts from asking for the memo until the process has gone. Only a live session passes anything on; in
 * the other states it is held for the next process. A page that reconnects idle begins asleep.
 */
export class Session implements Applicant, ChildListener, SocketListener {
  readonly usage: Usage;
  need: Need = 'visitor';
  isMidLine = true;
  drawn = false;
  #state: 'waiting' | 'live' | 'dozing' | 'asleep' | 'draining' | 'closed' = 'waiting';
  readonly #context: GatewayContext;
  readonly #scheduler: Scheduler;
  readonly #uploads: Uploads;
  readonly #visitor: VisitorSocket;
  readonly #screen: ScreenState;
  readonly #input: InputQueue;
  readonly #calls: Calls;
  readonly #turns: TurnFeed;
  #child: Child | undefined;
  #activeAtMs = 0;
  /** Why it is to wake as soon as it has fallen asleep. */
  #wakeWanted: Need | undefined;
  #alarm: NodeJS.Timeout | undefined;
  #showsClock = false;
  #crashesAtMs: number[] = [];
  #position = 0;

  constructor(
    context: GatewayContext,
    { scheduler, uploads, lane }: Shared,
    { visitor, screen, usage, caller }: Arrival,
  ) {
    this.#context = context;
    this.#scheduler = scheduler;
    this.#uploads = uploads;
    this.#visitor = visitor;
    this.#screen = screen;
    this.usage = usage;
    this.#input = new InputQueue(context.limits);
    const connection = context.services.connect({ ...caller, onNotice: (notice) => this.#onNotice(notice) });
    this.#calls = new Calls(connection, context, lane);
    this.#turns = new TurnFeed(connection, visitor);
    visitor.listener = this;
    if (screen.cameAsleep) this.#fallAsleep();
    if (screen.cameAsleep || screen.isLocal) void this.#learnProgram();
    else this.#queue();
  }

  get canRunItself(): boolean {
    const { isLocal, isRecovering, program } = this.#screen;
    return (
      isLocal && program !== undefined && !needsServer(program) && !isRecovering && !this.#uploads.has(this.#visitor)
    );
  }

  /** News needs only drawing, which one process can do for many. A running clock keeps its own, given room. */
  get borrows(): boolean {
    const keepsTime = this.#showsClock && this.#scheduler.processes.room > 0;
    return this.need !== 'visitor' && this.#followsNews && !this.#screen.holdsInput && !keepsTime;
  }

  get #followsNews(): boolean {
    return FOLLOWS_NEWS.has(this.#screen.program ?? '');
  }

  get idleMs(): number {
    return !this.#input.isEmpty || this.#calls.inFlight > 0 ? 0 : performance.now() - this.#activeAtMs;
  }

  adopt(child: Child): void {
    this.#state = 'live';
    this.#child = child;
    this.#position = 0;
    this.#wakeWanted = undefined;
    this.#activeAtMs = performance.now();
    this.drawn = false;
    this.isMidLine = this.need === 'visitor' && (this.#input.isEmpty || this.isMidLine);
    const borrowed = child.phase === 'lent';
    child.listener = this;
    child.pty.resize(this.#screen.size);
    child.send({ ...this.#screen.attach(), borrowed });
    this.#passOn();
    this.#input.flowTo(child.pty);
    this.#visitor.tell({ type: 'status', state: 'live' });
    if (borrowed) this.sleep();
  }

  sleep(): void {
    if (this.#state !== 'live') return;
    this.#state = 'dozing';
    this.#context.metrics.count('sleeps');
    this.#input.hold();
    this.#scheduler.release(this);
    this.#child?.sleep(this.#input.writtenBytes);
  }

  keepWaiting(position: number): void {
    if (position === this.#position) return;
    if (this.#position === 0) {
      this.#context.metrics.count('waits');
      // A sleeper's screen must stay exactly as its memo describes it.
      if (!this.#screen.hasMemo && !this.#screen.cameAsleep) this.#visitor.write(WAITING_TEXT);
    }
    this.#position = position;
    this.#visitor.tell({ type: 'status', state: 'waiting', position });
  }

  turnAway(): void {
    this.#context.metrics.count('handoffs');
    this.#visitor.tell({ type: 'full', memo: this.#screen.memo });
    this.#visitor.close(CLOSE.refused);
  }

  /** The page has run this socket's last input itself, so whatever is still on its way here must store nothing. */
  dismiss(): void {
    this.#calls.close();
    this.#visitor.close(CLOSE.restarting);
  }

  fail(): void {
    this.#visitor.refuse('cannot start');
  }

  /** The server is stopping. A process may still show what it was storing, so the socket closes after it. */
  drain(): void {
    if (this.#state === 'closed') return;
    this.#input.hold();
    if (this.#child) this.#state = 'draining';
    else this.#visitor.close(CLOSE.restarting);
  }

  onInput(bytes: Buffer): void {
    if (bytes.length === 0) return;
    this.#activeAtMs = performance.now();
    this.isMidLine = bytes.at(-1) !== ENTER;
    this.#calls.foresee(bytes);
    if (this.#input.push(bytes)) this.#wake('visitor');
    else this.#visitor.refuse('too much input');
  }

  onPageMessage(message: PageMessage): void {
    switch (message.type) {
      case 'ping':
        return this.#visitor.tell({ type: 'pong' });
      case 'local':
        this.#screen.isLocal = true;
        return void this.#learnProgram();
      case 'memo':
        if (this.#state === 'asleep') this.#screen.inherit(message.memo);
        return;
      case 'looking':
        if (message.isLooking && this.#followsNews && this.#screen.hasNotices) this.#wake('news');
        return this.#turns.look(message.isLooking);
      case 'wake':
        return this.#wake('visitor');
      case 'resize':
        this.#screen.size = clampSize(message);
        if (this.#state === 'live') this.#child?.pty.resize(this.#screen.size);
        break;
      case 'display':
        this.#screen.display = {
          reader: message.reader,
          touch: message.touch,
          palette: message.palette,
          figures: message.figures,
        };
        break;
      case 'file': {
        this.#activeAtMs = performance.now();
        const refusal = this.#uploads.add(this.#visitor, message);
        if (refusal) return this.#visitor.refuse(refusal);
      }
    }
    if (this.#screen.isStale || this.#uploads.hasWhole(this.#visitor)) this.#wake('visitor');
    this.#passOn();
  }

  onDisconnect(): void {
    this.#state = 'closed';
    clearTimeout(this.#alarm);
    this.#input.hold();
    this.#scheduler.release(this);
    this.#uploads.drop(this.#visitor);
    // The process may be in the middle of storing, so its line to the services stays open until it has gone.
    if (this.#child) this.#child.stop();
    else this.#calls.close();
  }

  onOutput(bytes: Buffer): void {
    this.drawn = true;
    this.#screen.drawn();
    this.#visitor.write(bytes);
  }

  onMessage(message: ProcessMessage): void {
    if (message.type === 'call' && this.#child) {
      this.#screen.called();
      void this.#calls.answer(this.#child, message).then(() => this.#onAnswered());
    } else if (message.type === 'checkpoint') {
      this.#input.confirm(message.inputBytes);
      this.#screen.reach(message.checkpoint);
    } else if (message.type === 'page') {
      // A process with a memo finds its screen already drawn, and may print nothing.
      this.drawn = true;
      if (message.message.type === 'controls') this.#screen.show(message.message);
      this.#visitor.tell(message.message);
    } else if (message.type === 'memo' && this.#state === 'dozing') {
      this.#onMemo(message);
    }
  }

  onExit(code: number): void {
    this.#child = undefined;
    this.#input.hold();
    this.#scheduler.release(this);
    if (this.#state === 'closed') this.#calls.close();
    else if (this.#state === 'draining') this.#visitor.close(CLOSE.restarting);
    else if (this.#screen.hasMemo) this.#fallAsleep();
    else if (code === EXIT_LEFT) this.#end(code);
    else this.#recover(code);
  }

  #onMemo({ memo, wakeInMs }: Extract<ProcessMessage, { type: 'memo' }>): void {
    this.#screen.remember(memo);
    clearTimeout(this.#alarm);
    this.#showsClock = wakeInMs === MIN_WAKE_MS;
    if (wakeInMs !== undefined) this.#alarm = setTimeout(() => this.#wake('news'), Math.min(wakeInMs, MAX_WAKE_MS));
    const child = this.#child;
    if (child?.phase !== 'lent') return;
    // A reply must not reach it while it draws for somebody else.
    if (this.#calls.inFlight > 0) return child.stop();
    this.#child = undefined;
    child.giveBack();
    this.#fallAsleep();
  }

  async #learnProgram(): Promise<void> {
    if (this.#screen.program === undefined && this.#calls.inFlight === 0)
      this.#screen.storedProgram = await this.#calls.storedProgram();
    if (this.#state === 'waiting') this.#queue();
    else if (!this.drawn && this.#followsNews) this.#wake('catch-up');
  }

  #onAnswered(): void {
    this.#activeAtMs = performance.now();
    if (this.#state === 'waiting') this.#queue();
  }

  #onNotice({ topic, wakes }: Notice): void {
    if (topic === TURNS_TOPIC) return this.#turns.notice(wakes);
    this.#screen.notice(topic);
    if (wakes) this.#wake('news');
    this.#passOn();
  }

  #passOn(): void {
    if (this.#state !== 'live') return;
    for (const message of this.#screen.news()) this.#child?.send(message);
    const file = this.#uploads.take(this.#visitor);
    if (file) this.#child?.send(file);
  }

  #wake(need: Need): void {
    if (this.#state === 'dozing') this.#wakeWanted = this.#wakeWanted === 'visitor' ? 'visitor' : need;
    if (this.#state === 'asleep' || need === 'visitor') this.need = need;
    if (this.#state === 'asleep') this.#queue();
  }

  #queue(): void {
    this.#state = 'waiting';
    clearTimeout(this.#alarm);
    // What a dead process asked to store must be stored before the next one reads it.
    if (this.#calls.inFlight === 0) this.#scheduler.request(this);
  }

  #fallAsleep(): void {
    this.#state = 'asleep';
    const need = this.#input.isEmpty ? this.#wakeWanted : 'visitor';
    if (need) this.#wake(need);
    else this.#visitor.tell({ type: 'status', state: 'asleep' });
  }

  #recover(code: number): void {
    const { limits, log, metrics } = this.#context;
    log.warn({ code }, 'process crashed');
    metrics.count('crashes');
    const nowMs = performance.now();
    this.#crashesAtMs = [...this.#crashesAtMs.filter((atMs) => nowMs - atMs < limits.crashWindowMs), nowMs];
    this.#screen.crashed(this.#input.takeBack().toString());
    this.#visitor.write(this.#screen.reset());
    if (this.#crashesAtMs.length < limits.maxCrashes) return this.#queue();
    this.#visitor.write(CRASH_LOOP_TEXT);
    this.#end(code);
  }

  #end(code: number): void {
    this.#visitor.tell({ type: 'exit', code });
    this.#visitor.close(CLOSE.ended);
  }
}
