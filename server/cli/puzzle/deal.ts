/** Reads which puzzle is asked for, and deals it. */
import { randomFrom } from '../../puzzles/chance.ts';
import { dailyLetters, dateOf, dayOf, isDate } from '../../puzzles/daily.ts';
import { randomPuzzle, type PuzzleSource } from '../../puzzles/generate.ts';
import {
  hasFullWord,
  PUZZLE_LETTERS,
  puzzleOf,
  targetOf,
  unfairness,
  type Puzzle,
  type PuzzleRules,
} from '../../puzzles/puzzle.ts';
import { ServiceFailure } from '../../services/failure.ts';
import type { Summary } from '../../services/saves/contract.ts';
import { counted, quoted } from '../../text/prose.ts';
import { tidied, upperCaseLetters } from '../../text/typed.ts';
import { UsageError } from '../commands/outcome.ts';
import { beginDocument, loadDocument, type DocumentKind } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import {
  foldPuzzle,
  FORMAT_VERSION,
  mergePuzzles,
  PUZZLE_EVENT,
  type PuzzleDocument,
  type PuzzleEvent,
  type Rounds,
} from './document.ts';
import { everydayPuzzles } from './everyday-puzzles.ts';
import { ownPuzzles } from './own-list.ts';
import type { Records } from './records.ts';
import { summaryOf } from './report.ts';
import type { PuzzleGame } from './state.ts';

/** The puzzle asked for after `/bee` or `/twist`, or in a link. Without letters, it is one at random. */
export type PuzzleRequest =
  | { readonly type: 'daily'; readonly date: string }
  | { readonly type: 'letters'; readonly letters?: string | undefined; readonly timed: boolean };

export interface Refusal {
  readonly reason: string;
}

/** The clocks of the world span 26 hours, so a friend's today can be two dates ahead. */
const MAX_DAYS_AHEAD = 2;

export const ANY_PUZZLE: PuzzleRequest = { type: 'letters', timed: false };

/** Links carry these forms, so each must keep its meaning. No keyword may have seven letters. */
export function readRequest(args: string, { rules, hasTimedMode }: PuzzleGame, today: string): PuzzleRequest | Refusal {
  const text = upperCaseLetters(tidied(args));
  if (text === 'DAILY' || text === 'TODAY') return { type: 'daily', date: today };
  if (text === 'YESTERDAY') return { type: 'daily', date: dateOf(dayOf(today) - 1) };
  if (text === 'NEW' || text === 'RANDOM') return ANY_PUZZLE;
  if (isDate(text)) {
    const isOut = dayOf(text) <= dayOf(today) + MAX_DAYS_AHEAD;
    return isOut ? { type: 'daily', date: text } : { reason: `The puzzle for ${text} is not out yet.` };
  }
  const clock = hasTimedMode ? /^TIMED\b/.exec(text)?.[0] : undefined;
  const letters = text.slice(clock?.length).replaceAll(/[\s,-]/g, '');
  if (clock && letters === '') return { type: 'letters', timed: true };
  if (letters.length === PUZZLE_LETTERS && /^[A-Z]+$/.test(letters)) {
    return { type: 'letters', letters: rules.standardOrder(letters), timed: clock !== undefined };
  }
  return { reason: `${quoted(args)} is not a puzzle. Give daily, new, a date such as ${today}, or seven letters.` };
}

function ownListOf(rules: PuzzleRules, { options, files }: Context): PuzzleSource | undefined {
  if (options.words === undefined || !files) return undefined;
  try {
    return ownPuzzles(rules, options.words, files);
  } catch (fault) {
    throw fault instanceof UsageError ? new ServiceFailure('refused', fault.message) : fault;
  }
}

export function kindOf(game: PuzzleGame): DocumentKind<PuzzleEvent, Rounds> {
  const summarise = (rounds: Rounds): Summary => summaryOf(game, rounds);
  return {
    kind: game.rules.name,
    noun: 'puzzle',
    event: PUZZLE_EVENT,
    fold: foldPuzzle,
    summarise,
    merge: mergePuzzles,
  };
}

/** A daily or shared puzzle has one document, so coming back to it by any road carries on. */
export function documentId({ name }: PuzzleRules, dateOrLetters: string): string {
  return `${name}:${dateOrLetters}`;
}

function roundEvent(rules: PuzzleRules, puzzle: Puzzle): PuzzleEvent {
  return { type: 'round', letters: puzzle.letters, answers: [...puzzle.answers], target: targetOf(rules, puzzle) };
}

function objection(rules: PuzzleRules, puzzle: Puzzle, ownList: boolean): string | undefined {
  const { letters, answers } = puzzle;
  if (rules.seedOf(letters) === undefined) return `${letters} repeats a letter. Give seven different ones.`;
  if (!hasFullWord(rules, puzzle)) return `No ${ownList ? 'listed' : 'everyday'} word uses all of ${letters}.`;
  if (ownList || unfairness(rules, puzzle) === 0) return undefined;
  return `${letters} makes ${counted(answers.length, 'word')}; a puzzle needs ${rules.minAnswers} to ${rules.maxAnswers}.`;
}

export async function deal(
  game: PuzzleGame,
  request: PuzzleRequest,
  records: Records,
  context: Context,
): Promise<PuzzleDocument | Refusal> {
  const { rules } = game;
  const date = request.type === 'daily' ? request.date : undefined;
  const timed = request.type === 'letters' && request.timed;
  const own = request.type === 'daily' ? undefined : ownListOf(rules, context);
  const source = own ?? everydayPuzzles(rules.name, context.wordData);
  const letters =
    request.type === 'daily'
      ? dailyLetters(everydayPuzzles(rules.name, context.wordData).schedule, request.date)
      : request.letters;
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
  if (reason !== undefined) return { reason };

  const id = documentId(rules, timed || own ? context.newId() : (date ?? puzzle.letters));
  const header: PuzzleEvent = { type: 'puzzle', version: FORMAT_VERSION, date, timed, ownList: own !== undefined };
  const kind = kindOf(game);
  return (
    (await loadDocument(kind, id, context.services)) ?? beginDocument(kind, id, [header, roundEvent(rules, puzzle)])
  );
}

/** Each round follows from the letters before it, so a friend with the first gets the same run. */
export function nextRound(rules: PuzzleRules, document: PuzzleDocument, context: Context): PuzzleEvent {
  const played = [...document.earlierRounds, document.round].map(({ letters }) => letters);
  const source =
    (document.ownList ? ownListOf(rules, context) : undefined) ?? everydayPuzzles(rules.name, context.wordData);
  return roundEvent(
    rules,
    randomPuzzle(rules, source, randomFrom(played.join('')), (letters) => played.includes(letters)),
  );
}
