/** The question that a card is asked as, and which answers are right. */
import { rearranged, shuffled, type Random } from '../puzzles/chance.ts';
import { sortTiles } from '../scrabble/rack.ts';
import { kindOf, lettersOf, type Card } from './cards.ts';
import { lookalikes, phoniesAt } from './phonies.ts';
import { hooked, type Wordbook } from './wordbook.ts';

export interface PickQuiz {
  readonly type: 'pick';
  readonly word: string;
  readonly options: readonly string[];
}

export interface VerdictQuiz {
  readonly type: 'verdict';
  readonly word: string;
  readonly isValid: boolean;
}

export interface HookQuiz {
  readonly type: 'hooks';
  readonly word: string;
  readonly side: 'front' | 'back';
  readonly tiles: string;
  /** Those among the tiles. */
  readonly hooks: string;
}

export interface AnagramQuiz {
  readonly type: 'anagram';
  readonly tiles: string;
  readonly answers: readonly string[];
}

export type Quiz = PickQuiz | VerdictQuiz | HookQuiz | AnagramQuiz;

const WRONG_OPTIONS = 3;
/** A rack's worth, of which fewer than half are hooks. */
const HOOK_TILES = 7;
const MAX_HOOKS_ASKED = 3;

/** Whether the list and the house words, as they are now, leave the card with an answer. */
export function canAsk(card: Card, book: Wordbook): boolean {
  const [kind, letters] = [kindOf(card), lettersOf(card)];
  if (kind === 'anagram') return book.anagramsOf(letters).length > 0;
  if (kind === 'front' || kind === 'back') return book.teaches(letters) && book.hooksOf(letters, kind).length > 0;
  return book.teaches(letters) || (kind === 'verdict' && book.denies(letters));
}

function hookQuiz(word: string, side: HookQuiz['side'], book: Wordbook, random: Random): HookQuiz {
  const hooks = shuffled(book.hooksOf(word, side), random).slice(0, MAX_HOOKS_ASKED);
  const at = side === 'front' ? 0 : word.length;
  const phonies = phoniesAt(book, hooked(word, side, hooks[0] ?? ''), at, random).slice(0, HOOK_TILES - hooks.length);
  const tiles = sortTiles([...hooks, ...phonies.map(({ letter }) => letter)].join(''));
  return { type: 'hooks', word, side, tiles, hooks: sortTiles(hooks.join('')) };
}

/** For a card that `canAsk`. */
export function quizFor(card: Card, book: Wordbook, random: Random): Quiz {
  const [kind, word] = [kindOf(card), lettersOf(card)];
  switch (kind) {
    case 'word':
      return {
        type: 'pick',
        word,
        options: shuffled([word, ...lookalikes(book, word, WRONG_OPTIONS, random)], random),
      };
    case 'verdict':
      return { type: 'verdict', word, isValid: book.teaches(word) };
    case 'front':
    case 'back':
      return hookQuiz(word, kind, book, random);
    case 'anagram': {
      const answers = book.anagramsOf(word);
      return { type: 'anagram', tiles: rearranged(word, 0, answers, random), answers };
    }
  }
}

/** `given` is a word, the letters chosen, or `yes` or `no`. It is empty if the learner gave up. */
export function isRight(quiz: Quiz, given: string, book: Wordbook): boolean {
  switch (quiz.type) {
    case 'pick':
      return given === quiz.word;
    case 'verdict':
      return given === (quiz.isValid ? 'yes' : 'no');
    case 'hooks':
      return sortTiles(given) === quiz.hooks;
    case 'anagram':
      return sortTiles(given) === sortTiles(quiz.tiles) && book.accepts(given);
  }
}

/** The words that the question teaches. */
export function wordsOf(quiz: Quiz): readonly string[] {
  if (quiz.type === 'hooks') return Array.from(quiz.hooks, (letter) => hooked(quiz.word, quiz.side, letter));
  return quiz.type === 'anagram' ? quiz.answers : [quiz.word];
}
