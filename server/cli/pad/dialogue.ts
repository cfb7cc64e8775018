/** The pad's questions: a word list, a word, its multiplier, its bingo, and what next. */
import * as v from 'valibot';
import {
  MIN_BINGO_LENGTH,
  multipliersFor,
  parseEntry,
  parseExtras,
  parseMarkedWord,
  scoreWord,
  type Extras,
  type MarkedWord,
  type WordEntry,
} from '../../scrabble/entry.ts';
import { BINGO_POINTS } from '../../scrabble/tiles.ts';
import { BUTTON_ROWS, needsButtons } from '../../terminal/figure.ts';
import { usesFingers } from '../../terminal/screen.ts';
import { BLANK_LINE, error, info, menu, type Line } from '../../terminal/text.ts';
import type { WordList } from '../../words/catalogue.ts';
import { describeEntryFault } from '../entry-messages.ts';
import { firstScreen } from '../home/first-screen.ts';
import type { Unfinished } from '../home/unfinished.ts';
import { howToAllow } from '../house/commands.ts';
import { Marking, type LaidWord, type Marks } from '../marking/marking.ts';
import { extendDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import { menuButtons, NO, YES } from '../shell/menu.ts';
import { refuse, type Option, type Outcome, type Question } from '../shell/program.ts';
import { listOptions } from '../words/list-choice.ts';
import { PAD, type Pad, type ScoredWord } from './document.ts';
import { breakdown, invalidVerdict, multiplierNote, totals, validVerdict } from './report.ts';
import { judgeOf, reckon, showsTiles, tilesOf, withPendingTiles, withTypedTiles } from './tapping.ts';

/** A valid word that is not scored yet. */
const PENDING = { id: v.string(), typed: v.string() };

/** Stored with the visitor's place. */
export const STAGE = v.variant('type', [
  v.object({ type: v.picklist(['list', 'entry']) }),
  /** `refused` is the line whose word was not valid. */
  v.object({ type: v.literal('next'), refused: v.optional(v.string()) }),
  v.object({ type: v.literal('multiplier'), ...PENDING }),
  v.object({ type: v.literal('bonus'), ...PENDING, times: v.number() }),
]);

type Stage = v.InferOutput<typeof STAGE>;

export interface PadState {
  readonly pad: Pad;
  /** The id of the word list in use. */
  readonly list: string;
  readonly stage: Stage;
  /** Tapped on the tiles of the word that is being typed, or that waits for its multiplier. */
  readonly marks?: Marks | undefined;
  /** Present while the question of the list is the first screen. */
  readonly unfinished?: readonly Unfinished[] | undefined;
}

type PendingWord = MarkedWord & { readonly id: string };
type PadQuestion = Question<PadState>;

const ENTRY_GUIDE = info(
  'After a letter, add * for a blank, 2 for a double letter or 3 for a triple letter, as in r2ain*bow3.',
);

const TAP_GUIDE = info('Type a word. Then tap its tiles to mark premiums and blanks.');

export function moveTo(state: PadState, stage: Stage, say: readonly Line[] = []): Outcome<PadState> {
  return { state: { ...state, stage, marks: undefined }, say };
}

export function withList(state: PadState, { id }: WordList): PadState {
  return { ...state, list: id, stage: { type: 'entry' }, unfinished: undefined };
}

/** The word that waits for its multiplier or its bingo, unless the list has since changed to one without it. */
export function pendingWord(state: PadState, context: Context): PendingWord | undefined {
  const { stage } = state;
  if (!('typed' in stage)) return undefined;
  const judge = judgeOf(state, context);
  const marked = parseMarkedWord(stage.typed, judge.alphabet);
  return 'fault' in marked || !judge.has(marked.word) ? undefined : { ...marked, id: stage.id };
}

export function refusedEntry(state: PadState, context: Context): WordEntry | undefined {
  const { stage } = state;
  if (stage.type !== 'next' || stage.refused === undefined) return undefined;
  const entry = parseEntry(stage.refused, judgeOf(state, context).alphabet);
  return 'fault' in entry ? undefined : entry;
}

function score(state: PadState, marked: PendingWord, extras: Extras, say: Line[], context: Context): Outcome<PadState> {
  const { id } = marked;
  const [laid] = new Marking([marked], state.marks).words as [LaidWord];
  const { word, typed } = laid;
  const judge = judgeOf(state, context);
  const points = scoreWord(laid, extras, tilesOf(judge));
  const ruling = judge.rulingOn(word);
  const standing = (ruling === 'house' || ruling === 'unchecked') && { ruling };
  const scored: ScoredWord = { type: 'word', id, word, typed, list: state.list, ...standing, ...points };
  const { document: pad, append } = extendDocument(PAD, state.pad, [scored]);
  const lines = [...say, ...breakdown(scored, laid, tilesOf(judge), pad, context.frame)];
  return { ...moveTo({ ...state, pad }, { type: 'next' }, lines), append };
}

export function enterWord(state: PadState, text: string, context: Context): Outcome<PadState> {
  const judge = judgeOf(state, context);
  const entry = parseEntry(text, judge.alphabet);
  if ('fault' in entry) return { state, say: [error(describeEntryFault(entry))] };
  if (!judge.has(entry.word)) {
    const say = [...invalidVerdict(entry.word, judge, context.wordData), ...howToAllow([entry.word], context)];
    return moveTo(state, { type: 'next', refused: text }, say);
  }
  const marking = new Marking([entry], state.marks);
  const { laid, extras, problem } = reckon(marking, judge);
  if (problem) return refuse(state, problem);
  const verdict = validVerdict(laid, judge, tilesOf(judge));
  const id = context.newId();
  // Someone who has tapped the tiles has seen the score, and has no more to be asked.
  if (entry.extras || marking.isTapped) return score(state, { ...entry, id }, extras, verdict, context);
  return moveTo(state, { type: 'multiplier', id, typed: entry.typed }, verdict);
}

function titled(title: string): PadQuestion['draw'] {
  return (options) => ({ body: [BLANK_LINE, menu(title), ...options] });
}

function askList(state: PadState, context: Context): PadQuestion {
  const options = listOptions(context.wordData.lists, (list) => withList(state, list));
  if (state.unfinished) return firstScreen(state, state.unfinished, options, context);
  return { options, draw: titled('Choose a word list') };
}

function askMultiplier(state: PadState, pending: PendingWord, context: Context): PadQuestion {
  const { id, typed, word } = pending;
  const multipliers = multipliersFor(word.length);
  const multiply = (times: number): Outcome<PadState> =>
    word.length >= MIN_BINGO_LENGTH
      ? moveTo(state, { type: 'bonus', id, typed, times }, [multiplierNote(times)])
      : score(state, pending, { times, bingo: false }, [multiplierNote(times)], context);
  return {
    question: `multiplier ${id}`,
    keypad: 'none',
    draw: titled(`Double or triple word for ${word}?`),
    options: multipliers.map(({ label, times }) => ({ label, choose: () => multiply(times) })),
    line(text) {
      const extras = parseExtras(text);
      if (text === '' || 'fault' in extras || extras.bingo) return undefined;
      return multipliers.some(({ times }) => times === extras.times) ? multiply(extras.times) : undefined;
    },
  };
}

function askBingo(state: PadState, pending: PendingWord, times: number, context: Context): PadQuestion {
  const finish = (bingo: boolean, note: string): Outcome<PadState> =>
    score(state, pending, { times, bingo }, [info(note)], context);
  return {
    question: `bingo ${pending.id}`,
    draw: titled(`Bingo bonus: did ${pending.word} use all 7 tiles?`),
    options: [
      { label: 'Yes', also: YES, choose: () => finish(true, `Bonus applied: ${BINGO_POINTS} points.`) },
      { label: 'No', also: NO, choose: () => finish(false, 'No bonus applied.') },
    ],
  };
}

function askNext(state: PadState, context: Context): PadQuestion {
  const isByFinger = usesFingers(context.frame);
  // A phone's bar is short, and its letters are up already for another word.
  const button = (label: string): string | undefined => (isByFinger ? label : undefined);
  const options: Option<PadState>[] = [
    {
      label: 'Score another word',
      group: isByFinger ? 'more' : undefined,
      choose: () => moveTo(state, { type: 'entry' }),
    },
    { label: 'Change wordlist', button: button('Word list'), choose: () => moveTo(state, { type: 'list' }) },
    {
      label: 'Total score statistics',
      button: button('Totals'),
      choose: () => ({ state, say: totals(state.pad, context.frame) }),
    },
    {
      label: 'Close Program',
      group: isByFinger ? 'more' : undefined,
      choose: () => ({ ...moveTo(state, { type: 'entry' }), quit: true }),
    },
  ];
  const title = [BLANK_LINE, menu('What next? Choose, or type a word')];
  return {
    prompt: isByFinger ? 'Next word:' : undefined,
    draw: (lines, frame) => ({
      body: [...title, ...menuButtons(options, frame, 2 * BUTTON_ROWS)],
      remains: needsButtons(frame) ? [...title, ...lines] : undefined,
    }),
    keypad: 'letters',
    options,
    line: (text) => (/^\p{L}.*\p{L}/u.test(text) ? enterWord(state, text, context) : undefined),
  };
}

export function questionOf(stored: PadState, context: Context): PadQuestion {
  // Marks that cannot be seen must not score.
  const state = showsTiles(context.frame) ? stored : { ...stored, marks: undefined };
  const { stage } = state;
  if (stage.type === 'list') return askList(state, context);
  if (stage.type === 'next') return withTypedTiles(state, askNext(state, context), context);
  const pending = pendingWord(state, context);
  if (pending)
    return stage.type === 'bonus'
      ? askBingo(state, pending, stage.times, context)
      : withPendingTiles(state, pending, askMultiplier(state, pending, context), context, (extras) =>
          score(state, pending, extras, [], context),
        );
  const entering: PadQuestion = {
    prompt: 'Enter word:',
    keypad: 'letters',
    draw: () => ({ body: [BLANK_LINE, usesFingers(context.frame) ? TAP_GUIDE : ENTRY_GUIDE] }),
    line: (text) => enterWord(state, text, context),
  };
  return withTypedTiles(state, entering, context);
}
