import { choice } from '../../terminal/actions.ts';
import { buttonLines, needsButtons } from '../../terminal/figure.ts';
import { fit, flow, spaces } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, heading, info, muted, type Line } from '../../terminal/text.ts';
import type { WordList } from '../../words/catalogue.ts';
import { menuItem } from '../shell/menu.ts';
import type { Finding } from './answer.ts';
import type { WordQuery } from './query.ts';
import { lineOfRow, link, paginate, reportRows, type Row } from './report.ts';

export interface Answer {
  readonly query: WordQuery;
  readonly findings: readonly Finding[];
  readonly page: number;
}

export interface Shown {
  readonly list: WordList;
  readonly answer: Answer | undefined;
  /** The search that a looked-up word came from, to go back to. */
  readonly search: Answer | undefined;
}

export const MENU = [
  { label: 'Judge', opens: 'judge' },
  { label: 'Look up', opens: 'lookup' },
  { label: 'Anagram', opens: 'anagram' },
  { label: 'Pattern', opens: 'pattern' },
  { label: 'Twos', opens: 'twos' },
  { label: 'List', opens: 'list' },
] as const;

const EXAMPLES = [
  ['quiz', 'look up a word'],
  ['qi za ox', 'judge the words of a play'],
  ['retain?', 'anagrams; ? is a blank'],
  ['q*k', 'a pattern; * is any letters'],
] as const;

const EXAMPLE_COLUMN = 10;
/** On a phone on its side, an answer needs the rows more than the menu does. */
const MIN_ROWS_FOR_MENU = 12;
/** With fewer, the examples' buttons stand two to a row. */
const MIN_ROWS_FOR_EXAMPLES = 18;
/** Short enough to listen to, and long enough for the two-letter words. */
const SPOKEN_PAGE_ROWS = 20;

const INVITATION = 'Just type, or tap an example:';

export const GUIDE: readonly Line[] = [
  info(INVITATION),
  ...EXAMPLES.map(([typed, effect]) => [...spaces(2), ...fit(link(typed), EXAMPLE_COLUMN), ...info(effect)]),
];

export function guideLines(frame: Frame): readonly Line[] {
  if (!needsButtons(frame)) return GUIDE;
  const examples = EXAMPLES.map(([typed, effect]) => ({ action: choice(typed, typed), detail: effect }));
  return [
    BLANK_LINE,
    info(INVITATION),
    ...buttonLines(frame, 'examples', examples, { columns: frame.rows < MIN_ROWS_FOR_EXAMPLES ? 2 : 1 }),
  ];
}

export function titleLine({ list }: Shown): Line {
  return [...heading('Word tools'), ...info('  List: '), ...link(list.name, '/list')];
}

export function header(shown: Shown, frame: Frame): Line[] {
  if (shown.answer && frame.rows < MIN_ROWS_FOR_MENU) return [titleLine(shown)];
  if (!needsButtons(frame)) return [titleLine(shown), ...flow(MENU.map(menuItem), frame.cols), BLANK_LINE];
  // The list has a key on the bar, which leaves these wide enough to read.
  const tools = MENU.slice(0, -1).map(({ label }, index) => ({ action: choice(index + 1, label) }));
  return [titleLine(shown), ...buttonLines(frame, 'tools', tools, { columns: tools.length })];
}

/** The pages of the answer, and which of them is showing: a smaller window has more. */
export function pagesOf(shown: Shown, frame: Frame): { pages: Row[][]; current: number } {
  const rows = reportRows(shown.answer?.findings ?? [], shown.list, frame);
  const room = frame.display.reader ? SPOKEN_PAGE_ROWS : frame.rows - header(shown, frame).length;
  const needsPager = rows.length > room || shown.search !== undefined;
  const pages = paginate(rows, needsPager ? room - 1 : room);
  return { pages, current: Math.max(0, Math.min(shown.answer?.page ?? 0, pages.length - 1)) };
}

export function answerLines(shown: Shown, frame: Frame): Line[] {
  const { pages, current } = pagesOf(shown, frame);
  const links = [
    { enters: '/more', text: 'Next ▶', offered: current < pages.length - 1, repeats: true },
    { enters: '/prev', text: '◀ Prev', offered: current > 0, repeats: true },
    { enters: '/results', text: '◀ Results', offered: shown.search !== undefined, repeats: false },
  ]
    .filter(({ offered }) => offered && !needsButtons(frame))
    .map(({ enters, text, repeats }) => link(frame.display.reader ? enters : text, enters, repeats));
  const position = pages.length > 1 ? [muted(`Page ${current + 1} of ${pages.length}`)] : [];
  const lines = (pages[current] ?? []).map((row) => lineOfRow(row, frame));
  // The pager keeps to the last row, so that one spot can be tapped again and again.
  const spare = frame.rows - header(shown, frame).length - lines.length - 1;
  const padding =
    frame.display.reader || links.length + position.length === 0
      ? []
      : Array<Line>(Math.max(0, spare)).fill(BLANK_LINE);
  return [...lines, ...padding, ...flow([...links, ...position], frame.cols)];
}
