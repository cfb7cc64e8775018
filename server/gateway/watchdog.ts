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

/**
 * Finds a process that spins or grows. It goes by state and not by processor time, because on a tenth of a core a
 * spinning process uses no more time than a healthy one does elsewhere.
 */
export class Watchdog {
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
    const privateKib = Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0);
    if (privateKib * 1024 > this.#limits.maxProcessBytes) return 'too large';
    this.#spinningLooks = /^State:\s*[RT]/m.test(status) ? this.#spinningLooks + 1 : 0;
    return this.#spinningLooks >= this.#limits.maxSpinningLooks ? 'spinning' : undefined;
  }
}
