import type { Socket } from 'node:net';
import {
  frame,
  LINK_PATH_VARIABLE,
  LINK_TOKEN_VARIABLE,
  type GatewayMessage,
  type ProcessMessage,
} from '../../protocol/link.ts';
import type { GatewayContext } from '../context.ts';
import type { LinkServer } from './link-server.ts';
import { lowerPriority } from './priority.ts';
import { Pty } from './pty.ts';
import { Watchdog } from './watchdog.ts';

/**
 * With `UV_THREADPOOL_SIZE`, this takes a process from seven threads to four. There is no flag for the heap's size,
 * because any such flag voids Node's code cache and slows every start by half; the watchdog bounds memory instead.
 */
const NODE_FLAGS = ['--v8-pool-size=1'];
const CHILD_ENVIRONMENT = { UV_THREADPOOL_SIZE: '1', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };
/**
 * V8 parses in blocks of 32 KB. Mapped one by one they go back to the system, where glibc's heap would keep 2.5 MB.
 * With one heap for all threads, and no slack at its top, it keeps 0.3 MB less again.
 */
const ALLOCATOR_SETTINGS = { MALLOC_MMAP_THRESHOLD_: '32768', MALLOC_ARENA_MAX: '1', MALLOC_TOP_PAD_: '0' };

/** Enough for the stack trace of a process that fails to start. */
const MAX_EARLY_OUTPUT_LENGTH = 2000;

export interface ChildListener {
  onOutput(bytes: Buffer): void;
  onMessage(message: ProcessMessage): void;
  onExit(code: number): void;
}

export interface ChildOwner {
  onReady(child: Child): void;
  /** It was only lent, and is free again. */
  onReturned(): void;
  onGone(child: Child, code: number): void;
}

/** One `scorepad` process: its terminal, its link, and the deadlines that make sure it ends. */
export class Child {
  readonly pty: Pty;
  /** The session that it serves. A spare has none. */
  listener: ChildListener | undefined;
  /** What it printed with no visitor to see it. */
  earlyOutput = '';
  readonly #context: GatewayContext;
  readonly #owner: ChildOwner;
  readonly #watchdog: Watchdog;
  #link: Socket | undefined;
  #deadline: NodeJS.Timeout | undefined;
  #ending = false;
  #isLent = false;
  #givingWay = false;

  constructor(context: GatewayContext, links: LinkServer, owner: ChildOwner) {
    this.#context = context;
    this.#owner = owner;
    const token = links.expect({
      onLink: (socket) => {
        this.#link = socket.on('close', () => this.#onLinkClosed());
        if (this.#ending) return;
        clearTimeout(this.#deadline);
        owner.onReady(this);
      },
      onMessage: (message) => {
        if (message.type === 'call') this.#watchdog.sawProgress();
        this.listener?.onMessage(message);
      },
    });
    try {
      this.pty = new Pty({
        args: [...NODE_FLAGS, context.program],
        env: {
          ...CHILD_ENVIRONMENT,
          ...ALLOCATOR_SETTINGS,
          [LINK_PATH_VARIABLE]: links.path,
          [LINK_TOKEN_VARIABLE]: token,
        },
        onOutput: (bytes) => {
          if (this.listener) this.listener.onOutput(bytes);
          else this.earlyOutput = (this.earlyOutput + bytes.toString()).slice(-MAX_EARLY_OUTPUT_LENGTH);
        },
        onExit: (code) => {
          links.revoke(token);
          clearTimeout(this.#deadline);
          this.#link?.removeAllListeners('close').destroy();
          this.listener?.onExit(code);
          owner.onGone(this, code);
        },
      });
    } catch (error) {
      links.revoke(token);
      throw error;
    }
    this.#watchdog = new Watchdog(this.pty.pid, context.limits);
    this.#killAfter(context.limits.startMs, 'slow to start');
  }

  get phase(): 'starting' | 'ready' | 'lent' | 'ending' {
    if (this.#ending) return 'ending';
    if (this.#isLent) return 'lent';
    return this.#link ? 'ready' : 'starting';
  }

  /** As last inspected; 0 before that. */
  get privateBytes(): number {
    return this.#watchdog.privateBytes;
  }

  send(message: GatewayMessage): void {
    if (!this.#link?.writable) return;
    if (this.#link.writableLength > this.#context.limits.maxUnreadLinkBytes) this.kill('not reading');
    else this.#link.write(frame(message));
  }

  /** Asks for its memo, after which it exits, unless it is lent. */
  sleep(inputBytes: number): void {
    this.#ending ||= !this.#isLent;
    this.send({ type: 'sleep', inputBytes });
    this.#killAfter(this.#context.limits.sleepMs, 'slow to sleep');
  }

  /** It is to draw one screen for a session, and then be given back. */
  lend(): void {
    this.#isLent = true;
  }

  /** Ends a loan, once the memo has come. The last of its output goes to the session that borrowed it. */
  giveBack(): void {
    this.pty.drain();
    clearTimeout(this.#deadline);
    this.listener = undefined;
    this.#isLent = false;
    this.#owner.onReturned();
  }

  /** Lets it finish what it is storing. */
  stop(): void {
    this.#ending = true;
    this.pty.kill('SIGTERM');
    if (!this.#link) this.pty.expectExit();
    this.#killAfter(this.#context.limits.stopMs, 'slow to stop');
  }

  /** For the rest of its life it gets only the processor time that others leave. */
  giveWay(): void {
    if (!this.#givingWay && this.phase === 'ready') this.#givingWay = lowerPriority(this.pty.pid);
  }

  /** Kills it if it is spinning or has grown. */
  inspect(): void {
    const fault = this.#link && this.#watchdog.look();
    if (fault) this.kill(fault);
  }

  kill(reason: string): void {
    this.#ending = true;
    this.#context.log.warn({ child: this.pty.pid, reason }, 'process killed');
    this.#context.metrics.count('kills', reason);
    this.pty.kill('SIGKILL');
    this.pty.expectExit();
  }

  #onLinkClosed(): void {
    this.#ending = true;
    this.pty.expectExit();
    this.#killAfter(this.#context.limits.stopMs, 'link closed');
  }

  #killAfter(delayMs: number, reason: string): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.kill(reason), delayMs);
  }
}
