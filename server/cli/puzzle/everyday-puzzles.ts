/** The puzzles that the build makes from the everyday words. */
import { readFileSync } from 'node:fs';
import type { LetterSets, PuzzleSource } from '../../puzzles/generate.ts';
import type { PuzzleName } from '../../puzzles/puzzle.ts';
import { builtPath, loadEverydayGraph } from '../../words/catalogue.ts';

export interface BuiltPuzzles {
  readonly schedule: LetterSets;
  readonly seeds: LetterSets;
}

const built = new Map<PuzzleName, BuiltPuzzles & PuzzleSource>();

export function puzzlesPath(name: PuzzleName): string {
  return builtPath(`${name}-puzzles.json`);
}

export function everydayPuzzles(name: PuzzleName): BuiltPuzzles & PuzzleSource {
  let source = built.get(name);
  if (!source) {
    source = { ...(JSON.parse(readFileSync(puzzlesPath(name), 'utf8')) as BuiltPuzzles), graph: loadEverydayGraph() };
    built.set(name, source);
  }
  return source;
}
