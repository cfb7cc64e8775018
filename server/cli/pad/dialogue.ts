import {
  MIN_BINGO_LENGTH,
  multipliersFor,
  parseEntry,
  parseMarkedWord,
  scoreWord,
  type Entry,
  type Extras,
  type MarkedWord,
} from '../../scrabble/entry.ts';
import { BINGO_POINTS, ENGLISH_TILES } from '../../scrabble/tiles.ts';
import { error, info, type Line } from '../../terminal/text.ts';
import { findWordList, wordLists } from '../../words/catalogue.ts';
import { isListed } from '../../words/lookup.ts';
import { describeEntryFault } from '../entry-messages.ts';
import { chosenIndex, refuseChoice, yesOrNo } from '../menus.ts';
import { newId, type Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/legacy.ts';
import { extend, type ScoredWord } from './document.ts';
import { breakdown, invalidVerdict, listsWith, multiplierNote, totals, validVerdict } from './report.ts';
import type { PadState, Question } from './state.ts';
import { choicesOf } from './view.ts';

export function ask(state: PadState, question: Question, say: readonly Line[] = []): Outcome<PadState> {
  return { state: { ...state, question }, say };
}

function score(
  state: PadState,
  id: string,
  marked: MarkedWord,
  extras: Extras,
  say: readonly Line[],
  context: Context,
): Outcome<PadState> {
  const { word, typed } = marked;
  const scored: ScoredWord = {
    type: 'word',
    id,
    word,
    typed,
    list: state.list,
    ...scoreWord(marked, extras, ENGLISH_TILES),
  };
  const { pad, append } = extend(state.pad, scored);
  return {
    ...ask({ ...state, pad }, { type: 'next' }, [...say, ...breakdown(scored, marked, pad, context.frame)]),
    append,
  };
}

function judge(state: PadState, entry: Entry, context: Context): Outcome<PadState> {
  if (!isListed(state.list, entry.word)) return ask(state, { type: 'next' }, invalidVerdict(entry.word, state.list));
  const verdict = validVerdict(entry, state.list);
  const id = newId(context);
  if (entry.extras) return score(state, id, entry, entry.extras, verdict, context);
  return ask(state, { type: 'multiplier', id, typed: entry.typed }, verdict);
}

function refuse(state: PadState, text: string): Outcome<PadState> {
  return { state, say: [refuseChoice(text, choicesOf(state.question).length)] };
}

export function chooseList(state: PadState, text: string): Outcome<PadState> {
  const list = wordLists()[chosenIndex(text, choicesOf({ type: 'list' }))] ?? findWordList(text);
  if (!list) return refuse({ ...state, question: { type: 'list' } }, text);
  return ask({ ...state, list: list.id }, { type: 'entry' }, [info(`Word list: ${list.label}`)]);
}

function chooseNext(state: PadState, text: string, context: Context): Outcome<PadState> {
  switch (chosenIndex(text, choicesOf(state.question))) {
    case 0:
      return ask(state, { type: 'entry' });
    case 1:
      return ask(state, { type: 'list' });
    case 2:
      return { state, say: totals(state.pad, context.frame) };
    case 3:
      return { ...ask(state, { type: 'entry' }), quit: true };
  }
  // A word typed here skips a step. Anything else might be a slip at the menu or a word to check, so it is told both.
  const entry = parseEntry(text);
  if (!('fault' in entry) && listsWith(entry.word).length > 0) return judge(state, entry, context);
  const refusal = refuse(state, text);
  if (!('fault' in entry)) return { state, say: [...(refusal.say ?? []), ...invalidVerdict(entry.word, state.list)] };
  return /^[a-z].*[a-z]/i.test(text)
    ? { state, say: [...(refusal.say ?? []), error(describeEntryFault(entry))] }
    : refusal;
}

/** Takes one line in answer to the current question. */
export function answer(state: PadState, text: string, context: Context): Outcome<PadState> {
  const { question } = state;
  if (question.type !== 'multiplier' && question.type !== 'bonus') {
    if (question.type === 'list') return chooseList(state, text);
    if (question.type === 'next') return chooseNext(state, text, context);
    const entry = parseEntry(text);
    return 'fault' in entry ? { state, say: [error(describeEntryFault(entry))] } : judge(state, entry, context);
  }

  const marked = parseMarkedWord(question.typed);
  if ('fault' in marked) return ask(state, { type: 'entry' });
  if (question.type === 'bonus') {
    const bingo = yesOrNo(text);
    if (bingo === undefined) return refuse(state, text);
    const note = info(bingo ? `Bonus applied: ${BINGO_POINTS} points.` : 'No bonus applied.');
    return score(state, question.id, marked, { times: question.times, bingo }, [note], context);
  }
  const options = multipliersFor(marked.tiles.length);
  const multiplier =
    options[chosenIndex(text, choicesOf(question))] ??
    options.find(({ times }) => new RegExp(`^[x×] ?${times}$`, 'i').test(text));
  if (!multiplier) return refuse(state, text);
  const { times } = multiplier;
  if (marked.tiles.length >= MIN_BINGO_LENGTH)
    return ask(state, { ...question, type: 'bonus', times }, [multiplierNote(times)]);
  return score(state, question.id, marked, { times, bingo: false }, [multiplierNote(times)], context);
}
