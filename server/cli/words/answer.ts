import { findWordList, loadGraph, wordLists, type WordList } from '../../words/catalogue.ts';
import { define, type Meaning } from '../../words/definitions.ts';
import { findAnagrams, findHooks, findMatches, wordsIn, type Found } from '../../words/search.ts';
import { atFullSpeed } from '../frugal.ts';
import type { Query } from './query.ts';

export interface Verdict {
  readonly type: 'verdict';
  readonly words: readonly string[];
  /** All that is known of the play: which word failed is never worked out, so it cannot be shown. */
  readonly acceptable: boolean;
}

export interface WordFacts {
  readonly type: 'facts';
  readonly word: string;
  /** The list in use comes first. */
  readonly validity: readonly { readonly name: string; readonly valid: boolean }[];
  readonly meanings: readonly Meaning[];
  readonly front: readonly string[];
  readonly back: readonly string[];
  readonly anagrams: readonly string[];
}

export interface Search extends Found {
  readonly type: 'anagram' | 'pattern' | 'twos';
  readonly text: string;
}

export type Finding = Verdict | WordFacts | Search;

/** A lookup searches for anagrams too, which is quick only for what fits on a board. */
const MAX_ANAGRAMMED_LETTERS = 15;

function factsOf(word: string, list: WordList): WordFacts {
  const graph = loadGraph(list.id);
  const lists = [list, ...wordLists().filter(({ id }) => id !== list.id)];
  const [longest] = word.length <= MAX_ANAGRAMMED_LETTERS ? findAnagrams(graph, word).groups : [];
  return {
    type: 'facts',
    word,
    validity: lists.map(({ id, name }) => ({ name, valid: loadGraph(id).has(word) })),
    meanings: define(word),
    ...findHooks(graph, word),
    anagrams: longest?.length === word.length ? wordsIn(longest).filter((other) => other !== word) : [],
  };
}

/** The list with this id or, if the owner has since removed it, the first. */
export function listOrFirst(id: string | undefined): WordList {
  return findWordList(id ?? '') ?? wordLists()[0]!;
}

export function answer(query: Query, list: WordList): Finding[] {
  const walksWholeList = /\*|(\?.*){4}/.test(query.text);
  return walksWholeList ? atFullSpeed(() => search(query, list)) : search(query, list);
}

function search({ tool, text }: Query, list: WordList): Finding[] {
  const graph = loadGraph(list.id);
  switch (tool) {
    case 'judge': {
      const words = text.split(' ');
      return [{ type: 'verdict', words, acceptable: words.every((word) => graph.has(word)) }];
    }
    case 'lookup':
      return [factsOf(text, list)];
    case 'anagram':
      return [{ type: tool, text, ...findAnagrams(graph, text) }];
    case 'pattern':
      return [{ type: tool, text, ...findMatches(graph, text) }];
    case 'twos':
      return [{ type: tool, text, ...findMatches(graph, '??') }];
    case 'either': {
      const inOrder = findMatches(graph, text);
      const anagrams = search({ tool: 'anagram', text }, list);
      return inOrder.total > 0 ? [{ type: 'pattern', text, ...inOrder }, ...anagrams] : anagrams;
    }
  }
}
