/** Spelling Bee. A puzzle's first letter is its centre. */
import { MIN_WORD_LETTERS, PUZZLE_LETTERS, sortLetters, spellable, type PuzzleRules } from './puzzle.ts';

export const PANGRAM_BONUS = 7;

function isPangram(word: string, letters: string): boolean {
  return [...letters].every((letter) => word.includes(letter));
}

export const BEE: PuzzleRules = {
  name: 'bee',
  minAnswers: 20,
  maxAnswers: 60,

  misfit(word, letters) {
    const centre = letters.charAt(0);
    const stranger = [...word].find((letter) => !letters.includes(letter));
    if (word.length < MIN_WORD_LETTERS) return { type: 'short' };
    if (stranger !== undefined) return { type: 'absent', letter: stranger };
    return word.includes(centre) ? undefined : { type: 'centre', letter: centre };
  },

  solve: (letters, graph) => spellable(letters, Infinity, graph).filter((word) => word.includes(letters.charAt(0))),

  points: (word, letters) =>
    (word.length === MIN_WORD_LETTERS ? 1 : word.length) + (isPangram(word, letters) ? PANGRAM_BONUS : 0),

  usesAll: isPangram,

  seedOf(word) {
    const distinct = new Set(word);
    return distinct.size === PUZZLE_LETTERS ? [...distinct].sort().join('') : undefined;
  },

  lettersOf: (seed) => [...seed].map((centre) => centre + seed.replace(centre, '')),

  standardOrder: (letters) => letters.charAt(0) + sortLetters(letters.slice(1)),
};

/** The ranks, with the percentage of the target that each takes. */
const LADDER = [
  ['Beginner', 0],
  ['Good Start', 2],
  ['Moving Up', 5],
  ['Good', 8],
  ['Solid', 15],
  ['Nice', 25],
  ['Great', 40],
  ['Amazing', 50],
  ['Genius', 70],
  ['Queen Bee', 100],
] as const;

export const TOP_LEVEL = LADDER.length - 1;

interface Rank {
  readonly name: string;
  /** 0 for Beginner. */
  readonly level: number;
  readonly points: number;
}

export function ranksFor(target: number): Rank[] {
  // Whole numbers until the division, so that an exact half is never rounded down.
  return LADDER.map(([name, percent], level) => ({ name, level, points: Math.floor((target * percent + 50) / 100) }));
}

/** Extras count towards every rank but the last: Queen Bee is for finding every answer. */
export function rankOf(score: number, target: number, complete: boolean): { rank: Rank; next: Rank | undefined } {
  const ranks = ranksFor(target);
  const reached = ranks.findLastIndex(({ level, points }) => level < TOP_LEVEL && points <= score);
  const level = complete ? TOP_LEVEL : score === 0 ? 0 : reached;
  return { rank: ranks[level]!, next: ranks.find((rank) => rank.level > level && rank.points > 0) };
}

export interface Hints {
  /** The lengths that occur, shortest first. */
  readonly lengths: readonly number[];
  /** For each first letter, the number of words of each of those lengths. */
  readonly grid: readonly { readonly letter: string; readonly counts: readonly number[] }[];
  readonly pairs: readonly { readonly start: string; readonly count: number }[];
}

/** Counts words by first letter and length, and by their first two letters. */
export function hintsFor(words: readonly string[]): Hints {
  const starts = (length: number): string[] => [...new Set(words.map((word) => word.slice(0, length)))].sort();
  const beginning = (start: string): string[] => words.filter((word) => word.startsWith(start));
  const lengths = [...new Set(words.map((word) => word.length))].sort((a, b) => a - b);
  return {
    lengths,
    grid: starts(1).map((letter) => ({
      letter,
      counts: lengths.map((length) => beginning(letter).filter((word) => word.length === length).length),
    })),
    pairs: starts(2).map((start) => ({ start, count: beginning(start).length })),
  };
}
