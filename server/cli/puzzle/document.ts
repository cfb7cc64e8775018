/**
 * What a puzzle stores, and how it stands. It keeps its answers and each word's points, so no later change to the word
 * data or the scoring can alter one that has been begun.
 */
import * as v from 'valibot';
import type { Puzzle, PuzzleRules } from '../../puzzles/puzzle.ts';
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

/** Words found on two devices are put together, so long as both are still in the round that they shared. */
export function mergePuzzles(
  theirs: readonly PuzzleEvent[],
  ours: readonly PuzzleEvent[],
  common: number,
): PuzzleEvent[] | undefined {
  const rounds = foldPuzzle(undefined, theirs);
  if (!rounds || [...theirs.slice(common), ...ours].some(({ type }) => type === 'round')) return undefined;
  const { round, streakDay } = rounds;
  const isThere = { streak: streakDay !== undefined, reveal: round.revealed, clock: round.endsAtMs !== undefined };
  return ours.filter((event) => {
    if (event.type === 'word') return !wordsOf(round).includes(event.word);
    return event.type !== 'puzzle' && event.type !== 'round' && !isThere[event.type];
  });
}

/** How a round stands. Words are in the order found, and the missed ones in alphabetical order. */
export interface Tally {
  readonly found: readonly string[];
  readonly extras: readonly string[];
  readonly missed: readonly string[];
  /** With the extras' points, so it may pass the target. */
  readonly score: number;
  readonly extraScore: number;
  readonly target: number;
  /** Pangrams, or seven-letter words. */
  readonly fullWords: number;
}

export type Phase = 'ready' | 'playing' | 'over';

export function wordsOf({ finds }: Round): string[] {
  return finds.map(({ word }) => word);
}

function pointsOf(finds: Round['finds']): number {
  return finds.reduce((sum, { points }) => sum + points, 0);
}

export function tallyOf(rules: PuzzleRules, round: Round): Tally {
  const words = wordsOf(round);
  const extras = round.finds.filter(({ word }) => !round.answers.includes(word));
  return {
    found: words.filter((word) => round.answers.includes(word)),
    extras: extras.map(({ word }) => word),
    missed: round.answers.filter((word) => !words.includes(word)),
    score: pointsOf(round.finds),
    extraScore: pointsOf(extras),
    target: round.target,
    fullWords: words.filter((word) => rules.usesAll(word, round.letters)).length,
  };
}

export function totalScore({ round, earlierRounds }: Rounds): number {
  return pointsOf([...earlierRounds, round].flatMap(({ finds }) => finds));
}

export function roundNumber({ earlierRounds }: Rounds): number {
  return earlierRounds.length + 1;
}

/** The clock is a moment, not a count, so a reload neither stops nor resets it. */
export function phaseOf({ round, timed }: Rounds, nowMs: number): Phase {
  const words = wordsOf(round);
  if (round.revealed || round.answers.every((answer) => words.includes(answer))) return 'over';
  if (round.endsAtMs === undefined) return timed ? 'ready' : 'playing';
  return nowMs < round.endsAtMs ? 'playing' : 'over';
}
