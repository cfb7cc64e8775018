/** `--words FILE`: a player's own list, for a game or a solver. Only a real terminal has one. */
import { seedsOf, type PuzzleSource } from '../../puzzles/generate.ts';
import type { PuzzleRules } from '../../puzzles/puzzle.ts';
import { buildGraph } from '../../words/graph-builder.ts';
import { MAX_LIST_BYTES, readEntries } from '../../words/list-file.ts';
import { UsageError } from '../commands/outcome.ts';
import type { Files } from '../shell/environment.ts';

/** A list is taken to be written With Capitals, and not to be one of names, when this many to one of its words are. */
const CAPITALISED_ODDS = 9;

/**
 * Leaves out names and abbreviations, which are known by a case that is not the list's own. The rest come back in
 * capitals, once each, in the list's order.
 */
export function withoutNames(entries: readonly string[]): string[] {
  const isLower = (word: string): boolean => word === word.toLowerCase();
  const isUpper = (word: string): boolean => word === word.toUpperCase();
  const lower = entries.filter(isLower).length;
  const upper = entries.filter(isUpper).length;
  const keepsCapitalised = entries.length - lower - upper > CAPITALISED_ODDS * (lower + upper);
  const words = entries.filter((word) => isLower(word) || (isUpper(word) ? upper >= lower : keepsCapitalised));
  return [...new Set(words.map((word) => word.toUpperCase()))];
}

export function readOwnList(path: string, files: Files): string[] {
  let bytes: Uint8Array;
  try {
    bytes = files.read(path, MAX_LIST_BYTES);
  } catch (cause) {
    throw new UsageError(cause instanceof Error ? cause.message : `Cannot read ${path}.`, { cause });
  }
  const reading = readEntries(bytes);
  if (!reading.ok) throw new UsageError(`Cannot use ${path} as a word list: ${reading.problem}.`);
  return withoutNames(reading.words);
}

const sources = new Map<string, PuzzleSource>();

/** Read once and then kept. Throws a `UsageError` if the file cannot make a puzzle. */
export function ownPuzzles(rules: PuzzleRules, path: string, files: Files): PuzzleSource {
  const key = `${rules.name} ${path}`;
  let source = sources.get(key);
  if (!source) {
    const graph = buildGraph(readOwnList(path, files).sort());
    source = { graph, seeds: seedsOf(rules, graph).join('') };
    const wanted = rules.name === 'bee' ? 'seven different letters' : 'seven letters';
    if (source.seeds === '') throw new UsageError(`${path} has no word of ${wanted} to build a puzzle around.`);
    sources.set(key, source);
  }
  return source;
}
