import * as v from 'valibot';
import { canAsk } from '../../study/quiz.ts';
import { questionsOf } from '../../study/round.ts';
import { Wordbook } from '../../study/wordbook.ts';
import { BLANK_LINE, error, heading, info } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import { alphabetOf } from '../../words/alphabet.ts';
import { hasWords, type WordList } from '../../words/catalogue.ts';
import { visitorsJudge } from '../house/judging.ts';
import { needing } from '../shell/commands.ts';
import type { Context } from '../shell/environment.ts';
import { chosen } from '../shell/menu.ts';
import type { Opening, Outcome, Program, Question } from '../shell/program.ts';
import { listOrFirst } from '../words/answer.ts';
import { languageCommand, languagePage, listCommand, listEntry } from '../words/list-choice.ts';
import { wordTools } from '../words/tools.ts';
import { askCard } from './asking.ts';
import { askDeck, DECK_ENTRIES } from './decks-menu.ts';
import { loadStudy, STUDY } from './document.ts';
import { gather } from './gathering.ts';
import { beginRound, todayOf, toMenu } from './moves.ts';
import { askedAt, PLACE, placeOf, UNASKED, type Place, type StudyState } from './state.ts';
import { showSummary } from './summary.ts';
import { showVerdict } from './verdict.ts';

function bookFor(list: WordList, { houses, wordData }: Context): Wordbook | undefined {
  return hasWords(list) ? new Wordbook(list, houses[alphabetOf(list).language], wordData) : undefined;
}

function withList(state: StudyState, list: WordList, context: Context): StudyState {
  return list.id === state.list.id
    ? state
    : { ...state, ...UNASKED, list, book: bookFor(list, context), round: undefined };
}

/** A round lasts through anything but a change of words, and its summary until the day is out. */
function resumed(state: StudyState, place: Place | undefined): StudyState {
  const { book, list, day } = state;
  if (!book || !place?.round || place.list !== list.id) return state;
  const { round, given, isHinted, order } = place;
  const isPast = place.day !== day && round.marks.length >= questionsOf(round).length;
  return isPast || !round.cards.every((card) => canAsk(card, book))
    ? state
    : { ...state, round, given, isHinted, order };
}

async function open({ place: stored, args }: Opening, context: Context): Promise<Outcome<StudyState>> {
  const { services, wordData } = context;
  const place = v.is(PLACE, stored) ? stored : undefined;
  const list = listOrFirst(context.list ?? place?.list, wordData);
  await wordData.prepare(list.id);
  const document = await loadStudy(services);
  const task = gather(document, context);
  const book = bookFor(list, context);
  const state = resumed({ list, book, document, day: todayOf(context), isGathering: true }, place);
  if (args.trim() === '' || !book) return { state, task };
  const deck = chosen(args, DECK_ENTRIES)?.deck;
  if (deck) return { ...(await beginRound({ ...state, book }, deck, context)), task };
  const decks = listed(['misses', 'twos', 'threes', 'hooks', 'sevens', 'eights'], 'or');
  return { state, task, say: [error(`There is no deck called ${quoted(args.trim())}. Try ${decks}.`)] };
}

function askLanguage(state: StudyState, { wordData }: Context): Question<StudyState> {
  const { name, language } = alphabetOf(state.list);
  const why = info(`There is no ${name} word list here, so there is nothing to practise in ${name}.`);
  return {
    options: [{ label: 'Another language', choose: () => ({ state, page: languagePage(language, wordData) }) }],
    draw: (menu) => ({ body: [heading('Practice'), BLANK_LINE, why, BLANK_LINE, ...menu] }),
  };
}

function awaitMisses(state: StudyState, context: Context): Question<StudyState> {
  return {
    prompt: 'Please wait:',
    keypad: 'none',
    line: () => ({ state }),
    back: { run: () => toMenu(state, context) },
    draw: () => ({ body: [heading('Practice'), info('Looking for misses in your games…')] }),
  };
}

function ask(state: StudyState, context: Context): Question<StudyState> {
  const { book, round, given } = state;
  if (!book) return askLanguage(state, context);
  if (!round) return askDeck({ ...state, book }, context);
  if (round.cards.length === 0) return awaitMisses(state, context);
  const inRound = { ...state, book, round };
  const asked = askedAt(inRound, round.marks.length - (given === undefined ? 0 : 1));
  if (!asked) return showSummary(inRound, context);
  return given === undefined ? askCard(inRound, asked, context) : showVerdict(inRound, asked, given, context);
}

function isAsking({ round, given }: StudyState): boolean {
  return round !== undefined && given === undefined && round.marks.length < questionsOf(round).length;
}

function listPage(state: StudyState, { wordData }: Context): Outcome<StudyState> {
  const options = wordData.lists.map((list) => ({
    ...listEntry(list),
    current: list.id === state.list.id,
    enters: `/list ${list.id}`,
  }));
  return { state, page: { title: 'Choose a word list', lines: [BLANK_LINE], options } };
}

/** Quizzes the words worth knowing, and brings each back when it is about to be forgotten. */
export const study: Program<StudyState> = {
  open,
  ask: (state, context) => ({ ...ask(state, context), title: 'Practice' }),
  commands: [
    ...needing(
      (state: StudyState) => (isAsking(state) ? 'Answer first, or /skip gives the answer.' : state),
      wordTools<StudyState>(({ list }, context) => visitorsJudge(list, context), ['lookup']),
    ),
    listCommand(listPage, withList),
    languageCommand({
      now: ({ list }) => alphabetOf(list).language,
      use: (state, list, context) => ({ state: withList(state, list, context) }),
    }),
  ],
  help: [
    info('A round takes about two minutes. Tap an answer, or type it. A wrong one comes round again at the end.'),
    info('The bingos that you missed and the words that you got wrong in your finished games come first.'),
    info('Each card returns just before you would forget it: in a day or two at first, and then ever more seldom.'),
  ],
  place: placeOf,
  saves: STUDY,
  document: ({ document }) => document.id,
  list: ({ list }) => list.id,
  retriesConflicts: true,
};
