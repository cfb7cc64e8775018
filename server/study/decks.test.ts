import { describe, expect, test } from 'vitest';
import { randomFrom, shuffled } from '../puzzles/chance.ts';
import { sortTiles } from '../scrabble/rack.ts';
import { ENGLISH_TILES } from '../scrabble/tiles.ts';
import { VOWELS } from '../words/alphabet.ts';
import { installed } from '../words/installed.ts';
import { LIST_DECKS, lettersOf } from './cards.ts';
import { cardsOf } from './decks.ts';
import { waysToDraw } from './likeliest.ts';
import { canAsk, isRight, quizFor, wordsOf } from './quiz.ts';
import { bookOf, first } from './testing/books.ts';
import { hooked } from './wordbook.ts';

const sowpods = bookOf();

test('the ways to draw some letters are counted from the set', () => {
  // Nine As and Is, twelve Es, six Ns, Rs and Ts, and four Ss. Two Es can be chosen in 66 ways.
  expect(waysToDraw('RETAINS', ENGLISH_TILES)).toBe(9 * 9 * 12 * 6 ** 3 * 4);
  expect(waysToDraw('TRAINEE', ENGLISH_TILES)).toBe(9 * 9 * 66 * 6 ** 3);
  expect(waysToDraw('PIZZA', ENGLISH_TILES)).toBe(0);
});

test.each([
  ['twl06', 'sevens', 7],
  ['french', 'eights', 8],
] as const)('the likeliest in %s %s are those that sorting the whole list gives', (list, deck, length) => {
  const book = bookOf(list);
  const racks = new Set<string>();
  book.graph.forEachWord((word) => word.length === length && racks.add(sortTiles(word)));
  const sorted = [...racks]
    .sort()
    .map((rack) => ({ rack, ways: waysToDraw(rack, book.tiles) }))
    .sort((a, b) => b.ways - a.ways);
  expect([...cardsOf(deck, book)].map(lettersOf)).toEqual(sorted.slice(0, 2000).map(({ rack }) => rack));
});

test('the short words are all there, those that shed a heavy tile first and the everyday ones last', () => {
  const twos = [...cardsOf('twos', sowpods)].map(lettersOf);
  expect(twos).toHaveLength(124);
  expect(twos.slice(0, 8)).toEqual(expect.arrayContaining(['QI', 'ZA', 'XU', 'JO']));
  expect(twos.indexOf('AT')).toBeGreaterThan(twos.indexOf('KY'));
  expect([...cardsOf('twos', bookOf('twl06'))]).toHaveLength(101);
});

describe.each(['sowpods', 'twl06', 'french', 'spanish'])('in %s', (list) => {
  const book = bookOf(list);
  const isRude = (word: string) => installed.offensive(book.alphabet.language)!.has(word);

  test.each(LIST_DECKS)('a question of the %s has its right answers and no others, and nothing rude', (deck) => {
    const random = randomFrom(list + deck);
    const cards = first(600, cardsOf(deck, book)).filter((card) => canAsk(card, book));
    expect(cards.length).toBeGreaterThan(70);
    for (const card of shuffled(cards, random).slice(0, 100)) {
      const quiz = quizFor(card, book, random);
      const options =
        quiz.type === 'hooks'
          ? Array.from(quiz.tiles, (tile) => hooked(quiz.word, quiz.side, tile))
          : quiz.type === 'pick'
            ? quiz.options
            : wordsOf(quiz);
      expect(
        options.filter((word) => book.graph.has(word)),
        card,
      ).toEqual(wordsOf(quiz));
      expect(options.filter(isRude), card).toEqual([]);
      if (quiz.type === 'pick') expect(new Set(options).size, card).toBe(4);
      if (quiz.type === 'hooks') expect(quiz.tiles.length, card).toBeGreaterThan(quiz.hooks.length);
      if (quiz.type === 'anagram') expect(quiz.answers, card).not.toContain(quiz.tiles);
    }
  });
});

test('phonies keep the shape of the word, and are neither newer words nor rude-looking ones', () => {
  const random = randomFrom('phonies');
  const shape = (word: string) => Array.from(word, (letter) => VOWELS.includes(letter)).join();
  const pairs = [...cardsOf('twos', sowpods), ...cardsOf('threes', sowpods)].flatMap((card) => {
    const { word, options } = quizFor(card, sowpods, random);
    return options.filter((option) => option !== word).map((phony) => ({ word, phony }));
  });
  expect(pairs.filter(({ word, phony }) => shape(word) === shape(phony)).length / pairs.length).toBeGreaterThan(0.95);
  expect(pairs.filter(({ phony }) => ['OK', 'EW', 'ZE', 'FUK', 'NIG', 'DIK', 'KUM'].includes(phony))).toEqual([]);
});

test('any anagram is right, even a rude one that would never be shown', () => {
  const retains = quizFor('anagram AEINRST', sowpods, randomFrom(''));
  const verdicts = ['RETAINS', 'STEARIN', 'TRAINES', 'TRAINEE'].map((word) => isRight(retains, word, sowpods));
  expect(verdicts).toEqual([true, true, false, false]);
  const rude = quizFor('anagram AEKNRSW', sowpods, randomFrom(''));
  expect(wordsOf(rude)).toEqual(['SWANKER']);
  expect(isRight(rude, 'WANKERS', sowpods)).toBe(true);
});

test('a banned word is not taught, and an allowed one is no phony', () => {
  const book = bookOf('sowpods', { banned: ['ZA'], allowed: ['QA'] });
  expect([...cardsOf('twos', book)]).not.toContain('word ZA');
  expect(book.hooksOf('A', 'front')).not.toContain('Z');
  expect(quizFor('word QI', sowpods, randomFrom('a')).options).toContain('QA');
  expect(quizFor('word QI', book, randomFrom('a')).options).not.toContain('QA');
});

test('nearly every short word has a meaning to show', () => {
  const words = [...sowpods.wordsOfLength(2), ...sowpods.wordsOfLength(3)];
  expect(words.filter((word) => !installed.gloss(word)).length).toBeLessThan(words.length / 100);
});
