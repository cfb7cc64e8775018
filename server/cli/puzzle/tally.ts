import type { PuzzleRules } from '../../puzzles/puzzle.ts';
import type { Round, Rounds } from './document.ts';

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
