import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { packagePath } from '../../server/paths.ts';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** The built server, on a port and a data folder of its own. It can be stopped and started again on both. */
export class Server {
  readonly url: string;
  readonly #dataDir = mkdtempSync(join(tmpdir(), 'scorepad-e2e-'));
  readonly #environment: NodeJS.ProcessEnv;
  #process: ChildProcess | undefined;
  /** Everything that it has printed. */
  log = '';
  /** The build that it runs when next started. */
  dist = '';

  private constructor(port: number, environment: Record<string, string>) {
    this.url = `http://127.0.0.1:${port}`;
    const { PATH } = process.env;
    this.#environment = { PATH, HOST: '127.0.0.1', PORT: String(port), DATA_DIR: this.#dataDir, ...environment };
  }

  static async launch(environment: Record<string, string> = {}, dist = packagePath('dist')) {
    const server = new Server(await freePort(), environment);
    server.dist = dist;
    await server.start();
    return server;
  }

  get pid() {
    return this.#process!.pid!;
  }

  async start() {
    const child = spawn(process.execPath, [join(this.dist, 'scorepad.js'), 'serve'], { env: this.#environment });
    this.#process = child;
    for (const output of [child.stdout, child.stderr]) output.on('data', (chunk) => (this.log += String(chunk)));

    const isHealthy = () =>
      fetch(`${this.url}/healthz`).then(
        (response) => response.ok,
        () => false,
      );
    await expect.poll(async () => child.exitCode !== null || (await isHealthy()), { intervals: [50] }).toBe(true);
    if (child.exitCode !== null) throw new Error(`The server did not start. Has it been built?\n${this.log}`);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const child = this.#process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  async dispose() {
    await this.stop();
    rmSync(this.#dataDir, { recursive: true, force: true });
  }
}
