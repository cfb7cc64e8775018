/** The cards that a word list makes, in the order in which they are worth learning. */
import { pointsOf } from '../scrabble/tiles.ts';
import type { Card, ListDeck } from './cards.ts';
import { likeliestRacks, waysToDraw } from './likeliest.ts';
import type { Wordbook } from './wordbook.ts';

/** Of each length. At ten new ones a day they last over a year. */
export const BINGO_DECK_RACKS = 2000;
/** J, Q, X and Z in English. */
const HEAVY_POINTS = 8;

function sortedBy(words: readonly string[], rank: (word: string) => number): string[] {
  const ranks = new Map(words.map((word) => [word, rank(word)]));
  return words.toSorted((a, b) => ranks.get(b)! - ranks.get(a)!);
}

function likeliestWords(book: Wordbook, length: number): string[] {
  return sortedBy(book.wordsOfLength(length), (word) => waysToDraw(word, book.tiles));
}

/** Unfamiliar words come before everyday ones, and those that shed a heavy tile before the rest. */
function shortWords(book: Wordbook, length: number): Card[] {
  const isHeavy = (word: string): boolean => [...word].some((tile) => pointsOf(tile, book.tiles) >= HEAVY_POINTS);
  const worth = (word: string): number => (book.isEveryday(word) ? 0 : isHeavy(word) ? 2 : 1);
  return sortedBy(likeliestWords(book, length), worth).map((word): Card => `word ${word}`);
}

function* hooks(book: Wordbook): Generator<Card> {
  for (const length of [2, 3]) {
    for (const word of likeliestWords(book, length)) {
      for (const side of ['front', 'back'] as const) if (book.hooksOf(word, side).length > 0) yield `${side} ${word}`;
    }
  }
}

function* bingos(book: Wordbook, length: number): Generator<Card> {
  let count = 0;
  for (const rack of likeliestRacks(book.graph, book.tiles, length)) {
    yield `anagram ${rack}`;
    if (++count === BINGO_DECK_RACKS) return;
  }
}

/** Nothing is worked out until a card is asked for. */
export function* cardsOf(deck: ListDeck, book: Wordbook): Generator<Card> {
  if (deck === 'hooks') yield* hooks(book);
  else if (deck === 'twos' || deck === 'threes') yield* shortWords(book, deck === 'twos' ? 2 : 3);
  else yield* bingos(book, deck === 'sevens' ? 7 : 8);
}
