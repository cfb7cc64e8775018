/** Racks in the order of their chance of being drawn from a full bag, leaving the blanks aside. */
import { sortTiles } from '../scrabble/rack.ts';
import type { TileSet } from '../scrabble/tiles.ts';
import { alphabetOf } from '../words/alphabet.ts';
import { lowestBit, type GraphNode, type WordGraph } from '../words/graph.ts';

/** How many different handfuls of the set's tiles spell these letters. */
export function waysToDraw(letters: string, tiles: TileSet): number {
  const alphabet = alphabetOf(tiles).letters;
  const drawn: Record<string, number> = {};
  return [...letters].reduce((ways, letter) => {
    const before = drawn[letter] ?? 0;
    drawn[letter] = before + 1;
    return (ways * Math.max(0, (tiles.counts[alphabet.indexOf(letter)] ?? 0) - before)) / (before + 1);
  }, 1);
}

/** By a number of tiles, the most ways that any letters have. */
function mostWays({ counts }: TileSet, length: number): number[] {
  const factors = counts.flatMap((count) => Array.from({ length: count }, (_, at) => (count - at) / (at + 1)));
  const most = [1];
  for (const factor of factors.sort((a, b) => b - a).slice(0, length)) most.push(most.at(-1)! * factor);
  return most;
}

/** The tiles of each word with at least `least` ways and fewer than `limit`, the likeliest first. */
function band(graph: WordGraph, tiles: TileSet, length: number, least: number, limit: number): string[] {
  const most = mostWays(tiles, length);
  const drawn = tiles.counts.map(() => 0);
  const found = new Map<string, number>();
  const descend = (node: GraphNode, word: string, ways: number): void => {
    if (word.length === length) {
      if (graph.isWord(node) && ways < limit) found.set(sortTiles(word), ways);
      return;
    }
    for (let next = graph.letters(node); next !== 0; next &= next - 1) {
      const letter = lowestBit(next);
      const further = (ways * (tiles.counts[letter]! - drawn[letter]!)) / ++drawn[letter]!;
      if (further * most[length - word.length - 1]! >= least)
        descend(graph.child(node, letter), word + graph.alphabet.letters[letter], further);
      drawn[letter]!--;
    }
  };
  descend(graph.root, '', 1);
  return [...found].sort(([a, aWays], [b, bWays]) => bWays - aWays || (a < b ? -1 : 1)).map(([rack]) => rack);
}

/**
 * The racks that make a word of this length, each in alphabetical order. They are found a band at a time, so a learner
 * who is near the top never waits for a walk of the whole list.
 */
export function* likeliestRacks(graph: WordGraph, tiles: TileSet, length: number): Generator<string> {
  const top = 2 ** Math.ceil(Math.log2(mostWays(tiles, length).at(-1)!) + 0.01);
  // Ways are whole numbers. Half of one keeps a rounded bound from losing a rack at a band's edge.
  for (let limit = top; limit > 1; limit /= 2) yield* band(graph, tiles, length, limit / 2 - 0.5, limit - 0.5);
}
