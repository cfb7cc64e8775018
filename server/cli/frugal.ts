import { setFlagsFromString } from 'node:v8';
import { Collector, oldGenerationBytes } from '../garbage.ts';

/**
 * Left alone, V8 trades memory for speed, and a process that has drawn a few hundred boards holds 30 MB instead of 13.
 * These keep the young generation at its first size, and leave out the compilers to machine code, which cost
 * 5 MB. Bytecode is kept so that an idle process stays warm.
 */
const FRUGAL_FLAGS = [
  '--semi-space-growth-factor=1',
  '--no-flush-bytecode',
  '--no-sparkplug',
  '--no-maglev',
  '--no-opt',
];

/** V8 would wait for 8 MB of garbage. This much is a few turns' worth, and is collected between two keys. */
const COLLECT_AFTER_BYTES = 512 * 1024;

/** Long enough for the rest of a step's output to be written. */
const COLLECT_DELAY_MS = 5;

/** Made once the first screen is drawn. What the heap gained until then is the program itself, and not garbage. */
let collector: Collector | undefined;
let tidying = false;

/** Call once Node's own modules are loaded, since these flags void their code cache, and before the heap has grown. */
export function beFrugal(): void {
  for (const flag of FRUGAL_FLAGS) setFlagsFromString(flag);
}

/** Call after drawing. Any collection then falls in the gap before the next key. */
export function tidySoon(): void {
  if (tidying) return;
  tidying = true;
  setTimeout(() => {
    tidying = false;
    collector ??= new Collector(oldGenerationBytes, COLLECT_AFTER_BYTES);
    collector.collectIfGrown();
  }, COLLECT_DELAY_MS);
}

/** Lets the optimiser at a loop over a whole word list, which is six times slower without it. */
export function atFullSpeed<Result>(work: () => Result): Result {
  setFlagsFromString('--opt');
  try {
    return work();
  } finally {
    setFlagsFromString('--no-opt');
  }
}
