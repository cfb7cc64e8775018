/** What a crowd costs the server, measured for this build and then for the one at BASELINE_PATH, if that is set. */
import { readFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import type { BuiltServer } from '../server/gateway/testing/built-server.ts';
import { lacksProc, withServer } from './served.ts';
import { median, percentile, type Figure, type Report } from './suite.ts';

export const BASELINE_PATH = process.env.BASELINE_PATH;
const METRICS_TOKEN = 'a-token-for-the-benchmarks';
const LOOK_EVERY_MS = 2000;
const MS_PER_TICK = 10;

/** Not the readers that the tests use, which would stall this process and be counted in the keys that it is timing. */
function readProc(pid: number | string, file: string): Promise<string> {
  return readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '');
}

async function sumOverTree({ pid }: BuiltServer, file: string, measure: (text: string) => number): Promise<number> {
  const children = (await readProc(pid, `task/${pid}/children`)).match(/\d+/g) ?? [];
  const texts = await Promise.all([pid, ...children].map((each) => readProc(each, file)));
  return texts.reduce((total, text) => total + measure(text), 0);
}

/** User and system time of the gateway and all its processes, those that have ended included. */
export function processorMs(server: BuiltServer): Promise<number> {
  return sumOverTree(server, 'stat', (stat) => {
    const times = stat
      .replace(/^.*\) /s, '')
      .split(' ')
      .slice(11, 15);
    return MS_PER_TICK * times.reduce((total, ticks) => total + Number(ticks), 0);
  });
}

function treePssMb(server: BuiltServer): Promise<number> {
  return sumOverTree(server, 'smaps_rollup', (text) => Number(/^Pss:\s*(\d+)/m.exec(text)?.[1] ?? 0) / 1024);
}

export async function counted(server: BuiltServer, name: string): Promise<number> {
  const response = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
  return Number(new RegExp(`^scorepad_${name}_total (\\d+)`, 'm').exec(await response.text())?.[1] ?? 0);
}

/** Runs a crowd, and reports the server's memory, processor time and starts while it did. */
export async function measured(
  server: BuiltServer,
  report: Report,
  crowd: () => Promise<unknown>,
  targets: { readonly cores?: number; readonly waits?: number } = {},
): Promise<void> {
  const totals = async (): Promise<[number, number, number, number]> => [
    performance.now(),
    ...(await Promise.all([processorMs(server), counted(server, 'spawns'), counted(server, 'waits')])),
  ];
  const [startMs, cpuMs, spawns, waits] = await totals();
  const running = crowd().then(() => true);
  let peakMb = 0;
  do peakMb = Math.max(peakMb, await treePssMb(server));
  while (!(await Promise.race([running, pause(LOOK_EVERY_MS, false)])));
  const after = await totals();
  const cores = (after[1] - cpuMs) / (after[0] - startMs);
  report({ name: 'Memory of the whole tree (PSS), greatest', value: peakMb, unit: 'MB', atMost: 450 });
  report({ name: 'Processor time', value: cores, unit: 'core', atMost: targets.cores });
  report({ name: 'Processes started', value: after[2] - spawns, unit: '' });
  report({ name: 'Times that someone was told to wait', value: after[3] - waits, unit: '', atMost: targets.waits });
  report({ name: "The machine's load average", value: loadavg()[0] ?? 0, unit: '' });
}

export function reportSpread(report: Report, name: string, samples: readonly number[], atMost?: number): void {
  report({ name: `${name}, median of ${samples.length}`, value: median(samples), unit: 'ms' });
  report({ name: '  p99', value: percentile(samples, 99), unit: 'ms', atMost });
}

/** The engine's thread holds memory that processes would otherwise have. A hint starts it. */
async function startEngine(server: BuiltServer): Promise<void> {
  const player = await server.visit({ query: 'run=play' });
  await player.sees('Play Scrabble');
  await player.enter('', 'Your word:');
  await player.enter('/hint', 'Hint:');
  await player.leave();
}

type Trial = (server: BuiltServer, report: Report) => Promise<void>;

export async function onThisBuild(report: Report, trial: Trial, root?: string): Promise<void> {
  if (lacksProc()) return;
  const use = async (server: BuiltServer): Promise<void> => {
    await startEngine(server);
    await trial(server, report);
  };
  await withServer({ METRICS_TOKEN }, use, root);
}

export async function onBothBuilds(report: Report, trial: Trial): Promise<void> {
  await onThisBuild(report, trial);
  if (BASELINE_PATH === undefined) return;
  console.log('  The baseline:');
  const untargeted = ({ name, value, unit }: Figure): void => report({ name: `  ${name}`, value, unit });
  await onThisBuild(untargeted, trial, BASELINE_PATH);
}
