/**
 * What a puzzle stores. It keeps its answers and each word's points, so no later change to the word data or the
 * scoring can alter one that has been begun.
 */
import * as v from 'valibot';
import type { Puzzle } from '../../puzzles/puzzle.ts';
import type { StreakDay } from '../../puzzles/streaks.ts';
import type { Document } from '../shell/document.ts';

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
export interface Rounds {
  readonly date: string | undefined;
  readonly timed: boolean;
  readonly ownList: boolean;
  readonly round: Round;
  readonly earlierRounds: readonly Round[];
  readonly streakDay: StreakDay | undefined;
}

/** One that has only been looked at is not stored yet: its first events wait in the place until it is played. */
export type PuzzleDocument = Document<PuzzleEvent, Rounds>;

function applyEvent(before: Rounds, event: PuzzleEvent): Rounds {
  const { round } = before;
  switch (event.type) {
    case 'puzzle':
      return before;
    case 'round':
      return { ...before, round: newRound(event), earlierRounds: [...before.earlierRounds, round] };
    case 'clock':
      return { ...before, round: { ...round, endsAtMs: event.endsAtMs } };
    case 'word':
      return { ...before, round: { ...round, finds: [...round.finds, event] } };
    case 'streak':
      return { ...before, streakDay: event.day };
    case 'reveal':
      return { ...before, round: { ...round, revealed: true } };
  }
}

function newRound({ letters, answers, target }: Extract<PuzzleEvent, { type: 'round' }>): Round {
  return { letters, answers, target, finds: [], revealed: false };
}

export function foldPuzzle(before: Rounds | undefined, events: readonly PuzzleEvent[]): Rounds | undefined {
  if (before) return events.reduce(applyEvent, before);
  const [header, first, ...rest] = events;
  if (header?.type !== 'puzzle' || first?.type !== 'round') return undefined;
  const { date, timed, ownList } = header;
  return foldPuzzle({ date, timed, ownList, round: newRound(first), earlierRounds: [], streakDay: undefined }, rest);
}
