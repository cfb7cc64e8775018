import { alphabetOf, ALPHABETS, languageIn, type Language } from './alphabet.ts';
import {
  CATALOGUE_FILE,
  DEFAULT_LIST,
  EVERYDAY_FILE,
  graphFile,
  hasWords,
  isNorthAmerican,
  NEWER_FILE,
  offensiveFile,
  POLITE_LANGUAGES,
  STUDY_MEANINGS_FILE,
  type WordList,
} from './catalogue.ts';
import { WordGraph } from './graph.ts';
import type { HouseRules } from './house.ts';
import { Judge } from './judge.ts';
import { briefly, type Meaning } from './meanings.ts';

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

/** The word lists, the everyday words and the meanings. A file is read when first needed, and then kept. */
export class WordData {
  readonly #source: WordSource;
  readonly #graphs = new Map<string, WordGraph>();
  readonly #parsed = new Map<string, unknown>();

  constructor(source: WordSource) {
    this.#source = source;
  }

  /** Every list, and an entry for each language that has none. */
  get all(): readonly WordList[] {
    return this.json(CATALOGUE_FILE) as WordList[];
  }

  /** In menu order: SOWPODS, TWL06, then the owner's. */
  get lists(): readonly WordList[] {
    return this.all.filter(({ byLanguage }) => !byLanguage);
  }

  /** At least one. The first is the one that choosing the language gives. */
  listsIn(language: Language): [WordList, ...WordList[]] {
    const own = this.all.filter((list) => alphabetOf(list).language === language);
    const [first = DEFAULT_LIST, ...rest] = own.some(hasWords) ? own.filter(hasWords) : own;
    return [first, ...rest];
  }

  /** Those that can be consulted at once. A page has only the lists that its visitor uses. */
  listsAtHand(language: Language = 'english'): WordList[] {
    return this.listsIn(language).filter((list) => hasWords(list) && this.#source.isAtHand(graphFile(list.id)));
  }

  /** The words that most people know, with their inflections: all in TWL06, and none a name, a slur or an obscenity. */
  get everyday(): WordGraph {
    return this.#graphIn(EVERYDAY_FILE);
  }

  /** Words in ordinary use today that SOWPODS or TWL06 lacks, none offensive. It does not say that any list has them. */
  get newer(): WordGraph {
    return this.#graphIn(NEWER_FILE);
  }

  /** The slurs and obscenities of a language, which nothing should volunteer. Absent where they are not known. */
  offensive(language: Language): WordGraph | undefined {
    return POLITE_LANGUAGES.some((each) => each === language) ? this.#graphIn(offensiveFile(language)) : undefined;
  }

  /** Whether it is a list with words in it. */
  isInstalled(id: string): boolean {
    return this.all.some((list) => list.id === id && hasWords(list));
  }

  /** The list with this id or name, in any case. */
  find(idOrName: string): WordList | undefined {
    const wanted = idOrName.trim().toLowerCase();
    return this.all.find((list) => list.id === wanted || list.name.toLowerCase() === wanted);
  }

  /**
   * The list of this name, if it is in the letters of `language`. Most tournament records name one that is not ours to
   * ship, and get the nearest that is.
   */
  nearest(name: string, language?: Language): WordList {
    const named = this.find(name);
    if (named && (!language || alphabetOf(named).letters === ALPHABETS[language].letters)) return named;
    const wanted = language ?? languageIn(name) ?? 'english';
    return (wanted === 'english' && isNorthAmerican(name) && this.find('twl06')) || this.listsIn(wanted)[0];
  }

  judge(list: WordList, house: HouseRules = {}): Judge {
    return new Judge(list, house, (word) => this.has(list.id, word));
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
    const file = this.#fileOf(id);
    return this.#graphs.get(file)?.has(word) ?? this.#source.lookUp?.(file, word) ?? this.graph(id).has(word);
  }

  /** What a word in any case means, the commonest use first. Absent where there are no definitions at all. */
  define(word: string): Meaning[] | undefined {
    return this.#source.define?.(word);
  }

  /** An upper-case word's commonest sense. A page knows it only for the words that practice teaches. */
  gloss(word: string): string | undefined {
    const meanings = this.define(word);
    if (meanings) return meanings.length > 0 ? briefly(word, meanings) : undefined;
    const isAtHand = this.#source.isAtHand(STUDY_MEANINGS_FILE);
    return isAtHand ? (this.json(STUDY_MEANINGS_FILE) as Record<string, string>)[word] : undefined;
  }

  json(file: string): unknown {
    if (!this.#parsed.has(file)) this.#parsed.set(file, JSON.parse(new TextDecoder().decode(this.#source.read(file))));
    return this.#parsed.get(file);
  }

  #fileOf(id: string): string {
    if (!this.isInstalled(id)) throw new Error(`There is no word list ${JSON.stringify(id)}`);
    return graphFile(id);
  }

  #graphIn(file: string): WordGraph {
    const graph = this.#graphs.get(file) ?? WordGraph.fromBytes(this.#source.read(file));
    this.#graphs.set(file, graph);
    return graph;
  }
}
