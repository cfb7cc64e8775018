import { readFileSync } from 'node:fs';
import { packagePath } from '../paths.ts';
import { WordGraph } from './graph.ts';

export interface WordList {
  /** What flags, saved games and file names call it: `sowpods`. */
  id: string;
  /** What a sentence calls it: `SOWPODS`. */
  name: string;
  /** What a menu calls it: `EU/World (SOWPODS)`. */
  label: string;
  wordCount: number;
}

export const DEFAULT_LIST: WordList = {
  id: 'sowpods',
  name: 'SOWPODS',
  label: 'EU/World (SOWPODS)',
  wordCount: 267_751,
};

export const CATALOGUE_FILE = 'catalogue.json';
/** Not `.graph`, which an owner's list called "everyday" would take. */
export const EVERYDAY_FILE = 'everyday.words';

let lists: readonly WordList[] | undefined;
let everyday: WordGraph | undefined;
const graphs = new Map<string, WordGraph>();

/** Where the build puts word data. */
export function builtPath(...parts: string[]): string {
  return packagePath('wordlists', 'built', ...parts);
}

export function graphFile(id: string): string {
  return `${id}.graph`;
}

/** Every built list, in menu order: SOWPODS, TWL06, then the owner's. */
export function wordLists(): readonly WordList[] {
  lists ??= JSON.parse(readBuilt(CATALOGUE_FILE).toString()) as WordList[];
  return lists;
}

export function isInstalled(id: string): boolean {
  return wordLists().some((list) => list.id === id);
}

/** The list with this id or name, in any case. */
export function findWordList(idOrName: string): WordList | undefined {
  const wanted = idOrName.trim().toLowerCase();
  return wordLists().find((list) => list.id === wanted || list.name.toLowerCase() === wanted);
}

/** NWL, OWL, OTCWL, TWL, OSPD and the schools' NSWL, in any edition. */
const NORTH_AMERICAN = /^\s*(ns?wl|o?t?c?wl|ospd)/i;

/** The list of this name. Most tournament records name one that is not ours to ship, and get the nearest that is. */
export function nearestWordList(name: string): WordList {
  return findWordList(name) ?? findWordList(NORTH_AMERICAN.test(name) ? 'twl06' : DEFAULT_LIST.id) ?? DEFAULT_LIST;
}

/** A list's words, read once and then kept. The id must be one of `wordLists()`. */
export function loadGraph(id: string): WordGraph {
  let graph = graphs.get(id);
  if (!graph) {
    if (!isInstalled(id)) throw new Error(`There is no word list ${JSON.stringify(id)}`);
    graph = WordGraph.fromBytes(readBuilt(graphFile(id)));
    graphs.set(id, graph);
  }
  return graph;
}

export function readBuilt(file: string): Buffer {
  try {
    return readFileSync(builtPath(file));
  } catch (cause) {
    throw new Error(`Cannot read ${builtPath(file)}. Run "npm run build".`, { cause });
  }
}

/**
 * The words that most people know, with their inflections: all in TWL06, and none a name, a slur or an obscenity. Read
 * once and then kept.
 */
export function loadEverydayGraph(): WordGraph {
  return (everyday ??= WordGraph.fromBytes(readBuilt(EVERYDAY_FILE)));
}
