import * as v from 'valibot';
import { randomFrom } from '../../puzzles/chance.ts';
import type { Card } from '../../study/cards.ts';
import { quizFor, type Quiz } from '../../study/quiz.ts';
import { questionsOf, ROUND, type Round } from '../../study/round.ts';
import { Syllabus } from '../../study/syllabus.ts';
import type { Wordbook } from '../../study/wordbook.ts';
import type { WordList } from '../../words/catalogue.ts';
import type { StudyDocument } from './document.ts';

/** A stored format: add to it, and change nothing. */
export const PLACE = v.object({
  version: v.literal(1),
  list: v.string(),
  /** The visitor's day when they last did anything. */
  day: v.number(),
  /** Without one, the menu is showing. */
  round: v.optional(ROUND),
  /** The last answer, while its verdict is showing. */
  given: v.optional(v.string()),
  isHinted: v.optional(v.boolean()),
  /** The question's tiles, once they have been shuffled. */
  order: v.optional(v.string()),
});

export type Place = v.InferOutput<typeof PLACE>;

export interface StudyState extends Omit<Place, 'version' | 'list'> {
  readonly list: WordList;
  /** Absent in a language that has no word list. */
  readonly book: Wordbook | undefined;
  readonly document: StudyDocument;
  /** Games are still being read for their misses. */
  readonly isGathering: boolean;
  /** The tile that each letter of the line was tapped on. */
  readonly tapped?: readonly (number | undefined)[] | undefined;
}

export type Studying = StudyState & { readonly book: Wordbook };
export type InRound = Studying & { readonly round: Round };

/** What belongs to one question. */
export const UNASKED = { given: undefined, isHinted: undefined, order: undefined, tapped: undefined } as const;

export function placeOf({ list, day, round, given, isHinted, order }: StudyState): Place {
  return { version: 1, list: list.id, day, round, given, isHinted, order };
}

/** Keeps the last result for as long as its inputs stay the same. A screen is made anew for every key. */
function lastly<Result>(): (inputs: readonly unknown[], make: () => Result) => Result {
  let last: { readonly inputs: readonly unknown[]; readonly result: Result } | undefined;
  return (inputs, make) => {
    if (!last?.inputs.every((input, at) => input === inputs[at])) last = { inputs, result: make() };
    return last.result;
  };
}

const lastSyllabus = lastly<Syllabus>();
const lastQuiz = lastly<Quiz>();

export function syllabusOf({ document, book, day }: Studying): Syllabus {
  return lastSyllabus([document, book, day], () => new Syllabus(document, book, day));
}

export interface Asked {
  /** Its place among the round's questions. */
  readonly at: number;
  readonly card: Card;
  readonly quiz: Quiz;
}

/** The same again after a reload, and with other options at a second try. Nothing past the round's end. */
export function askedAt({ round, book }: InRound, at: number): Asked | undefined {
  const card = questionsOf(round)[at];
  const seed = `${round.seed} ${at}`;
  return card && { at, card, quiz: lastQuiz([card, book, seed], () => quizFor(card, book, randomFrom(seed))) };
}
