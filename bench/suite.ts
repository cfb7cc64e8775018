export interface Figure {
  readonly name: string;
  readonly value: number;
  /** Such as `ms`; `×` for a ratio; empty for a count. */
  readonly unit: string;
  /** The target, where there is one. */
  readonly atMost?: number | undefined;
  readonly atLeast?: number;
}

export type Report = (figure: Figure) => void;

/** What a file in this folder exports, to be named in main.ts. */
export interface Suite {
  readonly run: (report: Report) => Promise<void> | void;
}

export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? Number.NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

export async function timeMs(action: () => unknown): Promise<number> {
  const startMs = performance.now();
  await action();
  return performance.now() - startMs;
}

/** The same fractions from 0 to 1 in every run. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, each) => sum + each, 0) / samples.length;
}

/** The processor time that an action takes. */
export function cpuMs(action: () => unknown): number {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
