/** What is here, in plain words: the first thing that a visitor sees, on the pad and at `/home`. */
import { parseEntry } from '../../scrabble/entry.ts';
import { choice, command, type Action } from '../../terminal/actions.ts';
import { beside, fit } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import {
  BLANK_LINE,
  error,
  heading,
  info,
  menu,
  muted,
  strong,
  textOf,
  type Line,
  type Style,
} from '../../terminal/text.ts';
import { wholeNumber } from '../../text/typed.ts';
import { wordLists } from '../../words/catalogue.ts';
import { isListed } from '../../words/lookup.ts';
import { PROGRAMS } from '../shell/catalogue.ts';
import { refuse, type Option, type Page, type Question } from '../shell/program.ts';
import type { Unfinished } from './unfinished.ts';

interface Way {
  readonly label: string;
  readonly note: string;
  readonly enters: string;
}

export const WELCOME: readonly Line[] = [
  heading('Welcome to Scrabble ScorePAD'),
  info('Check a word, score it, keep a total.'),
];

const WAYS: readonly Way[] = [
  { label: 'Keep score', note: 'of a real game', enters: '/game new' },
  { label: 'Check a word', note: 'or find anagrams', enters: '/words' },
  { label: 'Play', note: 'friends, computer', enters: '/play new' },
  { label: 'Puzzles', note: 'Bee and Text Twist', enters: '/puzzles' },
];

const PUZZLES: Page = {
  title: 'Puzzles',
  lines: [BLANK_LINE],
  options: PROGRAMS.filter(({ name }) => name === 'bee' || name === 'twist')
    .toReversed()
    .map(({ name, label, summary }) => ({ label, note: summary, enters: `/${name}` })),
};

const FACE: Style = { fg: '#24170a', bg: '#f3deb0', bold: true };
const CARRY_ON_FACE: Style = { ...FACE, bg: '#ffd84d' };
/** Two side by side are as wide as a line of text should be. */
const MAX_BUTTON_WIDTH = 30;

function actionOf({ label, note, enters }: Way): Action {
  return { ...choice(enters, label), help: note, group: 'hidden' };
}

/** Three rows make a target for a finger. */
function button(way: Way, width: number, style: Style): Line[] {
  const action = actionOf(way);
  const row = (text: string, bold: boolean): Line => [
    { text: textOf(fit(info(text), width, 'centre')), style: { ...style, bold }, action },
  ];
  return [row(way.label, true), row(way.note, false), row('', false)];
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

function wayLines(unfinished: readonly Unfinished[], { cols, coloured, display }: Frame): Line[] {
  const carryOn = carryOnWays(unfinished);
  if (!display.touch || display.reader || !coloured)
    return [...[...carryOn, ...WAYS].map(rowLine), info('  Also: /design /history /help')];
  const width = Math.min(MAX_BUTTON_WIDTH, Math.floor((cols - 1) / 2));
  const [a = [], b = [], c = [], d = []] = WAYS.map((way) => button(way, width, FACE));
  const wide = carryOn.map((way) => button(way, 2 * width + 1, CARRY_ON_FACE));
  return [...wide, beside(a, b, 1), beside(c, d, 1)].flatMap((rows, index) =>
    index > 0 ? [BLANK_LINE, ...rows] : rows,
  );
}

function verdictInEachList(word: string): Line[] {
  return wordLists().map(({ id, name }) =>
    isListed(id, word) ? strong(`${word} is valid in ${name}.`) : error(`${word} is not valid in ${name}.`),
  );
}

/** The ways on from here, above the menu of word lists that starts the pad. */
export function firstScreen<State>(
  state: State,
  unfinished: readonly Unfinished[],
  lists: readonly Option<State>[],
  frame: Frame,
): Question<State> {
  return {
    options: lists,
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
      return 'fault' in entry ? undefined : { state, say: verdictInEachList(entry.word) };
    },
    draw: (options) => ({
      body: [
        BLANK_LINE,
        ...wayLines(unfinished, frame),
        BLANK_LINE,
        info('Or score words one at a time.'),
        menu('Choose a word list'),
        ...options,
      ],
    }),
  };
}
