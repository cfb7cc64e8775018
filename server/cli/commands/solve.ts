import { BEE } from '../../puzzles/bee.ts';
import { MIN_WORD_LETTERS, PUZZLE_LETTERS, type PuzzleRules } from '../../puzzles/puzzle.ts';
import { TWIST } from '../../puzzles/twist.ts';
import { quoted } from '../../text/prose.ts';
import { upperCaseLetters } from '../../text/typed.ts';
import { DEFAULT_LIST, type WordList } from '../../words/catalogue.ts';
import { installed } from '../../words/installed.ts';
import { localFiles } from '../local-files.ts';
import { ownPuzzles, readOwnList } from '../puzzle/own-list.ts';
import { UsageError } from './outcome.ts';
import { printLine } from './print.ts';

interface SolveOptions {
  readonly list?: WordList | undefined;
  readonly words?: string | undefined;
  readonly everyday?: boolean | undefined;
}

const GAMES = [BEE, TWIST];

function readLetters(typed: string, rules: PuzzleRules): string {
  const letters = upperCaseLetters(typed).replaceAll(/[\s,]/g, '');
  const stranger = /[^A-Z]/u.exec(letters)?.[0];
  if (stranger !== undefined) throw new UsageError(`${quoted(stranger)} is not a letter. Use only A to Z.`);
  if (letters === '') throw new UsageError(`no letters to solve. Try: scorepad solve ${rules.name} rainbow`);
  if (rules === TWIST && (letters.length < MIN_WORD_LETTERS || letters.length > PUZZLE_LETTERS)) {
    throw new UsageError(`Text Twist takes ${MIN_WORD_LETTERS} to ${PUZZLE_LETTERS} letters, not ${letters.length}.`);
  }
  return letters;
}

function answersTo(
  letters: string,
  rules: PuzzleRules,
  { list = DEFAULT_LIST, words, everyday }: SolveOptions,
): string[] {
  if (words !== undefined) return readOwnList(words, localFiles).filter((word) => !rules.misfit(word, letters));
  return rules.solve(letters, everyday ? installed.everyday : installed.graph(list.id));
}

/** Prints a puzzle's answers in the list's own order. */
export function run(game: string, typed: readonly string[], options: SolveOptions): void {
  const rules = GAMES.find(({ name }) => name === game.toLowerCase());
  if (!rules) throw new UsageError(`${quoted(game)} is not a puzzle. Choose bee or twist.`);
  const letters = readLetters(typed.join(''), rules);
  const answers = answersTo(letters, rules, options).map((word) =>
    rules === BEE && rules.usesAll(word, letters) ? word : word.toLowerCase(),
  );
  if (answers.length > 0) printLine(answers.join('\n'));
}

/** Refuses a bad `--words` before a program takes over the screen. */
export function checkWordsFile(program: string, path: string): void {
  const rules = GAMES.find(({ name }) => name === program);
  if (rules) ownPuzzles(rules, path, localFiles);
}
