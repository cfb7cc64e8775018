import {
  CATALOGUE_FILE,
  DEFAULT_LIST,
  EVERYDAY_FILE,
  graphFile,
  NEWER_FILE,
  OFFENSIVE_FILE,
  type WordList,
} from './catalogue.ts';
import { GRAPH_FORMAT, HEADER_CELLS, WordGraph } from './graph.ts';
import type { Meaning } from './meanings.ts';

/** Where the built files are: on the disk, or downloaded by a page. */
export interface WordSource {
  /** Throws if the file is not at hand. */
  read(file: string): Uint8Array;
  isAtHand(file: string): boolean;
  /** Resolves once the file is at hand. */
  fetch(file: string): Promise<void>;
  /** Looks a word up without loading its graph. No answer means that the graph must be loaded. */
  lookUp?(file: string, word: string): boolean | undefined;
  define?(word: string): Meaning[];
}

/** NWL, OWL, OTCWL, TWL, OSPD and the schools' NSWL, in any edition. */
const NORTH_AMERICAN = /^\s*(ns?wl|o?t?c?wl|ospd)/i;

const NO_WORDS = new WordGraph(Uint32Array.of(0, GRAPH_FORMAT, HEADER_CELLS, 0));

/** The word lists, the everyday words and the meanings. A file is read when first needed, and then kept. */
export class WordData {
  readonly #source: WordSource;
  readonly #graphs = new Map<string, WordGraph>();
  readonly #parsed = new Map<string, unknown>();

  constructor(source: WordSource) {
    this.#source = source;
  }

  /** In menu order: SOWPODS, TWL06, then the owner's. */
  get lists(): readonly WordList[] {
    return this.json(CATALOGUE_FILE) as WordList[];
  }

  /** Those that can be consulted at once. A page has only the lists that its visitor uses. */
  get listsAtHand(): readonly WordList[] {
    return this.lists.filter(({ id }) => this.#source.isAtHand(graphFile(id)));
  }

  /** The words that most people know, with their inflections: all in TWL06, and none a name, a slur or an obscenity. */
  get everyday(): WordGraph {
    return this.#graphIn(EVERYDAY_FILE);
  }

  /** Words in ordinary use today that SOWPODS or TWL06 lacks, none offensive. It does not say that any list has them. */
  get newer(): WordGraph {
    return this.#graphIfAtHand(NEWER_FILE);
  }

  /** The slurs and obscenities in SOWPODS and TWL06, which nothing should volunteer. */
  get offensive(): WordGraph {
    return this.#graphIfAtHand(OFFENSIVE_FILE);
  }

  isInstalled(id: string): boolean {
    return this.lists.some((list) => list.id === id);
  }

  /** The list with this id or name, in any case. */
  find(idOrName: string): WordList | undefined {
    const wanted = idOrName.trim().toLowerCase();
    return this.lists.find((list) => list.id === wanted || list.name.toLowerCase() === wanted);
  }

  /** The list of this name. Most tournament records name one that is not ours to ship, and get the nearest that is. */
  nearest(name: string): WordList {
    return this.find(name) ?? this.find(NORTH_AMERICAN.test(name) ? 'twl06' : DEFAULT_LIST.id) ?? DEFAULT_LIST;
  }

  nameOf(id: string): string {
    return this.find(id)?.name ?? id.toUpperCase();
  }

  /** Resolves once a list can be consulted. */
  async prepare(id: string): Promise<void> {
    if (this.isInstalled(id)) await this.#source.fetch(graphFile(id));
  }

  graph(id: string): WordGraph {
    return this.#graphIn(this.#fileOf(id));
  }

  /** Whether a list holds an upper-case word. */
  has(id: string, word: string): boolean {
    return this.#source.lookUp?.(this.#fileOf(id), word) ?? this.graph(id).has(word);
  }

  /** What a word in any case means, the commonest use first. Absent where there are no definitions at all. */
  define(word: string): Meaning[] | undefined {
    return this.#source.define?.(word);
  }

  json(file: string): unknown {
    if (!this.#parsed.has(file)) this.#parsed.set(file, JSON.parse(new TextDecoder().decode(this.#source.read(file))));
    return this.#parsed.get(file);
  }

  #fileOf(id: string): string {
    if (!this.isInstalled(id)) throw new Error(`There is no word list ${JSON.stringify(id)}`);
    return graphFile(id);
  }

  /** A device that has been offline since an older release lacks the file, and must work without it. */
  #graphIfAtHand(file: string): WordGraph {
    return this.#source.isAtHand(file) ? this.#graphIn(file) : NO_WORDS;
  }

  #graphIn(file: string): WordGraph {
    const graph = this.#graphs.get(file) ?? WordGraph.fromBytes(this.#source.read(file));
    this.#graphs.set(file, graph);
    return graph;
  }
}
