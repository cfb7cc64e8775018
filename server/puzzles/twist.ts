/** Text Twist. Each tile is used once. */
import { MIN_WORD_LETTERS, PUZZLE_LETTERS, sortLetters, spellable, type PuzzleRules } from './puzzle.ts';

export const ROUND_MS = 2 * 60_000;

function occurrences(letter: string, text: string): number {
  return text.split(letter).length - 1;
}

export const TWIST: PuzzleRules = {
  name: 'twist',
  /** Enough to be worth a sitting, and few enough that every slot shows on a phone. */
  minAnswers: 10,
  maxAnswers: 40,

  misfit(word, letters) {
    if (word.length < MIN_WORD_LETTERS) return { type: 'short' };
    const stranger = [...word].find((letter) => !letters.includes(letter));
    if (stranger !== undefined) return { type: 'absent', letter: stranger };
    const letter = [...word].find((used) => occurrences(used, word) > occurrences(used, letters));
    return letter === undefined ? undefined : { type: 'overused', letter, tiles: occurrences(letter, letters) };
  },

  solve: (letters, graph) => spellable(letters, 1, graph),
  points: (word) => 10 * word.length ** 2,
  usesAll: (word, letters) => word.length === letters.length,
  seedOf: (word) => (word.length === PUZZLE_LETTERS ? sortLetters(word) : undefined),
  lettersOf: (seed) => [seed],
  standardOrder: sortLetters,
};
