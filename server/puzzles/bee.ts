/** Spelling Bee. A puzzle's first letter is its centre. */
import { MIN_WORD_LETTERS, PUZZLE_LETTERS, sortLetters, type PuzzleRules } from './puzzle.ts';
import { spellable } from './search.ts';

export const PANGRAM_BONUS = 7;

function isPangram(word: string, letters: string): boolean {
  return [...letters].every((letter) => word.includes(letter));
}

export const BEE: PuzzleRules = {
  name: 'bee',
  minAnswers: 20,
  maxAnswers: 60,

  misfit(word, letters) {
    const centre = letters.charAt(0);
    const stranger = [...word].find((letter) => !letters.includes(letter));
    if (word.length < MIN_WORD_LETTERS) return { type: 'short' };
    if (stranger !== undefined) return { type: 'absent', letter: stranger };
    return word.includes(centre) ? undefined : { type: 'centre', letter: centre };
  },

  solve: (letters, graph) => spellable(letters, Infinity, graph).filter((word) => word.includes(letters.charAt(0))),

  points: (word, letters) =>
    (word.length === MIN_WORD_LETTERS ? 1 : word.length) + (isPangram(word, letters) ? PANGRAM_BONUS : 0),

  usesAll: isPangram,

  seedOf(word) {
    const distinct = new Set(word);
    return distinct.size === PUZZLE_LETTERS ? [...distinct].sort().join('') : undefined;
  },

  lettersOf: (seed) => [...seed].map((centre) => centre + seed.replace(centre, '')),

  standardOrder: (letters) => letters.charAt(0) + sortLetters(letters.slice(1)),
};
