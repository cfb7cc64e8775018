import type { WordList } from '../../words/catalogue.ts';
import type { Meaning } from '../../words/meanings.ts';
import { findAnagrams, findHooks, findMatches, wordsIn, type Found } from '../../words/search.ts';
import type { WordData } from '../../words/word-data.ts';
import type { Environment } from '../shell/environment.ts';
import type { WordQuery } from './query.ts';

export interface Verdict {
  readonly type: 'verdict';
  readonly words: readonly string[];
  /** All that is known of the play: which word failed is never worked out, so it cannot be shown. */
  readonly acceptable: boolean;
}

export interface Validity {
  readonly type: 'validity';
  readonly word: string;
  /** The list in use comes first. */
  readonly validity: readonly { readonly name: string; readonly valid: boolean }[];
}

export interface WordFacts extends Omit<Validity, 'type'> {
  readonly type: 'facts';
  readonly meanings: readonly Meaning[] | undefined;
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

function validityOf(word: string, list: WordList, wordData: WordData): Validity {
  const lists = [list, ...wordData.listsAtHand.filter(({ id }) => id !== list.id)];
  return { type: 'validity', word, validity: lists.map(({ id, name }) => ({ name, valid: wordData.has(id, word) })) };
}

function factsOf(word: string, list: WordList, wordData: WordData): WordFacts {
  const graph = wordData.graph(list.id);
  const [longest] = word.length <= MAX_SEARCHED_LETTERS ? findAnagrams(graph, word).groups : [];
  return {
    ...validityOf(word, list, wordData),
    type: 'facts',
    meanings: wordData.define(word),
    ...findHooks(graph, word),
    anagrams: longest?.length === word.length ? wordsIn(longest).filter((other) => other !== word) : [],
  };
}

/** The list with this id or, if the owner has since removed it, the first. */
export function listOrFirst(id: string | undefined, wordData: WordData): WordList {
  return wordData.find(id ?? '') ?? wordData.lists[0]!;
}

export function findingsFor(query: WordQuery, list: WordList, { wordData, atFullSpeed }: Environment): Finding[] {
  const walksWholeList = /\*|(\?.*){4}/.test(query.text);
  return walksWholeList && atFullSpeed
    ? atFullSpeed(() => search(query, list, wordData))
    : search(query, list, wordData);
}

function search({ tool, text }: WordQuery, list: WordList, wordData: WordData): Finding[] {
  const graph = wordData.graph(list.id);
  switch (tool) {
    case 'judge': {
      const words = text.split(' ');
      return [{ type: 'verdict', words, acceptable: words.every((word) => graph.has(word)) }];
    }
    case 'lookup':
      return [factsOf(text, list, wordData)];
    case 'anagram':
      return [{ type: tool, text, ...findAnagrams(graph, text) }];
    case 'pattern':
      return [{ type: tool, text, ...findMatches(graph, text) }];
    case 'twos':
      return [{ type: tool, text, ...findMatches(graph, '??') }];
    case 'stopped': {
      const longer = text.length < MAX_SEARCHED_LETTERS ? matchesIfAny(`${text}?`, list, wordData) : [];
      return longer.length > 0 ? [validityOf(text, list, wordData), ...longer] : [factsOf(text, list, wordData)];
    }
    case 'either': {
      // A word with a question mark after it may just be a question.
      const asked = /^[A-Z]+\?$/.test(text) ? [validityOf(text.slice(0, -1), list, wordData)] : [];
      return [
        ...asked.filter(({ validity }) => validity.some(({ valid }) => valid)),
        ...matchesIfAny(text, list, wordData),
        ...search({ tool: 'anagram', text }, list, wordData),
      ];
    }
  }
}

function matchesIfAny(text: string, list: WordList, wordData: WordData): Search[] {
  const found = findMatches(wordData.graph(list.id), text);
  return found.total > 0 ? [{ type: 'pattern', text, ...found }] : [];
}
