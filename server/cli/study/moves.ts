/** Beginning a round, answering, and moving on. */
import type { Deck } from '../../study/cards.ts';
import { memoryKey, remembering } from '../../study/progress.ts';
import { isRight } from '../../study/quiz.ts';
import { dealt } from '../../study/round.ts';
import { afterAnswer } from '../../study/schedule.ts';
import { info } from '../../terminal/text.ts';
import { localDay } from '../dates.ts';
import { extendDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/program.ts';
import { isLong, loadStudy, STUDY } from './document.ts';
import { syllabusOf, UNASKED, type Asked, type InRound, type Studying, type StudyState } from './state.ts';
import { verdictOn } from './wording.ts';

const NO_MISSES =
  'Nothing yet. If a finished game in /play or /game has a bingo that you missed or a word that you got wrong, it comes here.';

export function todayOf({ nowMs, utcOffsetMinutes }: Context): number {
  return localDay(nowMs(), utcOffsetMinutes);
}

export function toMenu(state: StudyState, context: Context): Outcome<StudyState> {
  return { state: { ...state, ...UNASKED, round: undefined, day: todayOf(context) } };
}

/** Back at the menu, with the reason why a deck is empty. */
export function withoutCards(state: StudyState, deck: Deck): Outcome<StudyState> {
  const why = deck === 'own' ? NO_MISSES : `${state.list.name} has no such words.`;
  return { state: { ...state, round: undefined }, say: [info(why)] };
}

/** A round of misses may begin empty, and wait for the games that are being read. */
export async function beginRound(before: Studying, deck: Deck, context: Context): Promise<Outcome<StudyState>> {
  const document = isLong(before.document) ? await loadStudy(context.services) : before.document;
  const state = { ...before, ...UNASKED, document, day: todayOf(context) };
  const cards = dealt(syllabusOf(state).inOrder(deck));
  if (cards.length === 0 && !(deck === 'own' && state.isGathering)) return withoutCards(state, deck);
  return { state: { ...state, round: { deck, seed: context.newId(), cards, marks: [] } } };
}

/** `given` is as `isRight` takes it. */
export function answer(before: InRound, asked: Asked, given: string, context: Context): Outcome<StudyState> {
  const { book, round, isHinted } = before;
  const mark = isRight(asked.quiz, given, book);
  const day = todayOf(context);
  const key = memoryKey(book.alphabet.language, asked.card);
  const result = !mark ? 'wrong' : isHinted ? 'hinted' : 'right';
  const memory = afterAnswer(before.document.memories.get(key), result, { atMs: context.nowMs(), day });
  const { document, append } = extendDocument(STUDY, before.document, [remembering([[key, memory]])]);
  const state = { ...before, ...UNASKED, document, day, round: { ...round, marks: [...round.marks, mark] } };
  if (!context.frame.display.reader) return { state: { ...state, given }, append, setLine: '' };
  // Linear text keeps the verdict in sight, so nothing need wait for it to be read.
  const { headline, lesson, story } = verdictOn(state, asked, given, context);
  return { state, append, say: [headline, ...lesson, ...story] };
}
