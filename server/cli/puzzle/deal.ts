/** Turns a wish into a puzzle. */
import { randomFrom } from '../../puzzles/chance.ts';
import { dailyLetters } from '../../puzzles/daily.ts';
import { randomPuzzle, type PuzzleSource } from '../../puzzles/generate.ts';
import { hasFullWord, puzzleOf, targetOf, unfairness, type Puzzle, type Rules } from '../../puzzles/puzzle.ts';
import { ServiceFailure } from '../../services/failure.ts';
import { counted } from '../../text/prose.ts';
import { UsageError } from '../commands/outcome.ts';
import { newId, type Context } from '../shell/environment.ts';
import { FORMAT_VERSION, readSitting, type PuzzleEvent, type Sitting } from './document.ts';
import { ownPuzzles } from './own-list.ts';
import type { Records } from './records.ts';
import { everydayPuzzles } from './everyday-puzzles.ts';
import { refusal, type Refusal, type Wish } from './wish.ts';

function ownListOf(rules: Rules, { options, files }: Context): PuzzleSource | undefined {
  if (options.words === undefined || !files) return undefined;
  try {
    return ownPuzzles(rules, options.words, files);
  } catch (fault) {
    throw fault instanceof UsageError ? new ServiceFailure('refused', fault.message) : fault;
  }
}

/** A daily or shared puzzle has one document, so coming back to it by any road carries on. */
export function documentId({ name }: Rules, dateOrLetters: string): string {
  return `${name}:${dateOrLetters}`;
}

function roundEvent(rules: Rules, puzzle: Puzzle): PuzzleEvent {
  return { type: 'round', letters: puzzle.letters, answers: [...puzzle.answers], target: targetOf(rules, puzzle) };
}

function objection(rules: Rules, puzzle: Puzzle, ownList: boolean): string | undefined {
  const { letters, answers } = puzzle;
  if (rules.seedOf(letters) === undefined) return `${letters} repeats a letter. Give seven different ones.`;
  if (!hasFullWord(rules, puzzle)) return `No ${ownList ? 'listed' : 'everyday'} word uses all of ${letters}.`;
  if (ownList || unfairness(rules, puzzle) === 0) return undefined;
  return `${letters} makes ${counted(answers.length, 'word')}; a puzzle needs ${rules.minAnswers} to ${rules.maxAnswers}.`;
}

export async function deal(rules: Rules, wish: Wish, records: Records, context: Context): Promise<Sitting | Refusal> {
  const date = wish.type === 'daily' ? wish.date : undefined;
  const timed = wish.type === 'letters' && wish.timed;
  const own = wish.type === 'daily' ? undefined : ownListOf(rules, context);
  const source = own ?? everydayPuzzles(rules.name);
  const letters = wish.type === 'daily' ? dailyLetters(everydayPuzzles(rules.name).schedule, wish.date) : wish.letters;
  const puzzle =
    letters === undefined
      ? randomPuzzle(
          rules,
          source,
          () => context.random(),
          (drawn) => records.has(documentId(rules, drawn)),
        )
      : puzzleOf(rules, letters, source.graph);
  const reason = date === undefined ? objection(rules, puzzle, own !== undefined) : undefined;
  if (reason !== undefined) return refusal(reason);

  const id = documentId(rules, timed || own ? newId(context) : (date ?? puzzle.letters));
  const header: PuzzleEvent = { type: 'puzzle', version: FORMAT_VERSION, date, timed, ownList: own !== undefined };
  const saved = await context.services.call('saves.read', { id });
  return saved ? readSitting(id, saved.events) : readSitting(id, [], [header, roundEvent(rules, puzzle)]);
}

/** Each round follows from the letters before it, so a friend with the first gets the same run. */
export function nextRound(rules: Rules, sitting: Sitting, context: Context): PuzzleEvent {
  const played = [...sitting.earlierRounds, sitting.round].map(({ letters }) => letters);
  const source = (sitting.ownList ? ownListOf(rules, context) : undefined) ?? everydayPuzzles(rules.name);
  return roundEvent(
    rules,
    randomPuzzle(rules, source, randomFrom(played.join('')), (letters) => played.includes(letters)),
  );
}
