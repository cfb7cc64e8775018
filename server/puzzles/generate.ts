import type { WordGraph } from '../words/graph.ts';
import { shuffled, type Random } from './chance.ts';
import { PUZZLE_LETTERS, puzzleOf, unfairness, type Puzzle, type PuzzleRules } from './puzzle.ts';

/** Sets of seven letters, end to end. As one string, thousands of them cost a process only their bytes. */
export type LetterSets = string;

/** What a game's puzzles are made from. */
export interface PuzzleSource {
  readonly graph: WordGraph;
  readonly seeds: LetterSets;
}

/** Seeds tried at random before all are gone through in turn. In a usual list, most seeds make a fair puzzle. */
const RANDOM_TRIES = 100;

export function countSets(sets: LetterSets): number {
  return sets.length / PUZZLE_LETTERS;
}

export function setAt(sets: LetterSets, index: number): string {
  return sets.slice(index * PUZZLE_LETTERS, (index + 1) * PUZZLE_LETTERS);
}

export function seedsOf(rules: PuzzleRules, graph: WordGraph): string[] {
  const seeds = new Set<string>();
  graph.forEachWord((word) => {
    const seed = rules.seedOf(word);
    if (seed !== undefined) seeds.add(seed);
  });
  return [...seeds];
}

export function fairPuzzlesOf(rules: PuzzleRules, seed: string, graph: WordGraph): Puzzle[] {
  return rules
    .lettersOf(seed)
    .map((letters) => puzzleOf(rules, letters, graph))
    .filter((puzzle) => unfairness(rules, puzzle) === 0);
}

/**
 * A fair puzzle that has not been played, if there is one. Failing that, the nearest to it, so that a short list can
 * still be played.
 */
export function randomPuzzle(
  rules: PuzzleRules,
  { graph, seeds }: PuzzleSource,
  random: Random,
  isPlayed: (letters: string) => boolean = () => false,
): Puzzle {
  const count = countSets(seeds);
  if (count === 0) throw new Error('A source of puzzles must have a seed');
  let best: { puzzle: Puzzle; faults: number } | undefined;
  for (let tries = 0; tries < RANDOM_TRIES + count; tries++) {
    const index = tries < RANDOM_TRIES ? Math.floor(random() * count) : tries - RANDOM_TRIES;
    for (const letters of shuffled(rules.lettersOf(setAt(seeds, index)), random)) {
      const puzzle = puzzleOf(rules, letters, graph);
      // A puzzle played before is still better than an unfair one.
      const faults = 2 * unfairness(rules, puzzle) + Number(isPlayed(letters));
      if (faults === 0) return puzzle;
      if (!best || faults < best.faults) best = { puzzle, faults };
    }
  }
  return best!.puzzle;
}
