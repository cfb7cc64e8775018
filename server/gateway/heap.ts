import { setFlagsFromString } from 'node:v8';
import { Collector, heldBytes } from '../garbage.ts';

const LOOK_EVERY_MS = 5000;
const COLLECT_AFTER_BYTES = 1024 * 1024;
/** The first frees the garbage, and the next two shrink the young generation and return the pages that were freed. */
const ROUNDS = 3;
/** Collecting stops everything for a moment, so it waits for a spell in which hardly anybody is typing. */
const QUIET_UTILISATION = 0.03;

/**
 * Left alone, V8 answers a rush of visitors by growing its young generation to 32 MB or more, which is three visitors'
 * processes, and may keep the rush's garbage for good. Ours is short-lived and small, so a small generation serves.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  const collector = new Collector(heldBytes, COLLECT_AFTER_BYTES);
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    if (performance.eventLoopUtilization(before).utilization < QUIET_UTILISATION) collector.collectIfGrown(ROUNDS);
    before = performance.eventLoopUtilization();
  }, LOOK_EVERY_MS).unref();
}
