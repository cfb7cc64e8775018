import { choice, command, insertion, menuLines, type Action } from '../../terminal/actions.ts';
import { fit, flow, spaces } from '../../terminal/layout.ts';
import type { Frame, View } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, menu, muted, type Line } from '../../terminal/text.ts';
import { wordLists } from '../../words/catalogue.ts';
import { choicePrompt } from '../menus.ts';
import { lineOfRow, paginate, reportRows, type Row } from './report.ts';
import type { Question, WordsState } from './state.ts';
import { WORD_TOOL_ACTIONS } from './tools.ts';
import { entering } from './word-links.ts';

/** The numbered choices, and the command that each stands for. */
export const MENU = [
  { name: '/judge', action: choice(1, 'Judge') },
  { name: '/lookup', action: choice(2, 'Look up') },
  { name: '/anagram', action: choice(3, 'Anagram') },
  { name: '/pattern', action: choice(4, 'Pattern') },
  { name: '/twos', action: choice(5, 'Twos') },
  { name: '/list', action: choice(6, 'List') },
] as const;

const BACK = command('/back', 'Back', 'Return to where you were', { group: 'key' });
const LIST = command('/list', 'Word list', 'Change the word list', { args: '[NAME]' });
const MORE = command('/more', 'Next', 'Show the next page; Enter alone does too', {
  shortcut: 'pagedown',
  repeats: true,
});
const PREVIOUS = command('/prev', 'Previous', 'Show the page before', { shortcut: 'pageup', repeats: true });
const RESULTS = command('/results', 'Results', 'Go back to the last list of words', { shortcut: 'escape' });
const WILDCARDS = [
  insertion('?', 'Blank', 'A blank, or any one letter'),
  insertion('*', 'Any letters', 'Any run of letters'),
];

const QUESTIONS: Record<Exclude<Question, 'anything' | 'list'>, { prompt: string; guide: string }> = {
  judge: {
    prompt: 'Words to judge:',
    guide: 'Type every word of the play, with spaces between. The verdict is on the whole play, and names no word.',
  },
  lookup: { prompt: 'Word to look up:', guide: 'Type a word to see whether it is valid, its hooks and its meaning.' },
  anagram: { prompt: 'Tiles:', guide: 'Type your tiles, with ? for a blank, as in retain?' },
  pattern: { prompt: 'Pattern:', guide: 'Type letters, with ? for any one letter and * for any number, as in c?t*' },
};

const EXAMPLES = [
  ['quiz', 'look up a word'],
  ['qi za ox', 'judge the words of a play'],
  ['retain?', 'anagrams; ? is a blank'],
  ['q*k', 'a pattern; * is any letters'],
] as const;

const EXAMPLE_COLUMN = 10;
/** On a phone on its side, an answer needs the rows more than the menu does. */
const MIN_ROWS_FOR_MENU = 12;
/** Short enough to listen to, and long enough for the two-letter words. */
const SPOKEN_PAGE_ROWS = 20;

export const GUIDE: readonly Line[] = [
  info('Just type, or tap an example:'),
  ...EXAMPLES.map(([typed, effect]) => [
    ...spaces(2),
    ...fit(link(typed, entering(typed)), EXAMPLE_COLUMN),
    ...info(effect),
  ]),
];

function link(text: string, action: Action): Line {
  return menu(text).map((span) => ({ ...span, action }));
}

export function listChoices(): Action[] {
  return wordLists().map(({ label }, index) => choice(index + 1, label));
}

function titleLine({ list }: WordsState): Line {
  return [...heading('Word tools'), ...info('  List: '), ...link(list.name, LIST)];
}

function header(state: WordsState, { cols, rows }: Frame): Line[] {
  if (state.result && rows < MIN_ROWS_FOR_MENU) return [titleLine(state)];
  const choices = MENU.map(({ action }) => link(`${action.text} ${action.label}`, action));
  return [titleLine(state), ...flow(choices, cols), BLANK_LINE];
}

/** The pages of the result, and which of them is showing: a smaller window has more. */
export function pagesOf(state: WordsState, frame: Frame): { pages: Row[][]; current: number } {
  const rows = reportRows(state.result?.findings ?? [], state.list, frame);
  const room = frame.display.reader ? SPOKEN_PAGE_ROWS : frame.rows - header(state, frame).length;
  const needsPager = rows.length > room || state.search !== undefined;
  const pages = paginate(rows, needsPager ? room - 1 : room);
  return { pages, current: Math.max(0, Math.min(state.result?.page ?? 0, pages.length - 1)) };
}

function resultView(state: WordsState, frame: Frame): { lines: Line[]; actions: Action[] } {
  const { pages, current } = pagesOf(state, frame);
  const moves = [
    { action: MORE, text: 'Next ▶', offered: current < pages.length - 1 },
    { action: PREVIOUS, text: '◀ Prev', offered: current > 0 },
    { action: RESULTS, text: '◀ Results', offered: state.search !== undefined },
  ].filter(({ offered }) => offered);
  const position = pages.length > 1 ? [muted(`Page ${current + 1} of ${pages.length}`)] : [];
  const links = moves.map(({ action, text }) => link(frame.display.reader ? action.text : text, action));
  const lines = (pages[current] ?? []).map(lineOfRow);
  // The pager keeps to the last row, so that one spot can be tapped again and again.
  const spare = frame.rows - header(state, frame).length - lines.length - 1;
  const padding = frame.display.reader || moves.length === 0 ? [] : Array<Line>(Math.max(0, spare)).fill(BLANK_LINE);
  return {
    lines: [...lines, ...padding, ...flow([...links, ...position], frame.cols)],
    actions: [MORE, PREVIOUS, RESULTS].map((action) => ({
      ...action,
      group: moves.some((move) => move.action === action) ? 'more' : 'hidden',
    })),
  };
}

export function wordsView(state: WordsState, frame: Frame): View {
  const { question, result } = state;
  const commands = [BACK, ...WORD_TOOL_ACTIONS, LIST];
  if (question === 'list') {
    const choices = listChoices();
    const body = [titleLine(state), BLANK_LINE, ...menuLines('Choose a word list', choices)];
    return { layout: 'full', body, prompt: choicePrompt(choices.length), actions: [...choices, ...commands] };
  }
  const top = header(state, frame);
  const common = { layout: 'full', actions: [...WILDCARDS, ...commands] } as const;
  if (question !== 'anything') {
    const { prompt, guide } = QUESTIONS[question];
    return { ...common, body: [...top, info(guide)], spoken: [info(guide)], prompt };
  }
  const prompt = 'Word or letters:';
  if (!result) return { ...common, body: [...top, ...GUIDE], prompt };
  const { lines, actions } = resultView(state, frame);
  return {
    ...common,
    body: [...top, ...lines],
    spoken: lines,
    prompt,
    enterRepeats: true,
    actions: [...common.actions, ...actions],
  };
}
