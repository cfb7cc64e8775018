import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../paths.ts';
import { Visitor, type VisitorOptions } from './visitor.ts';

/** `scorepad serve` as built, on loopback, with a folder of its own that lasts through restarts. */
export class BuiltServer {
  url = '';
  /** Everything that it has printed since it last started. */
  log = '';
  readonly folder = mkdtempSync(join(tmpdir(), 'scorepad-served-'));
  readonly #env: Record<string, string>;
  #process: ChildProcess | undefined;

  constructor(env: Record<string, string> = {}) {
    this.#env = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: this.folder, TMPDIR: this.folder, ...env };
  }

  get pid(): number {
    if (!this.#process?.pid) throw new Error('The server has not been started.');
    return this.#process.pid;
  }

  /** Rejects with its status and what it printed, if it ends instead. */
  start(command = [process.execPath, packagePath('dist', 'scorepad.js'), 'serve'], cwd?: string): Promise<this> {
    const [file = '', ...args] = command;
    const server = spawn(file, args, { env: this.#env, cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#process = server;
    this.log = '';
    this.url = '';
    return new Promise((resolve, reject) => {
      const read = (chunk: Buffer): void => {
        this.log += chunk.toString();
        this.url ||= /is at (http:\S+)\s/.exec(this.log)?.[1] ?? '';
        if (this.url) resolve(this);
      };
      server.stdout.on('data', read);
      server.stderr.on('data', read);
      server.on('close', (code) => reject(new Error(`The server ended with status ${code}: ${this.log}`)));
    });
  }

  visit(options?: VisitorOptions): Promise<Visitor> {
    return Visitor.open(this.url, options);
  }

  /** A new visitor who has chosen the first word list, and is being asked for a word. */
  async visitPad(options?: VisitorOptions): Promise<Visitor> {
    const visitor = await this.visit(options);
    await visitor.sees('TWL06');
    await visitor.enter('1', /Enter word.*:/);
    return visitor;
  }

  /** Resolves with its exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const server = this.#process;
    if (server && server.exitCode === null && server.signalCode === null) {
      server.kill(signal);
      await once(server, 'close');
    }
    return server?.exitCode ?? null;
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
