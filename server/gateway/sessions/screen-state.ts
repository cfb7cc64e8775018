import { isDeepStrictEqual } from 'node:util';
import type { Attach, GatewayMessage, Recovery } from '../../protocol/link.ts';
import type { Controls, Display, Size } from '../../protocol/page.ts';
import type { SocketQuery } from '../sockets/handshake.ts';

/** Cancels a half-written sequence, then undoes the modes that a process sets: colours, mouse, cursor, batching. */
const RESET_MODES = '\x18\x1b[0m\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?2026l\x1b[?7h\x1b[?25h';
const LEAVE_FULL_SCREEN = '\x1b[?1049l';
/** A session watches one document and one table. */
const MAX_HELD_TOPICS = 16;
/** Of input that is only to be named in a warning. */
const MAX_RECOVERED_LENGTH = 4096;

/** What the visitor is looking at, and so what the next process must be told. It outlasts each process. */
export class ScreenState {
  size: Size;
  display: Display;
  /** The page can run programs itself. */
  isLocal: boolean;
  /** The page came with a screen that an earlier socket drew, and nobody was using it. */
  readonly cameAsleep: boolean;
  /** Where the store says that the visitor left off. */
  storedProgram: string | undefined;
  /** The page's name for this socket, if it keeps a copy of the saves. */
  readonly mirror: string | undefined;
  readonly #origin: string;
  readonly #utcOffsetMinutes: number;
  /** From the address. It holds until a process has drawn, so that nothing later starts afresh by mistake. */
  #opening: Pick<SocketQuery, 'run' | 'fresh'> | undefined;
  #controls: Pick<Controls, 'program' | 'layout'> | undefined;
  #told: { size: Size; display: Display };
  #memo: string | undefined;
  #hasPagesMemo = false;
  #checkpoint: string | undefined;
  #hasCalledSince = false;
  /** It stands until a process has got past it. */
  #recovery: Recovery | undefined;
  readonly #topics = new Set<string>();

  constructor(asked: SocketQuery, origin: string) {
    this.size = asked.size;
    this.display = asked.display;
    this.#told = { size: asked.size, display: asked.display };
    this.isLocal = asked.local;
    this.cameAsleep = asked.asleep;
    this.mirror = asked.mirror;
    this.#origin = origin;
    this.#utcOffsetMinutes = asked.utcOffsetMinutes;
    this.#opening = { run: asked.run, fresh: asked.fresh };
  }

  /** Whether the screen holds nothing that a process will draw over. */
  get isBlank(): boolean {
    return this.#opening !== undefined;
  }

  get memo(): string | undefined {
    return this.#memo;
  }

  get hasMemo(): boolean {
    return this.#memo !== undefined;
  }

  /** The next process is to read something that the visitor wrote, and so must be theirs alone. */
  get holdsInput(): boolean {
    return this.#hasPagesMemo || this.isRecovering;
  }

  /** A process that died has left input for the next. */
  get isRecovering(): boolean {
    return this.#recovery !== undefined;
  }

  /** What the next process will run. Empty for a new pad, and absent if only the store can say. */
  get program(): string | undefined {
    const opening = this.#opening?.run?.split(' ')[0] ?? (this.#opening?.fresh ? '' : undefined);
    return this.#controls?.program ?? opening ?? this.storedProgram;
  }

  /** Whether the screen was drawn for another size or display. */
  get isStale(): boolean {
    return !isDeepStrictEqual(this.#told, { size: this.size, display: this.display });
  }

  get hasNotices(): boolean {
    return this.#topics.size > 0;
  }

  drawn(): void {
    this.#opening = undefined;
  }

  show({ program, layout }: Controls): void {
    this.#controls = { program, layout };
  }

  remember(memo: string): void {
    this.#memo = memo;
  }

  /** A page's own memo is believed no more than its typing: only its own process reads it. */
  inherit(memo: string): void {
    if (!this.cameAsleep || !this.isBlank) return;
    this.#memo = memo;
    this.#hasPagesMemo = true;
  }

  reach(checkpoint: string): void {
    this.#checkpoint = checkpoint;
    this.#hasCalledSince = false;
    this.#recovery = undefined;
  }

  /** A process can change nothing but through the services, so until it calls them its input is safe to play again. */
  called(): void {
    this.#hasCalledSince = true;
  }

  /** If this is the second process to die over the same input, that input may be the cause, and is only reported. */
  crashed(input: string): void {
    this.#recovery = this.#recovery
      ? { input: (this.#recovery.input + input).slice(-MAX_RECOVERED_LENGTH), doubtful: true }
      : { checkpoint: this.#checkpoint, input, doubtful: this.#hasCalledSince };
  }

  notice(topic: string): void {
    if (this.#topics.size < MAX_HELD_TOPICS) this.#topics.add(topic);
  }

  /** A memo goes with the size it was drawn at, so that a change since then reaches the process as a change. */
  attach(): Attach {
    const memo = this.#memo;
    this.#memo = undefined;
    this.#hasPagesMemo = false;
    if (memo === undefined) this.#told = { size: this.size, display: this.display };
    const run = this.#opening ? this.#opening.run : this.#controls?.program;
    return {
      type: 'attach',
      ...this.#told,
      ...(memo === undefined ? { recovery: this.#recovery } : { memo }),
      run,
      mirrored: this.mirror !== undefined,
      fresh: this.#opening?.fresh ?? false,
      utcOffsetMinutes: this.#utcOffsetMinutes,
      origin: this.#origin,
    };
  }

  /** What has changed since a process was last told. */
  news(): GatewayMessage[] {
    const { size, display } = this;
    const news: GatewayMessage[] = [];
    if (!isDeepStrictEqual(size, this.#told.size)) news.push({ type: 'resize', size });
    if (!isDeepStrictEqual(display, this.#told.display)) news.push({ type: 'display', display });
    for (const topic of this.#topics) news.push({ type: 'notice', topic });
    this.#told = { size, display };
    this.#topics.clear();
    return news;
  }

  /** Terminal bytes that clear up after a process that died, leaving the cursor on a new line. */
  reset(): string {
    if (this.isBlank) return '';
    const wasFull = this.#controls?.layout === 'full';
    if (this.#controls) this.#controls = { ...this.#controls, layout: 'inline' };
    return `${RESET_MODES}${wasFull ? LEAVE_FULL_SCREEN : ''}\r\n`;
  }
}
