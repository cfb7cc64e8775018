import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { spawn, type IPty } from 'node-pty';
import type { Size } from '../../protocol/page.ts';

/** What node-pty has on Unix and does not declare. Its version is pinned exactly, and the tests cover each of these. */
interface UnixPty extends IPty {
  readonly fd: number;
  readonly ptsName: string;
  readonly _socket: { readonly destroyed: boolean };
  on(event: 'error', listener: () => void): void;
}

interface PtyOptions {
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly onOutput: (bytes: Buffer) => void;
  /** Comes once, after the last output. A process killed by a signal has 128 plus its number, as in a shell. */
  readonly onExit: (code: number) => void;
}

const EXIT_POLL_MS = 2;
const READ_BYTES = 4096;

/**
 * Node under a pseudo-terminal, with node-pty's faults fenced off. It is never paused, since a paused pty loses its
 * last output, and it queues no input, since a queue can outlive its descriptor and reach the next visitor.
 */
export class Pty {
  readonly pid: number;
  readonly #pty: UnixPty;
  readonly #onOutput: (bytes: Buffer) => void;
  /** The process's end of the terminal. While we hold it too, no hang-up can cut the last output short. */
  #farEnd: number | undefined;
  #exitPoll: NodeJS.Timeout | undefined;
  #exited = false;

  constructor({ args, env, onOutput, onExit }: PtyOptions) {
    this.#pty = spawn(process.execPath, [...args], {
      name: 'xterm-256color',
      env,
      cwd: '/',
      encoding: null,
    }) as UnixPty;
    this.pid = this.#pty.pid;
    this.#onOutput = onOutput;
    // With no listener of ours, node-pty throws a read error where nothing can catch it.
    this.#pty.on('error', () => {});
    try {
      this.#farEnd = openSync(this.#pty.ptsName, constants.O_RDWR | constants.O_NOCTTY);
    } catch (error) {
      this.#pty.kill('SIGKILL');
      throw error;
    }
    this.#pty.onData((bytes) => onOutput(bytes as unknown as Buffer));
    this.#pty.onExit(({ exitCode, signal }) => {
      this.#letGo();
      onExit(signal ? 128 + signal : exitCode);
    });
  }

  /** Once this is false the descriptor's number may be another session's. */
  get #open(): boolean {
    return !this.#exited && !this.#pty._socket.destroyed;
  }

  /** Returns how many bytes the terminal took, which is none when it is full or closed. */
  write(bytes: Uint8Array): number {
    if (!this.#open) return 0;
    try {
      return writeSync(this.#pty.fd, bytes);
    } catch {
      return 0;
    }
  }

  resize({ cols, rows }: Size): void {
    if (!this.#open) return;
    try {
      this.#pty.resize(cols, rows);
    } catch {
      // The process has just gone, and its exit is on the way.
    }
  }

  kill(signal: NodeJS.Signals): void {
    if (!this.#exited) this.#pty.kill(signal);
  }

  /** Watches closely for the exit, which node-pty would report 200 ms late because we hold the far end. */
  expectExit(): void {
    if (this.#exited || this.#exitPoll) return;
    this.#exitPoll = setInterval(() => {
      if (isRunning(this.pid)) return;
      this.drain();
      this.#letGo();
    }, EXIT_POLL_MS);
  }

  /** Passes on now whatever the process has already written. */
  drain(): void {
    try {
      while (this.#open) {
        const buffer = Buffer.allocUnsafe(READ_BYTES);
        const length = readSync(this.#pty.fd, buffer);
        if (length === 0) return;
        this.#onOutput(buffer.subarray(0, length));
      }
    } catch {
      // EAGAIN: that was everything.
    }
  }

  #letGo(): void {
    this.#exited = true;
    clearInterval(this.#exitPoll);
    if (this.#farEnd !== undefined) closeSync(this.#farEnd);
    this.#farEnd = undefined;
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
