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
