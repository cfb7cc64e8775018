import * as v from 'valibot';
import type { WordList } from '../../words/catalogue.ts';
import { answer, listOrFirst, type Finding } from './answer.ts';
import { readQuery, TOOLS, type Query } from './query.ts';

const QUESTIONS = ['anything', 'judge', 'lookup', 'anagram', 'pattern', 'list'] as const;

/** What the next line is taken to be. */
export type Question = (typeof QUESTIONS)[number];

export interface Result {
  readonly query: Query;
  readonly findings: readonly Finding[];
  readonly page: number;
}

export interface WordsState {
  readonly list: WordList;
  readonly question: Question;
  readonly result: Result | undefined;
  /** The search that a looked-up word came from, to go back to. */
  readonly search: Result | undefined;
  /** The program to return to, which the shell no longer knows after a reload. */
  readonly from: string | undefined;
}

const SAVED_RESULT = v.object({
  tool: v.picklist([...TOOLS, 'either']),
  text: v.string(),
  page: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

const PLACE = v.object({
  version: v.literal(1),
  list: v.string(),
  question: v.picklist(QUESTIONS),
  result: v.optional(SAVED_RESULT),
  search: v.optional(SAVED_RESULT),
  from: v.optional(v.string()),
});

type SavedResult = v.InferOutput<typeof SAVED_RESULT>;

export function resultOf(query: Query, list: WordList, page = 0): Result {
  return { query, findings: answer(query, list), page };
}

export function placeOf({ list, question, result, search, from }: WordsState): v.InferOutput<typeof PLACE> {
  const save = (shown: Result | undefined): SavedResult | undefined => shown && { ...shown.query, page: shown.page };
  return { version: 1, list: list.id, question, result: save(result), search: save(search), from };
}

/** Only questions are stored: their answers are worked out again. `listId` comes before the saved list. */
export function restore(place: unknown, listId: string | undefined): WordsState {
  const parsed = v.safeParse(PLACE, place);
  const saved = parsed.success ? parsed.output : undefined;
  const list = listOrFirst(listId ?? saved?.list);
  const load = (stored: SavedResult | undefined): Result | undefined => {
    const query = stored && readQuery(stored.tool, stored.text);
    return query && 'tool' in query ? resultOf(query, list, stored?.page) : undefined;
  };
  const question = saved?.question ?? 'anything';
  return { list, question, result: load(saved?.result), search: load(saved?.search), from: saved?.from };
}
