/** The stock of puzzles that the build makes from the everyday words. */
import { readFileSync } from 'node:fs';
import type { LetterSets, Stock } from '../../puzzles/generate.ts';
import type { GameName } from '../../puzzles/puzzle.ts';
import { builtPath } from '../../words/catalogue.ts';
import { loadEverydayGraph } from '../../words/everyday.ts';

export interface BuiltStock {
  readonly schedule: LetterSets;
  readonly seeds: LetterSets;
}

const built = new Map<GameName, BuiltStock & Stock>();

export function stockPath(name: GameName): string {
  return builtPath(`${name}.stock`);
}

export function everydayStock(name: GameName): BuiltStock & Stock {
  let stock = built.get(name);
  if (!stock) {
    stock = { ...(JSON.parse(readFileSync(stockPath(name), 'utf8')) as BuiltStock), graph: loadEverydayGraph() };
    built.set(name, stock);
  }
  return stock;
}
