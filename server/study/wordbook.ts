import { standardTiles, type TileSet } from '../scrabble/tiles.ts';
import type { Alphabet } from '../words/alphabet.ts';
import { NEWER_TWOS, type WordList } from '../words/catalogue.ts';
import type { WordGraph } from '../words/graph.ts';
import type { HouseRules } from '../words/house.ts';
import { findMatches, findWholeAnagrams, wordsIn } from '../words/search.ts';
import type { WordData } from '../words/word-data.ts';

/** The offensive words are known only among real ones, and a made-up one can read as badly. Model-labelled. */
const RUDE_LOOKING =
  /F[UV][CKQX]|FC?K$|C[UV]?NT|KUNT|NIG|NGR|NEGR|KKK|SH[IY]?T|[CK]O[CK]$|KOCK|DI[CKQX]|[CK]U[MK]|JI[SZ]|FA[GP]|TWA?T|PAKI|WTF|NAZI|AZZ|PUT[AEO]/;

/** A word list as one learner is taught it: with their house words, and nothing offensive. */
export class Wordbook {
  readonly list: WordList;
  readonly graph: WordGraph;
  readonly #house: HouseRules;
  readonly #wordData: WordData;
  readonly #byLength: (readonly string[])[] = [];

  /** The list must have words. */
  constructor(list: WordList, house: HouseRules | undefined, wordData: WordData) {
    this.list = list;
    this.graph = wordData.graph(list.id);
    this.#house = house ?? {};
    this.#wordData = wordData;
  }

  get alphabet(): Alphabet {
    return this.graph.alphabet;
  }

  get tiles(): TileSet {
    return standardTiles(this.alphabet.language);
  }

  /** Whether it is taken as an answer. */
  accepts(word: string): boolean {
    return this.graph.has(word) || this.#house.allowed?.includes(word) === true;
  }

  /** Whether it is shown as a word to learn. */
  teaches(word: string): boolean {
    return this.graph.has(word) && !this.#house.banned?.includes(word) && !this.#isOffensive(word);
  }

  /** Whether it may be shown as no word. */
  denies(word: string): boolean {
    return !this.accepts(word) && !this.#isOffensive(word) && !RUDE_LOOKING.test(word);
  }

  /** A word that later lists have taken in is no fair trap. */
  isFairPhony(word: string): boolean {
    const isNewer = this.#isEnglish && (NEWER_TWOS.includes(word) || this.#wordData.newer.has(word));
    return !isNewer && this.denies(word);
  }

  isEveryday(word: string): boolean {
    return this.#isEnglish && this.#wordData.everyday.has(word);
  }

  /** For the short words, of which there are few. */
  wordsOfLength(length: number): readonly string[] {
    return (this.#byLength[length] ??= findMatches(this.graph, '?'.repeat(length))
      .groups.flatMap(wordsIn)
      .filter((word) => this.teaches(word)));
  }

  /** Everyday words first. */
  anagramsOf(tiles: string): string[] {
    return findWholeAnagrams(this.graph, tiles)
      .filter((word) => this.teaches(word))
      .toSorted((a, b) => Number(this.isEveryday(b)) - Number(this.isEveryday(a)));
  }

  hooksOf(word: string, side: 'front' | 'back'): string[] {
    return [...this.alphabet.letters].filter((letter) => this.teaches(hooked(word, side, letter)));
  }

  get #isEnglish(): boolean {
    return this.alphabet.language === 'english';
  }

  #isOffensive(word: string): boolean {
    return this.#wordData.offensive(this.alphabet.language)?.has(word) ?? false;
  }
}

export function hooked(word: string, side: 'front' | 'back', letter: string): string {
  return side === 'front' ? letter + word : word + letter;
}
