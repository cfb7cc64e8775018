import { readFileSync } from 'node:fs';
import { builtPath } from './catalogue.ts';
import { WordGraph } from './graph.ts';

/** Not `.graph`, which an owner's list called "everyday" would take. */
export const EVERYDAY_FILE = 'everyday.words';

let graph: WordGraph | undefined;

/**
 * The words that most people know, with their inflections: all in TWL06, and none a name, a slur or an obscenity. Read
 * once and then kept.
 */
export function loadEverydayGraph(): WordGraph {
  graph ??= WordGraph.fromBytes(readFileSync(builtPath(EVERYDAY_FILE)));
  return graph;
}
