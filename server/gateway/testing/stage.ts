import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import type { Caller, ServiceHost } from '../../services/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import { readConfig, type ServerConfig } from '../config.ts';
import { startGateway } from '../gateway.ts';
import { LIMITS, type Limits } from '../limits.ts';
import { Metrics } from '../metrics.ts';
import { Visitor, type VisitorOptions } from './visitor.ts';

export const METRICS_TOKEN = 'a-token-for-the-tests';

let puppet: string | undefined;

function puppetSource() {
  const entryPoints = [join(import.meta.dirname, 'puppet.ts')];
  puppet ??= buildSync({ entryPoints, bundle: true, platform: 'node', write: false }).outputFiles[0].text;
  return puppet;
}

/** Waits for a value to come right, however loaded the machine is. */
export function eventually<T>(look: () => T | Promise<T>) {
  return expect.poll(look, { timeout: 30_000, interval: 10 });
}

/** Services whose methods are named for what they do, and which record who connected. */
function recordingServices() {
  const callers: (Caller & { closed: boolean })[] = [];
  const state = { callers, up: true, program: 'pad' };
  async function handle(method) {
    if (method === 'saves.place') return { place: { program: state.program } };
    if (method === 'never') await new Promise(() => {});
    if (method === 'large') return 'x'.repeat(1024 * 1024);
    if (method === 'refuse') throw new ServiceFailure('quota', 'Too much.');
    if (method === 'throw') throw new Error('a detail of the database');
    return `${method} done`;
  }
  const host: ServiceHost = {
    connect(caller) {
      const record = { ...caller, closed: false };
      callers.push(record);
      return { handle, call: handle, close: () => (record.closed = true) };
    },
    health: async () => ({ state: state.up ? 'up' : 'down', usedBytes: 0, ceilingBytes: 1 }),
    close: async () => {},
  };
  return { state, host };
}

export interface StageOptions {
  env?: Record<string, string>;
  config?: Partial<ServerConfig>;
  limits?: Partial<Limits>;
  /** The source of a program to run in place of the puppet. */
  script?: string;
  /** The built page, by path. */
  files?: Record<string, string | Buffer>;
}

/** A real gateway in this process, with real sockets and ptys, running the puppet. It ends with the test. */
export async function stage({ env, config, limits, script = puppetSource(), files = {} }: StageOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'scorepad-stage-'));
  const program = join(folder, 'program.cjs');
  const publicDir = join(folder, 'public');
  writeFileSync(program, script);
  mkdirSync(join(publicDir, 'assets'), { recursive: true });
  for (const [path, content] of Object.entries(files)) writeFileSync(join(publicDir, path), content);

  const logged: Record<string, unknown>[] = [];
  const services = recordingServices();
  const gateway = await startGateway({
    config: { ...readConfig({ HOST: '127.0.0.1', PORT: '0', METRICS_TOKEN, ...env }), ...config },
    limits: { ...LIMITS, ...limits },
    services: services.host,
    log: pino({}, { write: (line) => logged.push(JSON.parse(line)) }),
    metrics: new Metrics(),
    program,
    publicDir,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= gateway.close());
  onTestFinished(async () => {
    await close();
    rmSync(folder, { recursive: true });
  });

  const url = `http://127.0.0.1:${gateway.port}`;
  return {
    url,
    program,
    logged,
    close,
    services: services.state,
    open: (options?: VisitorOptions) => Visitor.open(url, options),
    /** A visitor whose process has drawn. */
    async visit(options?: VisitorOptions) {
      const visitor = await Visitor.open(url, options);
      const [attach] = await Promise.all([visitor.hears({ type: 'got attach' }), visitor.sees('ready')]);
      return Object.assign(visitor, { attach, pid: attach.pid as number });
    },
    async metric(name: string) {
      const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
      const line = (await response.text()).split('\n').find((each) => each.startsWith(`scorepad_${name} `));
      return Number(line?.split(' ').at(-1) ?? 0);
    },
  };
}
