/** What is here, in plain words: the first thing that a visitor sees, on the pad and at `/home`. */
import { parseEntry } from '../../scrabble/entry.ts';
import { choice, command, type Action } from '../../terminal/actions.ts';
import { BUTTON_ROWS, buttonLines, CARD_ROWS, type Button } from '../../terminal/figure.ts';
import type { Frame } from '../../terminal/screen.ts';
import { BLANK_LINE, error, heading, info, menu, muted, strong, type Line } from '../../terminal/text.ts';
import { wholeNumber } from '../../text/typed.ts';
import type { WordData } from '../../words/word-data.ts';
import { ageNotes } from '../house/judging.ts';
import { PROGRAMS } from '../shell/catalogue.ts';
import type { Context } from '../shell/environment.ts';
import { menuButtons } from '../shell/menu.ts';
import { refuse, type Option, type Page, type Question } from '../shell/program.ts';
import type { Unfinished } from './unfinished.ts';

interface Way {
  readonly label: string;
  readonly note: string;
  readonly enters: string;
  readonly emblem?: string;
}

export const WELCOME: readonly Line[] = [
  heading('Welcome to Scrabble ScorePAD'),
  info('Check a word, score it, keep a total.'),
];

const WAYS: readonly Way[] = [
  { label: 'Keep score', note: 'of a real game', enters: '/game new', emblem: 'SCORE' },
  { label: 'Check a word', note: 'or find anagrams', enters: '/words', emblem: 'WORD' },
  { label: 'Play', note: 'friends, computer', enters: '/play new', emblem: 'PLAY' },
  { label: 'Puzzles', note: 'Bee and Text Twist', enters: '/puzzles', emblem: 'BEE' },
];

const PRACTICE: Way = { label: 'Practice', note: 'short words, bingos, your misses', enters: '/study' };

const PUZZLES: Page = {
  title: 'Puzzles',
  lines: [BLANK_LINE],
  options: ['bee', 'twist', 'study']
    .flatMap((wanted) => PROGRAMS.filter(({ name }) => name === wanted))
    .map(({ name, label, summary }) => ({ label, note: summary, enters: `/${name}` })),
};

/** Two buttons side by side are as wide as a line of text should be. */
const MAX_WIDTH = 64;

function actionOf({ label, note, enters }: Way): Action {
  return { ...choice(enters, label), help: note, group: 'hidden' };
}

function rowLine(way: Way): Line {
  const name = [...menu(`  ${way.label}`), ...muted(` ${way.note}`)];
  return [...name, ...info(`  ${way.enters}`)].map((span) => ({ ...span, action: actionOf(way) }));
}

function carryOnWays(unfinished: readonly Unfinished[]): Way[] {
  return unfinished.map(({ standing, note }, index) => ({
    label: `Carry on: ${standing}`,
    note,
    enters: index === 0 ? '/resume' : `/resume ${index + 1}`,
  }));
}

/** The ways are cards where `rows` has room for them. Short of room, practice is reached through the puzzles. */
function wayLines(unfinished: readonly Unfinished[], frame: Frame, rows: number): Line[] {
  const { touch, reader, figures } = frame.display;
  const carryOn = carryOnWays(unfinished);
  if (reader || !(touch || figures))
    return [...[...carryOn, ...WAYS].map(rowLine), info('  Also: /study /design /history /help')];
  const width = Math.min(frame.cols, MAX_WIDTH);
  const height = Math.min(CARD_ROWS, Math.max(BUTTON_ROWS, Math.floor((rows - BUTTON_ROWS * carryOn.length) / 2)));
  const buttons = (ways: readonly Way[], primary: boolean): Button[] =>
    ways.map((way, index) => ({
      action: actionOf(way),
      detail: way.note,
      emblem: way.emblem,
      primary: primary && index === 0,
    }));
  const lines = [
    ...buttonLines(frame, 'resume', buttons(carryOn, true), { width }),
    ...buttonLines(frame, 'ways', buttons(WAYS, carryOn.length === 0), { columns: 2, width, height }),
  ];
  // It may take the blank rows above and below them too.
  const practice = lines.length + BUTTON_ROWS <= rows + 2 ? buttons([PRACTICE], false) : [];
  return [...lines, ...buttonLines(frame, 'practice', practice, { width })];
}

function verdictInEachList(word: string, wordData: WordData): Line[] {
  const lists = wordData.listsAtHand();
  const lacking = lists.find(({ id }) => !wordData.has(id, word));
  return [
    ...lists.map(({ id, name }) =>
      wordData.has(id, word) ? strong(`${word} is valid in ${name}.`) : error(`${word} is not valid in ${name}.`),
    ),
    ...(lacking ? ageNotes([word], wordData.judge(lacking), wordData).map(info) : []),
  ];
}

/** The ways on from here, above the menu of word lists that starts the pad. */
export function firstScreen<State>(
  state: State,
  unfinished: readonly Unfinished[],
  lists: readonly Option<State>[],
  { frame, wordData }: Context,
): Question<State> {
  return {
    options: lists,
    keypad: 'none',
    commands: [
      {
        action: command('/resume', 'Carry on', 'Open your latest unfinished game', { args: '[NUMBER]' }),
        unavailable: () => (unfinished.length > 0 ? undefined : 'No game is unfinished. /history has the rest.'),
        run(_, args) {
          const go = unfinished[(wholeNumber(args) ?? 1) - 1]?.go;
          return go ? { state, go } : refuse(state, 'That one is not offered here. /history lists every game.');
        },
      },
      {
        action: command('/puzzles', 'Puzzles', 'Choose a puzzle', { group: 'hidden' }),
        run: () => ({ state, page: PUZZLES }),
      },
    ],
    line(text) {
      const entry = parseEntry(text);
      return 'fault' in entry ? undefined : { state, say: verdictInEachList(entry.word, wordData) };
    },
    draw(options) {
      const choosing = [BLANK_LINE, info('Or score words one at a time.'), menu('Choose a word list')];
      const room = frame.rows - WELCOME.length - 1 - choosing.length;
      const spare = room - 2 * CARD_ROWS - BUTTON_ROWS * unfinished.length;
      const listRows = Math.max(spare, BUTTON_ROWS * Math.ceil(lists.length / 2));
      const buttons = menuButtons(lists, { ...frame, cols: Math.min(frame.cols, MAX_WIDTH) }, listRows);
      const ways = wayLines(unfinished, frame, room - buttons.length);
      const isTight = frame.display.figures && ways.length + buttons.length >= room;
      const isTighter = isTight && ways.length + buttons.length > room + 1;
      const body = [...(isTight ? [] : [BLANK_LINE]), ...ways, ...choosing.slice(Number(isTighter)), ...buttons];
      // Buttons that no longer answer would only mislead.
      return { body, remains: frame.display.figures ? [...choosing, ...options] : undefined };
    },
  };
}
