import { dayOf } from './daily.ts';

/** A daily puzzle begun this many days late still counts, so that midnight does not catch anyone out. */
const GRACE_DAYS = 1;

/**
 * A daily puzzle that counts. It carries the streaks as they stood when it was played, so that they outlive the
 * deletion of older puzzles.
 */
export interface StreakDay {
  readonly date: string;
  readonly run: number;
  readonly longest: number;
}

export interface Streaks {
  readonly current: number;
  readonly longest: number;
}

export function isOnTime(date: string, today: string): boolean {
  return dayOf(today) - dayOf(date) <= GRACE_DAYS;
}

/** The length of the run that ends on each day played. */
function runsByDay(days: readonly StreakDay[]): Map<number, number> {
  const runs = new Map<number, number>();
  const inOrder = days.map(({ date, run }) => ({ day: dayOf(date), run })).sort((a, b) => a.day - b.day);
  for (const { day, run } of inOrder) runs.set(day, Math.max(run, (runs.get(day - 1) ?? 0) + 1));
  return runs;
}

/** A streak stays alive through today, until a whole day has been missed. A puzzle played early waits for its day. */
export function streaksOn(today: string, played: readonly StreakDay[]): Streaks {
  const days = played.filter(({ date }) => date <= today);
  const runs = runsByDay(days);
  const alive = [...runs].filter(([day]) => day >= dayOf(today) - 1).map(([, run]) => run);
  return {
    current: Math.max(0, ...alive),
    longest: Math.max(0, ...runs.values(), ...days.map(({ longest }) => longest)),
  };
}

/** What to keep with a daily puzzle that has just come to count. */
export function streakDay(date: string, earlier: readonly StreakDay[]): StreakDay {
  const days = [...earlier, { date, run: 1, longest: 1 }];
  return { date, run: runsByDay(days).get(dayOf(date)) ?? 1, longest: streaksOn(date, days).longest };
}
