import * as v from 'valibot';
import { command, insertion, type Action } from '../../terminal/actions.ts';
import { needsButtons } from '../../terminal/figure.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, info, menu } from '../../terminal/text.ts';
import { likeness, wholeNumber } from '../../text/typed.ts';
import type { WordList } from '../../words/catalogue.ts';
import type { Judge } from '../../words/judge.ts';
import { houseCommands } from '../house/commands.ts';
import { visitorsJudge } from '../house/judging.ts';
import { DEFAULT_PROGRAM } from '../shell/catalogue.ts';
import type { Context } from '../shell/environment.ts';
import { menuButtons } from '../shell/menu.ts';
import {
  refuse,
  type Command,
  type Opening,
  type Option,
  type Outcome,
  type Program,
  type Question,
} from '../shell/program.ts';
import { answerable, findingsFor, listOrFirst } from './answer.ts';
import { languageCommand, listCommand, listOptions } from './list-choice.ts';
import { AMBIGUOUS, guessQuery, readQuery, TOOLS, type Tool, type WordQuery } from './query.ts';
import { TOOL_ACTIONS } from './tools.ts';
import { answerLines, GUIDE, guideLines, header, MENU, pagesOf, titleLine, type Answer, type Shown } from './view.ts';

/** Only what was asked is stored. Its answer is worked out again. */
const STORED_ANSWER = v.object({
  tool: v.picklist([...TOOLS, ...AMBIGUOUS]),
  text: v.string(),
  page: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

const PLACE = v.object({
  version: v.literal(1),
  list: v.string(),
  question: v.picklist(['anything', 'judge', 'lookup', 'anagram', 'pattern', 'list']),
  result: v.optional(STORED_ANSWER),
  search: v.optional(STORED_ANSWER),
  from: v.optional(v.string()),
});

type Place = v.InferOutput<typeof PLACE>;

interface WordsState extends Shown {
  /** What the next line is taken to be. */
  readonly asking: Place['question'];
  /** The program to return to, which the shell no longer knows after a reload. */
  readonly from: string | undefined;
}

const TOOL_QUESTIONS = {
  judge: {
    prompt: 'Words to judge:',
    guide: 'Type every word of the play, with spaces between. The verdict is on the whole play, and names no word.',
  },
  lookup: { prompt: 'Word to look up:', guide: 'Type a word to see whether it is valid, its hooks and its meaning.' },
  anagram: { prompt: 'Tiles:', guide: 'Type your tiles, with ? for a blank, as in retain?' },
  pattern: { prompt: 'Pattern:', guide: 'Type letters, with ? for any one letter and * for any number, as in c?t*' },
};

const WILDCARDS = [
  insertion('?', 'Blank', 'A blank, or any one letter'),
  insertion('*', 'Any letters', 'Any run of letters'),
];

function judgeOf({ list }: Pick<Shown, 'list'>, context: Context): Judge {
  return visitorsJudge(list, context);
}

/** Nothing if it cannot be asked of this list. */
function answerAgain({ tool, text }: WordQuery, judge: Judge, context: Context, page = 0): Answer | undefined {
  const query = answerable(readQuery(tool, text, judge.alphabet), judge);
  return 'problem' in query ? undefined : { query, findings: findingsFor(query, judge, context), page };
}

/** The word on show, if it is not good. A play of several words is judged as a whole, and names none. */
function refusedWords(state: WordsState, context: Context): string[] {
  const { tool, text = '' } = state.answer?.query ?? {};
  const isOneWord = (tool === 'judge' || tool === 'lookup') && !text.includes(' ');
  return isOneWord && state.asking === 'anything' && !judgeOf(state, context).has(text) ? [text] : [];
}

/** A verdict left above an error would be read as the verdict on what was refused. */
function withoutVerdict(state: WordsState): WordsState {
  return state.answer?.findings.every((finding) => 'groups' in finding) ? state : { ...state, answer: undefined };
}

/** With no `tool`, the text itself shows which is meant. */
function show(state: WordsState, tool: Tool | undefined, text: string, context: Context): Outcome<WordsState> {
  const judge = judgeOf(state, context);
  const query = answerable(tool ? readQuery(tool, text, judge.alphabet) : guessQuery(text, judge.alphabet), judge);
  if ('problem' in query) return refuse(withoutVerdict(state), query.problem);
  const { answer } = state;
  const lastSearch = answer?.findings.some((finding) => 'groups' in finding) ? answer : state.search;
  const search = query.tool === 'lookup' ? lastSearch : undefined;
  return {
    state: {
      ...state,
      asking: 'anything',
      answer: { query, findings: findingsFor(query, judge, context), page: 0 },
      search,
    },
  };
}

function start(state: WordsState, tool: Tool | 'list', context: Context): Outcome<WordsState> {
  return tool === 'twos' ? show(state, tool, '', context) : { state: { ...state, asking: tool } };
}

/** What is on show is answered again from the new list. */
function withList(state: WordsState, list: WordList, context: Context): WordsState {
  const [answer, search] = [state.answer, state.search].map(
    (shown) => shown && answerAgain(shown.query, judgeOf({ list }, context), context),
  );
  return { ...state, list, asking: 'anything', answer, search };
}

function turnPage(state: WordsState, step: 1 | -1, frame: Frame): Outcome<WordsState> {
  const { pages, current } = pagesOf(state, frame);
  const page = current + step;
  if (state.answer && pages[page]) return { state: { ...state, answer: { ...state.answer, page } } };
  return { state, say: [info(step > 0 ? 'There is no more.' : 'This is the first page.')] };
}

function paging(step: 1 | -1, action: Action): Command<WordsState> {
  return {
    action: { ...action, repeats: true },
    button(state, { frame }) {
      const { pages, current } = pagesOf(state, frame);
      // Both keys stay while there are pages, so that neither moves from under a finger.
      if (needsButtons(frame) && pages.length > 1) return { group: 'key' };
      return pages[current + step] ? {} : { group: 'hidden' };
    },
    run: (state, _, { frame }) => turnPage(state, step, frame),
  };
}

const ANSWER_COMMANDS: readonly Command<WordsState>[] = [
  paging(-1, command('/prev', 'Previous', 'Show the page before', { shortcut: 'pageup' })),
  paging(1, command('/more', 'Next', 'Show the next page; Enter alone does too', { shortcut: 'pagedown' })),
  {
    action: command('/results', 'Results', 'Go back to the last list of words', { shortcut: 'escape' }),
    button: (_, { frame }) => (needsButtons(frame) ? { group: 'key' } : {}),
    unavailable: ({ search }) => (search ? undefined : 'There is no list of words to go back to.'),
    run: (state) => ({ state: { ...state, answer: state.search, search: undefined } }),
  },
];

const COMMANDS: readonly Command<WordsState>[] = [
  {
    action: command('/back', 'Back', 'Return to where you were', { group: 'key' }),
    run: (state) => ({ state: { ...state, asking: 'anything' }, go: { program: state.from ?? DEFAULT_PROGRAM } }),
  },
  ...TOOLS.map((tool): Command<WordsState> => ({
    // The screen's menu has an option for each. A finger needs a button even where that is not showing.
    action: { ...TOOL_ACTIONS[tool], group: 'hidden' },
    button: (_, { frame }) => (needsButtons(frame) ? { group: 'more', section: 'tools' } : {}),
    verbatim: true,
    run: (state, args, context) => (args === '' ? start(state, tool, context) : show(state, tool, args, context)),
  })),
  {
    ...listCommand<WordsState>((state) => ({ state: { ...state, asking: 'list' } }), withList),
    button: (_, { frame }) => (needsButtons(frame) ? { group: 'key' } : {}),
  },
  languageCommand({
    now: (state, context) => judgeOf(state, context).alphabet.language,
    use: (state, list, context) => ({ state: withList(state, list, context) }),
  }),
  ...houseCommands<WordsState>({
    judge: judgeOf,
    refused: refusedWords,
    adopt: (state, _, context) => ({ state: withList(state, state.list, context) }),
  }),
];

function ask(state: WordsState, context: Context): Question<WordsState> {
  const { frame } = context;
  const { asking } = state;
  const enter = (): Outcome<WordsState> => ({ state: { ...state, asking: 'anything' } });
  if (asking === 'list') {
    const options = listOptions(context.wordData.lists, (list) => withList(state, list, context));
    return {
      draw: () => ({
        body: [
          titleLine(state),
          BLANK_LINE,
          menu('Choose a word list'),
          ...menuButtons(options, frame, frame.rows - 3),
        ],
      }),
      options,
      enter,
    };
  }
  const common = {
    // The key bar is left to the wildcards, which a phone's keyboard hides.
    options: MENU.map(({ label, opens }): Option<WordsState> => ({
      label,
      group: 'more',
      choose: () => start(state, opens, context),
    })),
    // JUDGE, PATTERN and TWOS are words to look up, and a pattern may end in a dot.
    numbersOnly: true,
    verbatim: true,
    buttons: WILDCARDS,
    keypad: 'letters' as const,
    enter,
    line(text: string): Outcome<WordsState> | undefined {
      if (wholeNumber(text) !== undefined) return undefined;
      return show(state, asking === 'anything' ? undefined : asking, text, context);
    },
    ifRefused: withoutVerdict(state),
  };
  if (asking !== 'anything') {
    const { prompt, guide } = TOOL_QUESTIONS[asking];
    return { ...common, prompt, draw: () => ({ body: [...header(state, frame), info(guide)], spoken: [info(guide)] }) };
  }
  const prompt = 'Word or letters:';
  if (!state.answer)
    return { ...common, prompt, draw: () => ({ body: [...header(state, frame), ...guideLines(frame)] }) };
  return {
    ...common,
    prompt,
    draw() {
      const lines = answerLines(state, frame);
      return { body: [...header(state, frame), ...lines], spoken: lines };
    },
    commands: ANSWER_COMMANDS,
    enter: () => turnPage(state, 1, frame),
    enterRepeats: true,
  };
}

function restore(place: unknown, context: Context): WordsState {
  const saved = v.is(PLACE, place) ? place : undefined;
  const list = listOrFirst(context.list ?? saved?.list, context.wordData);
  const [answer, search] = [saved?.result, saved?.search].map(
    (stored) => stored && answerAgain(stored, judgeOf({ list }, context), context, stored.page),
  );
  return { list, asking: saved?.question ?? 'anything', answer, search, from: context.previous ?? saved?.from };
}

/** `/words quiz` is as if typed at the prompt, and `/words anagram retain?` names its tool. */
function open({ place, args }: Opening, context: Context): Outcome<WordsState> {
  const state = restore(place, context);
  const [, first = '', rest = ''] = /^\s*(\S*)\s*(.*)$/s.exec(args) ?? [];
  if (first === '') return { state };
  const tool = TOOLS.find((each) => each === likeness(first) && (each === 'twos') === (rest === ''));
  return show(state, tool, tool ? rest : args, context);
}

/** Judges plays, looks words up and searches the word lists. */
export const words: Program<WordsState> = {
  open,
  ask,
  commands: COMMANDS,
  help: [
    ...GUIDE,
    info('Tap any word in an answer to look it up. A hook is a letter that makes a new word when added.'),
    info(
      'Definitions are from WordNet 3.1, © 2011 Princeton University. Those of two-letter and function words are our own, written by a language model.',
    ),
  ],
  place({ list, asking, answer, search, from }): Place {
    const stored = (shown: Answer | undefined): Place['result'] => shown && { ...shown.query, page: shown.page };
    return { version: 1, list: list.id, question: asking, result: stored(answer), search: stored(search), from };
  },
  list: (state) => state.list.id,
};
