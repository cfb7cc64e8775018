/** Clients that keep a person's pace. */
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Visitor } from '../server/gateway/testing/visitor.ts';
import { packagePath } from '../server/paths.ts';
import { BEE } from '../server/puzzles/bee.ts';
import { installed } from '../server/words/installed.ts';
import { echoMs } from './served.ts';

/** From the least to the greatest, evenly. */
export type Span = readonly [number, number];

export const KEY_GAP_MS: Span = [100, 300];
/** A solver enters a word this often, typing included. */
export const WORD_GAP_MS: Span = [3000, 13_000];
export const TURN_GAP_MS: Span = [20_000, 40_000];
export const BEE_LETTERS = 'ODGHNTU';

export function within([least, greatest]: Span, random: () => number): number {
  return least + random() * (greatest - least);
}

/** Acts every `gapMs` for a while. The first time falls anywhere in a gap, so that a crowd is not in step. */
export async function every(
  gapMs: Span,
  forMs: number,
  random: () => number,
  act: (count: number) => Promise<unknown>,
): Promise<void> {
  const untilMs = performance.now() + forMs;
  let dueMs = performance.now() + random() * within(gapMs, random);
  for (let count = 0; Math.max(dueMs, performance.now()) < untilMs; count++) {
    await pause(Math.max(0, dueMs - performance.now()));
    await act(count);
    dueMs += within(gapMs, random);
  }
  await pause(Math.max(0, untilMs - performance.now()));
}

/** Types a line but for its Enter, each key once the last has been echoed. A space has no echo to wait for. */
export async function typeLine(visitor: Visitor, line: string, random: () => number, echoes: number[]): Promise<void> {
  for (const key of line) {
    if (key === ' ') visitor.type(key);
    else echoes.push(await echoMs(visitor, key));
    await pause(within(KEY_GAP_MS, random));
  }
}

/** Makes `count` of something, a few at a time. */
export async function gather<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  let begun = 0;
  async function makeMore(): Promise<void> {
    while (begun < count) made.push(await make(begun++));
  }
  await Promise.all(Array.from({ length: 12 }, makeMore));
  return made;
}

export function beeAnswers(): string[] {
  return [...BEE.solve(BEE_LETTERS, installed.everyday)];
}

/** A whole game, as its scorekeeper would type it. */
export function typedTurns(): string[] {
  const record = readFileSync(packagePath('server/cli/game/fixtures/whole-game.gcg'), 'utf8');
  return [...record.matchAll(/^>\w+: \S+ (\w+ [A-Za-z.]+|-) \+/gm)].map(([, move = '']) =>
    move === '-' ? '/pass' : move.replaceAll(/[a-z]/g, '$&*'),
  );
}
