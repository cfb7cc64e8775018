/** The puzzles that the build makes from the everyday words. */
import type { LetterSets, PuzzleSource } from '../../puzzles/generate.ts';
import type { PuzzleName } from '../../puzzles/puzzle.ts';
import { puzzlesFile } from '../../words/catalogue.ts';
import type { WordData } from '../../words/word-data.ts';

export interface BuiltPuzzles {
  readonly schedule: LetterSets;
  readonly seeds: LetterSets;
}

export function everydayPuzzles(name: PuzzleName, wordData: WordData): BuiltPuzzles & PuzzleSource {
  return { ...(wordData.json(puzzlesFile(name)) as BuiltPuzzles), graph: wordData.everyday };
}
