import { readFileSync } from 'node:fs';
import type { Limits } from './limits.ts';

/** Linux's own account of a process. Elsewhere there is none, and only the deadlines in child.ts apply. */
function readStatus(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/status`, 'latin1');
  } catch {
    return '';
  }
}

function privateBytesIn(status: string): number {
  return 1024 * Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
}

export function ownPrivateBytes(): number {
  return privateBytesIn(readStatus(process.pid));
}

/**
 * Finds a process that spins or grows. It goes by state and not by processor time, because on a tenth of a core a
 * spinning process uses no more time than a healthy one does elsewhere.
 */
export class Watchdog {
  /** At the last look. */
  privateBytes = 0;
  readonly #pid: number;
  readonly #limits: Limits;
  #spinningLooks = 0;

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
    return this.#spinningLooks >= this.#limits.maxSpinningLooks ? 'spinning' : undefined;
  }
}
