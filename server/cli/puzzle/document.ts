/**
 * What a puzzle stores. It keeps its answers and each word's points, so no later change to the word data or the
 * scoring can alter one that has been begun.
 */
import * as v from 'valibot';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { StreakDay } from '../../puzzles/streaks.ts';
import { ServiceFailure } from '../../services/failure.ts';

export const FORMAT_VERSION = 1;

export const STREAK_DAY = v.object({ date: v.string(), run: v.number(), longest: v.number() });

export const PUZZLE_EVENT = v.variant('type', [
  v.object({
    type: v.literal('puzzle'),
    version: v.literal(FORMAT_VERSION),
    /** Only a daily puzzle has one. */
    date: v.optional(v.string()),
    timed: v.boolean(),
    /** Made from `--words`. */
    ownList: v.boolean(),
  }),
  v.object({ type: v.literal('round'), letters: v.string(), answers: v.array(v.string()), target: v.number() }),
  v.object({ type: v.literal('clock'), endsAtMs: v.number() }),
  v.object({ type: v.literal('word'), word: v.string(), points: v.number() }),
  v.object({ type: v.literal('streak'), day: STREAK_DAY }),
  v.object({ type: v.literal('reveal') }),
]);

export type PuzzleEvent = v.InferOutput<typeof PUZZLE_EVENT>;

export interface Round extends Puzzle {
  readonly target: number;
  /** Answers and extras, in the order found. */
  readonly finds: readonly { readonly word: string; readonly points: number }[];
  readonly endsAtMs?: number | undefined;
  readonly revealed: boolean;
}

/** One puzzle or, against the clock, a run of them. */
export interface Sitting {
  readonly id: string;
  readonly date: string | undefined;
  readonly timed: boolean;
  readonly ownList: boolean;
  readonly round: Round;
  readonly earlierRounds: readonly Round[];
  readonly streakDay: StreakDay | undefined;
  readonly storedEvents: number;
  /** A puzzle that has only been looked at is no document yet: these wait in the place until it is played. */
  readonly unstored: readonly PuzzleEvent[];
}

function applyEvent(sitting: Sitting, event: PuzzleEvent): Sitting {
  const { round } = sitting;
  switch (event.type) {
    case 'puzzle':
      return sitting;
    case 'round':
      return { ...sitting, round: newRound(event), earlierRounds: [...sitting.earlierRounds, round] };
    case 'clock':
      return { ...sitting, round: { ...round, endsAtMs: event.endsAtMs } };
    case 'word':
      return { ...sitting, round: { ...round, finds: [...round.finds, event] } };
    case 'streak':
      return { ...sitting, streakDay: event.day };
    case 'reveal':
      return { ...sitting, round: { ...round, revealed: true } };
  }
}

function newRound({ letters, answers, target }: Extract<PuzzleEvent, { type: 'round' }>): Round {
  return { letters, answers, target, finds: [], revealed: false };
}

export function readSitting(id: string, stored: readonly unknown[], unstored: readonly PuzzleEvent[] = []): Sitting {
  const parsed = v.safeParse(v.array(PUZZLE_EVENT), [...stored, ...unstored]);
  const [header, first, ...rest] = parsed.success ? parsed.output : [];
  if (header?.type !== 'puzzle' || first?.type !== 'round') {
    throw new ServiceFailure('refused', 'That puzzle was saved by a newer version of ScorePAD.');
  }
  return rest.reduce(applyEvent, {
    id,
    date: header.date,
    timed: header.timed,
    ownList: header.ownList,
    round: newRound(first),
    earlierRounds: [],
    streakDay: undefined,
    storedEvents: stored.length,
    unstored,
  });
}

/** The sitting as it will be once these events, and any that were waiting, are stored. */
export function extended(before: Sitting, events: readonly PuzzleEvent[]): Sitting {
  const storedEvents = before.storedEvents + before.unstored.length + events.length;
  return { ...events.reduce(applyEvent, before), storedEvents, unstored: [] };
}
