/** What the two games have in common. Letters and words are upper-case throughout. */
import { lowestBit, type GraphNode, type WordGraph } from '../words/graph.ts';

export const PUZZLE_LETTERS = 7;
export const MIN_WORD_LETTERS = 4;

export type PuzzleName = 'bee' | 'twist';

export interface Puzzle {
  /** In the rules' standard order, which names the puzzle and gives nothing away. */
  readonly letters: string;
  /** The words that set the target, in alphabetical order. */
  readonly answers: readonly string[];
}

/** Why a word cannot be made from a puzzle's letters. */
type Misfit =
  | { readonly type: 'short' }
  | { readonly type: 'absent'; readonly letter: string }
  | { readonly type: 'overused'; readonly letter: string; readonly tiles: number }
  | { readonly type: 'centre'; readonly letter: string };

export interface PuzzleRules {
  readonly name: PuzzleName;
  /** How many answers make a fair puzzle. */
  readonly minAnswers: number;
  readonly maxAnswers: number;
  misfit(word: string, letters: string): Misfit | undefined;
  /** Every word of the graph that fits, in alphabetical order. */
  solve(letters: string, graph: WordGraph): string[];
  /** For a word that fits. */
  points(word: string, letters: string): number;
  /** Whether a word that fits uses every letter. */
  usesAll(word: string, letters: string): boolean;
  /** The seven sorted letters that a puzzle built around this word would have, if there can be one. */
  seedOf(word: string): string | undefined;
  /** The letters of each puzzle that a seed can become. */
  lettersOf(seed: string): string[];
  standardOrder(letters: string): string;
}

export type WordVerdict = Misfit | { readonly type: 'repeat' | 'unknown' | 'answer' | 'extra' };

interface Attempt {
  readonly puzzle: Puzzle;
  readonly found: readonly string[];
  /** Whether a word that is no answer is a word all the same. It is asked last, as it may have to load a list. */
  isExtra(word: string): boolean;
}

export function sortLetters(letters: string): string {
  return [...letters].sort().join('');
}

export function puzzleOf(rules: PuzzleRules, letters: string, graph: WordGraph): Puzzle {
  return { letters: rules.standardOrder(letters), answers: rules.solve(letters, graph) };
}

export function hasFullWord(rules: PuzzleRules, { letters, answers }: Puzzle): boolean {
  return answers.some((word) => rules.usesAll(word, letters));
}

/** How many answers too few or too many a puzzle has; 0 for a fair one. */
export function unfairness(rules: PuzzleRules, { answers }: Puzzle): number {
  return Math.max(0, rules.minAnswers - answers.length, answers.length - rules.maxAnswers);
}

export function targetOf(rules: PuzzleRules, { letters, answers }: Puzzle): number {
  return answers.reduce((sum, word) => sum + rules.points(word, letters), 0);
}

export function judgeWord(rules: PuzzleRules, word: string, attempt: Attempt): WordVerdict {
  const misfit = rules.misfit(word, attempt.puzzle.letters);
  if (misfit) return misfit;
  if (attempt.found.includes(word)) return { type: 'repeat' };
  if (attempt.puzzle.answers.includes(word)) return { type: 'answer' };
  return { type: attempt.isExtra(word) ? 'extra' : 'unknown' };
}

/**
 * The words of four letters or more that can be spelt from `letters`, in alphabetical order. Each letter given may be
 * used `uses` times. Only prefixes that can be spelt are visited: a few hundred nodes for seven letters.
 */
export function spellable(letters: string, uses: number, graph: WordGraph): string[] {
  const alphabet = graph.alphabet.letters;
  const unused = Array<number>(alphabet.length).fill(0);
  let present = 0;
  for (const given of letters) {
    const letter = alphabet.indexOf(given);
    if (letter < 0) continue;
    unused[letter]! += uses;
    present |= 1 << letter;
  }

  const words: string[] = [];
  const descend = (node: GraphNode, prefix: string): void => {
    if (prefix.length >= MIN_WORD_LETTERS && graph.isWord(node)) words.push(prefix);
    for (let choices = graph.letters(node) & present; choices !== 0; choices &= choices - 1) {
      const letter = lowestBit(choices);
      if (unused[letter] === 0) continue;
      unused[letter]!--;
      descend(graph.child(node, letter), prefix + alphabet[letter]);
      unused[letter]!++;
    }
  };
  descend(graph.root, '');
  return words;
}
