import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 trades memory for speed, and a process that has drawn a few hundred boards holds 30 MB instead of 13.
 * These keep the young generation at its first size, collect the old one early, and leave out the optimising
 * compilers, whose workspace costs 4 MB. Bytecode is kept so that an idle process stays warm.
 */
const FRUGAL_FLAGS = [
  '--semi-space-growth-factor=1',
  '--optimize-for-size',
  '--no-flush-bytecode',
  '--no-maglev',
  '--no-opt',
];

let frugal = false;

/** Call once Node's own modules are loaded: on the command line, these flags would void their code cache. */
export function beFrugal(): void {
  for (const flag of FRUGAL_FLAGS) setFlagsFromString(flag);
  frugal = true;
}

/** Lets the optimiser at a loop over a whole word list, which is six times slower without it. */
export function atFullSpeed<Result>(work: () => Result): Result {
  if (!frugal) return work();
  setFlagsFromString('--opt');
  try {
    return work();
  } finally {
    setFlagsFromString('--no-opt');
  }
}
