/** Wrong answers that look right: a real word with one letter changed for another that is usual in that place. */
import type { Random } from '../puzzles/chance.ts';
import { VOWELS } from '../words/alphabet.ts';
import type { Wordbook } from './wordbook.ts';

/** How often the words of one length have each letter, and each pair of letters, at each place. */
type Habits = ReadonlyMap<string, number>;

/** The weight of a pair that no word has there. No phony of two letters has any other. */
const UNHEARD_OF = 0.2;
/** A vowel in place of a consonant, or the reverse, seldom leaves anything that can be said. */
const OTHER_SORT = 0.002;

const known = new WeakMap<Wordbook, Habits[]>();

function habitsOf(book: Wordbook, length: number): Habits {
  const byLength = known.get(book) ?? [];
  known.set(book, byLength);
  if (byLength[length]) return byLength[length];
  const habits = new Map<string, number>();
  const count = (key: string): unknown => habits.set(key, (habits.get(key) ?? 0) + 1);
  for (const word of book.wordsOfLength(length)) {
    for (let at = 0; at < length; at++) {
      count(at + word.charAt(at));
      if (at + 1 < length) count(at + word.slice(at, at + 2));
    }
  }
  return (byLength[length] = habits);
}

interface Phony {
  readonly word: string;
  readonly letter: string;
  readonly likeness: number;
}

/** Those that `word` makes with another letter at `at`, the most like real words first, give or take. */
export function phoniesAt(book: Wordbook, word: string, at: number, random: Random): Phony[] {
  const habits = habitsOf(book, word.length);
  const isVowel = VOWELS.includes(word.charAt(at));
  const pairsAt = [at - 1, at].filter((start) => start >= 0 && start + 1 < word.length);
  const changed = Array.from(book.alphabet.letters, (letter): Phony => {
    const phony = word.slice(0, at) + letter + word.slice(at + 1);
    const pairs = pairsAt.map((start) => habits.get(start + phony.slice(start, start + 2)) ?? UNHEARD_OF);
    const alone = Math.sqrt(habits.get(at + letter) ?? UNHEARD_OF);
    const sort = VOWELS.includes(letter) === isVowel ? 1 : OTHER_SORT;
    const likeness = pairs.reduce((product, count) => product * count, alone * sort * (0.25 + random()));
    return { word: phony, letter, likeness };
  });
  return changed.filter((phony) => book.isFairPhony(phony.word)).sort((a, b) => b.likeness - a.likeness);
}

/** All differ from the word in one and the same place, or the answer would be the one that the others have in common. */
export function lookalikes(book: Wordbook, word: string, count: number, random: Random): string[] {
  const byPlace = Array.from(word, (_, at) => phoniesAt(book, word, at, random).slice(0, count));
  const weakest = (phonies: readonly Phony[]): number => phonies[count - 1]?.likeness ?? phonies.length - count;
  const [best = []] = byPlace.sort((a, b) => weakest(b) - weakest(a));
  return best.map((phony) => phony.word);
}
