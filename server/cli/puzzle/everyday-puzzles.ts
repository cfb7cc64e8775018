/** The puzzles that the build makes from the everyday words. */
import { readFileSync } from 'node:fs';
import type { LetterSets, PuzzleSource } from '../../puzzles/generate.ts';
import type { GameName } from '../../puzzles/puzzle.ts';
import { builtPath } from '../../words/catalogue.ts';
import { loadEverydayGraph } from '../../words/everyday.ts';

export interface BuiltPuzzles {
  readonly schedule: LetterSets;
  readonly seeds: LetterSets;
}

const built = new Map<GameName, BuiltPuzzles & PuzzleSource>();

export function puzzlesPath(name: GameName): string {
  return builtPath(`${name}-puzzles.json`);
}

export function everydayPuzzles(name: GameName): BuiltPuzzles & PuzzleSource {
  let source = built.get(name);
  if (!source) {
    source = { ...(JSON.parse(readFileSync(puzzlesPath(name), 'utf8')) as BuiltPuzzles), graph: loadEverydayGraph() };
    built.set(name, source);
  }
  return source;
}
