import type { Frame } from '../../terminal/screen.ts';
import { error, info } from '../../terminal/text.ts';
import { findWordList, wordLists } from '../../words/catalogue.ts';
import { chosenIndex, refuseChoice } from '../menus.ts';
import { DEFAULT_PROGRAM } from '../shell/catalogue.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program } from '../shell/legacy.ts';
import { guessQuery, readQuery, type Reading } from './query.ts';
import { placeOf, restore, resultOf, type WordsState } from './state.ts';
import { toolNamed } from './tools.ts';
import { GUIDE, listChoices, MENU, pagesOf, wordsView } from './view.ts';

function show(state: WordsState, query: Reading): Outcome<WordsState> {
  if ('problem' in query) return { state, say: [error(query.problem)], keepLine: true };
  const showsSearch = state.result?.findings.some((finding) => 'groups' in finding);
  const lastSearch = showsSearch ? state.result : state.search;
  const search = query.tool === 'lookup' ? lastSearch : undefined;
  return { state: { ...state, question: 'anything', result: resultOf(query, state.list), search } };
}

/** What is on show is answered again from the new list. */
function chooseList(state: WordsState, typed: string): Outcome<WordsState> {
  const list = wordLists()[chosenIndex(typed, listChoices())] ?? findWordList(typed);
  if (!list) return { state: { ...state, question: 'list' }, say: [refuseChoice(typed, wordLists().length)] };
  const [result, search] = [state.result, state.search].map((shown) => shown && resultOf(shown.query, list));
  return { state: { ...state, list, question: 'anything', result, search }, say: [info(`Word list: ${list.label}`)] };
}

function turnPage(state: WordsState, step: 1 | -1, frame: Frame): Outcome<WordsState> {
  const { pages, current } = pagesOf(state, frame);
  const page = current + step;
  if (state.result && pages[page]) return { state: { ...state, result: { ...state.result, page } } };
  return { state, say: [info(step > 0 ? 'There is no more.' : 'This is the first page.')] };
}

function runCommand(state: WordsState, name: string, args: string, { frame }: Context): Outcome<WordsState> {
  const tool = toolNamed(name);
  if (tool === 'twos' || (tool && args !== '')) return show(state, readQuery(tool, args));
  if (tool) return { state: { ...state, question: tool } };
  switch (name) {
    case '/list':
      return args === '' ? { state: { ...state, question: 'list' } } : chooseList(state, args);
    case '/more':
      return turnPage(state, 1, frame);
    case '/prev':
      return turnPage(state, -1, frame);
    case '/results':
      return { state: { ...state, result: state.search ?? state.result, search: undefined } };
    case '/back':
      return { state: { ...state, question: 'anything' }, go: { program: state.from ?? DEFAULT_PROGRAM } };
    default:
      return { state };
  }
}

function answerLine(state: WordsState, text: string, context: Context): Outcome<WordsState> {
  const { question } = state;
  if (text === '') {
    if (question !== 'anything') return { state: { ...state, question: 'anything' } };
    return state.result ? turnPage(state, 1, context.frame) : { state };
  }
  if (question === 'list') return chooseList(state, text);
  // Only a number picks a tool: JUDGE, PATTERN and TWOS are words to look up.
  if (/^\d+[.)]?$/.test(text)) {
    const chosen = MENU[Number.parseInt(text, 10) - 1];
    return chosen ? runCommand(state, chosen.name, '', context) : { state, say: [refuseChoice(text, MENU.length)] };
  }
  return show(state, question === 'anything' ? guessQuery(text) : readQuery(question, text));
}

/** `/words quiz` is as if typed at the prompt, and `/words anagram retain?` names its tool. */
function open(opening: Opening, context: Context): Promise<Outcome<WordsState>> {
  const { place, args } = opening;
  const restored = restore(place, opening.first ? context.options.list : undefined);
  const state = { ...restored, from: context.previous ?? restored.from };
  const [, first = '', rest = ''] = /^\s*(\S*)\s*(.*)$/s.exec(args) ?? [];
  if (first === '') return Promise.resolve({ state });
  const tool = toolNamed(`/${first.toLowerCase()}`);
  const named = tool !== undefined && (tool === 'twos') === (rest === '');
  return Promise.resolve(show(state, named ? readQuery(tool, rest) : guessQuery(args)));
}

/** Judges plays, looks words up and searches the word lists. */
export const words: Program<WordsState> = {
  open,
  update(state, event, context) {
    if (event.type === 'line') return answerLine(state, event.text, context);
    return event.type === 'command' ? runCommand(state, event.name, event.args, context) : { state };
  },
  view: (state, { frame }) => wordsView(state, frame),
  place: placeOf,
  help: () => [
    ...GUIDE,
    info('Tap any word in an answer to look it up. A hook is a letter that makes a new word when added.'),
    info('Definitions are from WordNet 3.1, © 2011 Princeton University.'),
  ],
};
