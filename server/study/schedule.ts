/** When a card is next due, by FSRS with its published weights, aiming at nine in ten remembered. */
import { FSRSAlgorithm, Rating } from 'ts-fsrs';
import type { Memory } from './progress.ts';

export type Result = 'wrong' | 'hinted' | 'right';

export interface Moment {
  readonly atMs: number;
  /** Days since 1970 on the learner's own calendar, so that a card is due all day and not from the hour of its answer. */
  readonly day: number;
}

const GRADES = { wrong: Rating.Again, hinted: Rating.Hard, right: Rating.Good } as const;
/** A word that has not been seen for a year is worth a look, however well it was known. */
const MAX_INTERVAL_DAYS = 365;

const algorithm = new FSRSAlgorithm({ maximum_interval: MAX_INTERVAL_DAYS });

/** Any more digits would only be stored. */
function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** A wrong answer leaves the card due, until a right one puts it off by a day or more. */
export function afterAnswer(before: Memory | undefined, result: Result, { atMs, day }: Moment): Memory {
  const elapsedDays = before ? Math.max(0, day - before.day) : 0;
  const { stability, difficulty } = algorithm.next_state(before ?? null, elapsedDays, GRADES[result]);
  return {
    stability: rounded(stability),
    difficulty: rounded(difficulty),
    // Of two memories the later is kept, and a device's clock may be behind.
    atMs: Math.max(atMs, (before?.atMs ?? 0) + 1),
    day,
    dueDay: result === 'wrong' ? day : day + algorithm.next_interval(stability, elapsedDays),
  };
}
