/** Adds a word's tiles to the pad's questions, to be marked by tapping. */
import { checkExtras, parseEntry, scoreWord, type Extras, type MarkedWord } from '../../scrabble/entry.ts';
import { standardTiles, type TileSet } from '../../scrabble/tiles.ts';
import { choice, insertion, type Action } from '../../terminal/actions.ts';
import { wrapAll } from '../../terminal/layout.ts';
import type { Frame } from '../../terminal/screen.ts';
import type { Line } from '../../terminal/text.ts';
import type { Judge } from '../../words/judge.ts';
import { describeEntryFault } from '../entry-messages.ts';
import { visitorsJudge } from '../house/judging.ts';
import { Marking, marksAfterTyping, type LaidWord, type Marks } from '../marking/marking.ts';
import { markingLines } from '../marking/tiles.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Outcome, type Question } from '../shell/program.ts';

interface Marked {
  readonly list: string;
  readonly marks?: Marks | undefined;
}

const MARK_KEYS = [
  insertion('*', 'Blank *', 'The letter before it is a blank'),
  insertion('2', 'DL 2', 'The letter before it is on a double letter square'),
  insertion('3', 'TL 3', 'The letter before it is on a triple letter square'),
];

const NOTATION_IN_MENU = MARK_KEYS.map((key): Action => ({ ...key, group: 'more', section: 'turn' }));

export function judgeOf({ list }: Marked, context: Context): Judge {
  return visitorsJudge(context.wordData.nearest(list), context);
}

export function tilesOf({ alphabet }: Judge): TileSet {
  return standardTiles(alphabet.language);
}

/** The word's score as its tiles are marked, or why it cannot have that. */
export function reckon(
  marking: Marking,
  judge: Judge,
): {
  laid: LaidWord;
  extras: Extras;
  total: number;
  problem: string | undefined;
} {
  const [laid] = marking.words as [LaidWord];
  const extras = { times: laid.times, bingo: marking.bingo };
  const fault = checkExtras(laid.word.length, extras);
  return {
    laid,
    extras,
    total: scoreWord(laid, extras, tilesOf(judge)).total,
    problem: fault && describeEntryFault(fault),
  };
}

/** A dialogue is redrawn and tapped only on our own page. */
export function showsTiles({ display, coloured }: Frame): boolean {
  return coloured && !display.reader && (display.touch || display.figures);
}

function tileLines(marking: Marking, judge: Judge, frame: Frame, otherRows: number): Line[] {
  const { laid, total, problem } = reckon(marking, judge);
  const refusal = judge.rulingOn(laid.word) === 'banned' ? 'is banned' : `is not in ${judge.list.name}`;
  const warning = judge.has(laid.word) ? problem : `${laid.word} ${refusal}`;
  // A question as tall as the screen could not be rubbed out to be drawn again.
  return markingLines(marking, { total, warning }, tilesOf(judge), frame, frame.rows - otherRows);
}

function tapping<State extends Marked>(state: State, marking: Marking): Question<State>['point'] {
  return ({ phase, target }) => ({
    state: phase === 'tap' && target ? { ...state, marks: marking.afterTap(target) } : state,
  });
}

/** While a word is on the line, its tiles stand in for the rest of the question. */
export function withTypedTiles<State extends Marked>(
  state: State,
  question: Question<State>,
  context: Context,
): Question<State> {
  const { frame } = context;
  if (!showsTiles(frame)) return { ...question, buttons: MARK_KEYS };
  const judge = judgeOf(state, context);
  const markingOf = (line: string): Marking | undefined => {
    const entry = parseEntry(line, judge.alphabet);
    return 'fault' in entry ? undefined : new Marking([entry], state.marks);
  };
  const marking = markingOf(frame.draft);
  const live: Question<State> = {
    ...question,
    live: true,
    buttons: NOTATION_IN_MENU,
    edit: (text) => ({
      state: { ...state, marks: text.length < 2 ? undefined : marksAfterTyping(state.marks, text, markingOf(text)) },
    }),
  };
  if (!marking) return live;
  return {
    ...live,
    options: question.options?.map((option) => ({ ...option, group: 'more' })),
    buttons: [choice('', marking.isTapped ? `Score ${reckon(marking, judge).total}` : 'Check it'), ...NOTATION_IN_MENU],
    point: tapping(state, marking),
    draw(options) {
      const { body, remains = body } = question.draw(options, frame);
      const tiles = tileLines(marking, judge, frame, 0);
      const isRoomy = !frame.display.touch && wrapAll(remains, frame.cols).length + tiles.length <= frame.rows;
      return { body: tiles.length === 0 ? body : [...(isRoomy ? remains : []), ...tiles], remains };
    },
  };
}

/** A word that was entered unmarked can still have its tiles tapped, in place of the questions that follow. */
export function withPendingTiles<State extends Marked>(
  state: State,
  pending: MarkedWord,
  question: Question<State>,
  context: Context,
  score: (extras: Extras) => Outcome<State>,
): Question<State> {
  const { frame } = context;
  if (!showsTiles(frame)) return question;
  const marking = new Marking([pending], state.marks);
  const judge = judgeOf(state, context);
  const { extras, total, problem } = reckon(marking, judge);
  const finish = (): Outcome<State> => (problem ? refuse(state, problem) : score(extras));
  const tapped: Question<State> = {
    ...question,
    prompt: `Enter scores ${total}:`,
    options: [{ label: `Score ${total}`, choose: finish }],
    enter: finish,
    line: () => undefined,
    draw: () => ({ body: [] }),
  };
  const asked = marking.isTapped ? tapped : question;
  return {
    ...asked,
    point: tapping(state, marking),
    draw(options) {
      const remains = asked.draw(options, frame).body;
      // The tiles come last, so that they stay under the finger when the menu goes.
      return { body: [...remains, ...tileLines(marking, judge, frame, wrapAll(remains, frame.cols).length)], remains };
    },
  };
}
