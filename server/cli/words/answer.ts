import { pointsOf, standardTiles } from '../../scrabble/tiles.ts';
import { hasWords, type WordList } from '../../words/catalogue.ts';
import type { WordGraph } from '../../words/graph.ts';
import type { Judge, Ruling } from '../../words/judge.ts';
import { whyUndefined, type Meaning } from '../../words/meanings.ts';
import { findAnagrams, findHooks, findMatches, wordsIn, type Found } from '../../words/search.ts';
import type { WordData } from '../../words/word-data.ts';
import { ageNotes, describeHouseWords } from '../house/judging.ts';
import type { Environment } from '../shell/environment.ts';
import type { Reading, WordQuery } from './query.ts';

export interface Verdict {
  readonly type: 'verdict';
  readonly words: readonly string[];
  /** Which word failed is never worked out, so it cannot be shown. */
  readonly acceptable: boolean;
  readonly notes: readonly string[];
}

export interface Validity {
  readonly type: 'validity';
  readonly word: string;
  /** The list in use comes first. */
  readonly validity: readonly { readonly name: string; readonly valid: boolean }[];
  readonly ruling: Ruling;
  readonly notes: readonly string[];
}

export interface WordFacts extends Omit<Validity, 'type'> {
  readonly type: 'facts';
  readonly points: readonly number[];
  /** Or why there are none. */
  readonly meanings: readonly Meaning[] | string;
  readonly front: readonly string[];
  readonly back: readonly string[];
  readonly anagrams: readonly string[];
}

export interface Search extends Found {
  readonly type: 'anagram' | 'pattern' | 'twos';
  readonly text: string;
}

export type Finding = Verdict | Validity | WordFacts | Search;

/** A search is quick only for what fits on a board. */
const MAX_SEARCHED_LETTERS = 15;

/** Answers from one list and one table's rules. Whoever asks wants words checked, whatever the table does in play. */
class Researcher {
  readonly #judge: Judge;
  readonly #wordData: WordData;

  constructor({ list, house }: Judge, wordData: WordData) {
    this.#judge = wordData.judge(list, { ...house, unchecked: false });
    this.#wordData = wordData;
  }

  answer({ tool, text }: WordQuery): Finding[] {
    const tiles = text.replaceAll(' ', '');
    switch (tool) {
      case 'judge':
        return [this.#verdictOn(text.split(' '))];
      case 'lookup':
        return [this.#factsOf(text)];
      case 'anagram':
        return [{ type: tool, text, ...findAnagrams(this.#graph, tiles, this.#hiding) }];
      case 'pattern':
      case 'twos':
        return [{ type: tool, text, ...findMatches(this.#graph, tool === 'twos' ? '??' : tiles, this.#hiding) }];
      case 'stopped': {
        const longer = text.length < MAX_SEARCHED_LETTERS ? this.#matchesIfAny(`${text}?`) : [];
        return longer.length > 0 ? [this.#validityOf(text), ...longer] : [this.#factsOf(text)];
      }
      case 'either': {
        // A word with a question mark after it may just be a question.
        const asked = /^[^? ]+\?$/.test(text) ? [this.#validityOf(text.slice(0, -1))] : [];
        return [
          ...asked.filter(({ validity, ruling }) => ruling === 'house' || validity.some(({ valid }) => valid)),
          ...this.#matchesIfAny(text),
          ...this.answer({ tool: 'anagram', text }),
        ];
      }
    }
  }

  get #graph(): WordGraph {
    return this.#wordData.graph(this.#judge.list.id);
  }

  get #hiding(): WordGraph | undefined {
    const { house, alphabet } = this.#judge;
    return house.rude ? undefined : this.#wordData.offensive(alphabet.language);
  }

  #verdictOn(words: readonly string[]): Verdict {
    const judge = this.#judge;
    const acceptable = words.every((word) => judge.has(word));
    const houseWords = acceptable ? words.filter((word) => judge.rulingOn(word) === 'house') : [];
    const notes = [
      ...(houseWords.length > 0 ? [describeHouseWords(houseWords)] : []),
      ...(words.length === 1 ? ageNotes(words, judge, this.#wordData) : []),
      ...(!acceptable && judge.house.banned ? ['The words banned in /house count too.'] : []),
    ];
    return { type: 'verdict', words, acceptable, notes };
  }

  #validityOf(word: string): Validity {
    const [judge, wordData] = [this.#judge, this.#wordData];
    const lists = new Set([judge.list, ...wordData.listsAtHand(judge.alphabet.language)]);
    const validity = [...lists].map(({ id, name }) => ({ name, valid: wordData.has(id, word) }));
    return { type: 'validity', word, validity, ruling: judge.rulingOn(word), notes: ageNotes([word], judge, wordData) };
  }

  #factsOf(word: string): WordFacts {
    const { language } = this.#judge.alphabet;
    const [longest] = word.length <= MAX_SEARCHED_LETTERS ? findAnagrams(this.#graph, word, this.#hiding).groups : [];
    const meanings = language === 'english' ? this.#wordData.define(word) : undefined;
    const whyNone = language === 'english' ? whyUndefined(meanings) : 'Only English words have meanings here.';
    return {
      ...this.#validityOf(word),
      type: 'facts',
      points: Array.from(word, (letter) => pointsOf(letter, standardTiles(language))),
      meanings: meanings?.length ? meanings : whyNone,
      ...findHooks(this.#graph, word, this.#hiding),
      anagrams: longest?.length === word.length ? wordsIn(longest).filter((other) => other !== word) : [],
    };
  }

  #matchesIfAny(text: string): Finding[] {
    return this.answer({ tool: 'pattern', text }).filter((found) => 'total' in found && found.total > 0);
  }
}

/** The list with this id or, if the owner has since removed it, the first. */
export function listOrFirst(id: string | undefined, wordData: WordData): WordList {
  return wordData.find(id ?? '') ?? wordData.lists[0]!;
}

/** A query can be answered only from a list with words. */
export function answerable(reading: Reading, { list }: Judge): Reading {
  if (hasWords(list)) return reading;
  return { problem: `There is no ${list.name} word list here, so words cannot be checked or found.` };
}

export function findingsFor(query: WordQuery, judge: Judge, { wordData, atFullSpeed }: Environment): Finding[] {
  const search = (): Finding[] => new Researcher(judge, wordData).answer(query);
  const walksWholeList = /\*|(\?.*){4}/.test(query.text);
  return walksWholeList && atFullSpeed ? atFullSpeed(search) : search();
}
