/** Linux's account of processes, from /proc. A process that has gone has nothing and uses nothing. */
import { readdirSync, readFileSync } from 'node:fs';

export const HAS_PROC = process.platform === 'linux';

function read(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function field(pid: number | string, file: string, name: string): number {
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(read(pid, file))?.[1] ?? 0);
}

export function childrenOf(parent: number): number[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && field(name, 'status', 'PPid') === parent)
    .map(Number);
}

/** An orphan that has died counts as gone, even where nothing reaps it. */
export function isAlive(pid: number): boolean {
  return /^State:\s*[^\sZX]/m.test(read(pid, 'status'));
}

export function privateMb(pid: number): number {
  return (field(pid, 'smaps_rollup', 'Private_Clean') + field(pid, 'smaps_rollup', 'Private_Dirty')) / 1024;
}

/** Its private memory and its share of what is shared. These add up over processes. */
export function pssMb(pid: number): number {
  return field(pid, 'smaps_rollup', 'Pss') / 1024;
}

/** What it has allocated. Unlike PSS, this does not move when other Node processes come and go. */
export function anonymousMb(pid: number): number {
  return field(pid, 'smaps_rollup', 'Anonymous') / 1024;
}

export function threadsOf(pid: number): number {
  return field(pid, 'status', 'Threads');
}

export function descriptorsOf(pid: number): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}
