/** Streaks and bests, worked out from the facts in each saved puzzle's summary. */
import * as v from 'valibot';
import type { PuzzleRules } from '../../puzzles/puzzle.ts';
import { streaksOn, type StreakDay, type Streaks } from '../../puzzles/streaks.ts';
import type { Services } from '../../services/contract.ts';
import { FORMAT_VERSION, roundNumber, STREAK_DAY, tallyOf, totalScore, type Rounds } from './document.ts';

/** Kept short: a listing must hold many years of them. */
const FACTS = v.object({
  version: v.literal(FORMAT_VERSION),
  score: v.number(),
  found: v.number(),
  answers: v.number(),
  /** Only against the clock. */
  rounds: v.optional(v.number()),
  day: v.optional(STREAK_DAY),
});

export type Facts = v.InferOutput<typeof FACTS>;

/** By document id. */
export type Records = ReadonlyMap<string, Facts>;

export interface Bests extends Streaks {
  readonly played: number;
  readonly completed: number;
  readonly score: number;
  readonly mostWords: number;
  readonly timedScore: number;
  readonly timedRounds: number;
}

/** Nothing for a puzzle from a player's own list, whose scores compare with no other. */
export function factsOf(rules: PuzzleRules, played: Rounds): Facts | undefined {
  if (played.ownList) return undefined;
  return {
    version: FORMAT_VERSION,
    score: totalScore(played),
    found: tallyOf(rules, played.round).found.length,
    answers: played.round.answers.length,
    ...(played.timed && { rounds: roundNumber(played) }),
    ...(played.streakDay && { day: played.streakDay }),
  };
}

export async function loadRecords({ name }: PuzzleRules, services: Services): Promise<Records> {
  const records = new Map<string, Facts>();
  for (const { id, facts } of await services.call('saves.list', { kind: name })) {
    if (v.is(FACTS, facts)) records.set(id, facts);
  }
  return records;
}

export function streakDays(records: Records): StreakDay[] {
  return [...records.values()].flatMap(({ day }) => day ?? []);
}

export function bestsOf(records: Records, today: string): Bests {
  const all = [...records.values()];
  const untimed = all.filter(({ rounds }) => rounds === undefined);
  const timed = all.filter(({ rounds }) => rounds !== undefined);
  return {
    ...streaksOn(today, streakDays(records)),
    played: all.length,
    completed: untimed.filter(({ found, answers }) => found === answers).length,
    score: Math.max(0, ...untimed.map(({ score }) => score)),
    mostWords: Math.max(0, ...untimed.map(({ found }) => found)),
    timedScore: Math.max(0, ...timed.map(({ score }) => score)),
    timedRounds: Math.max(0, ...timed.map(({ rounds = 0 }) => rounds)),
  };
}
