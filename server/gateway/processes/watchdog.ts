import { readFileSync } from 'node:fs';
import type { Limits } from '../limits.ts';

/** Linux's own account of a process. Elsewhere there is none, and only the deadlines in child.ts apply. */
function readStatus(pid: number, file = 'status'): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

function privateBytesIn(status: string): number {
  return 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
}

const MS_PER_TICK = 10;

/** Its user and system time, which follow its bracketed name by twelve and thirteen fields. */
function processorMs(pid: number): number {
  const fields = readStatus(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ');
  return MS_PER_TICK * (Number(fields[11] ?? 0) + Number(fields[12] ?? 0));
}

/** A process that is ready to run and gets less of a core than this is being starved, not spinning. */
const MIN_SPINNING_SHARE = 0.02;

export function ownPrivateBytes(): number {
  return privateBytesIn(readStatus(process.pid));
}

/**
 * Finds a process that spins or grows. It goes by state more than by processor time, because on a tenth of a core a
 * spinning process uses no more time than a healthy one does elsewhere.
 */
export class Watchdog {
  /** At the last look. */
  privateBytes = 0;
  readonly #pid: number;
  readonly #limits: Limits;
  #spinningLooks = 0;
  #msAtFirstLook = 0;

  constructor(pid: number, limits: Limits) {
    this.#pid = pid;
    this.#limits = limits;
  }

  sawProgress(): void {
    this.#spinningLooks = 0;
  }

  look(): 'spinning' | 'too large' | undefined {
    const status = readStatus(this.#pid);
    this.privateBytes = privateBytesIn(status);
    if (this.privateBytes > this.#limits.maxProcessBytes) return 'too large';
    this.#spinningLooks = /^State:\s*[RT]/m.test(status) ? this.#spinningLooks + 1 : 0;
    if (this.#spinningLooks === 1) this.#msAtFirstLook = processorMs(this.#pid);
    if (this.#spinningLooks < this.#limits.maxSpinningLooks) return undefined;
    const share = (processorMs(this.#pid) - this.#msAtFirstLook) / (this.#spinningLooks * this.#limits.watchMs);
    return share >= MIN_SPINNING_SHARE || /^State:\s*T/m.test(status) ? 'spinning' : undefined;
  }
}
