import * as v from 'valibot';
import { nameOf } from '../../scrabble/wording.ts';
import type { ReviewedGame } from '../../services/analysis/contract.ts';
import { orNothing, ServiceFailure } from '../../services/failure.ts';
import { command, type Action } from '../../terminal/actions.ts';
import { error, info } from '../../terminal/text.ts';
import { listed, quoted } from '../../text/prose.ts';
import { looseLikeness, wholeNumber } from '../../text/typed.ts';
import { boardPage, unseenPage } from '../board/pages.ts';
import { reconciled } from '../composer/arrangement.ts';
import { needing } from '../shell/commands.ts';
import type { Context } from '../shell/environment.ts';
import { refuse, type Command, type Opening, type Program, type Question } from '../shell/program.ts';
import { wordTools } from '../words/tools.ts';
import { attemptQuestion } from './attempt.ts';
import { askToWeigh, caughtUp, MAX_CALLS, relisted, sharpening } from './sharpening.ts';
import {
  isEveryday,
  judgeOf,
  moved,
  peopleOf,
  PICKS,
  PLACE,
  SUMMARY,
  turnShown,
  turnsOf,
  type Place,
  type Result,
  type ReviewState,
  type Turn,
} from './state.ts';
import { summaryDrawing } from './summary.ts';
import { hasMoveButtons, movesOf, TRY_TARGET, turnDrawing, type Move } from './turn.ts';
import { isMiss } from './verdict.ts';

async function load({ source, id, everyday }: Place, { services }: Context): Promise<Required<ReviewedGame>> {
  const coach = { everyday };
  const { coaching, ...game } = await (source === 'table'
    ? services.call('tables.review', { code: id, coach })
    : services.call('analysis.review', { id, coach }));
  if (coaching?.turns.length) return { ...game, coaching };
  const why = source === 'table' ? 'You took no turn in this game' : 'No turn of this game has its whole rack recorded';
  throw new ServiceFailure('refused', `${why}, so there is nothing to review.`);
}

/** Anything but one of the person's turns is the summary. */
function showing(before: ReviewState, at: number, context: Context): Result {
  const state = { ...caughtUp(before), tried: undefined };
  const turns = turnsOf(state);
  const place = { at: turns.some((turn) => turn.at === at) ? at : SUMMARY, pick: PICKS.played };
  const fresh = { listed: relisted([], turns), trying: undefined, swapping: undefined, attempt: undefined };
  return sharpening(moved(state, { ...place, ...fresh }), context);
}

async function open({ place: saved, args }: Opening, context: Context): Promise<Result> {
  const [source, id] = args.split(' ');
  const read = v.safeParse(PLACE, args === '' ? saved : { version: 1, source, id, at: SUMMARY, pick: PICKS.played });
  if (!read.success) throw new ServiceFailure('refused', 'Open a finished game, and review it from there.');
  const place = read.output;
  const game = await load(place, context);
  const people = peopleOf(game);
  const wanted = place.player ?? game.review.turns[place.at]?.player;
  const player = people.find((each) => each === wanted) ?? people[0];
  const state: ReviewState = {
    ...game,
    place: { ...place, player },
    held: {},
    callsLeft: MAX_CALLS,
    isSharpening: false,
  };
  const turn = turnShown(state);
  if (!turn || turn.player !== player) {
    const kept = { at: SUMMARY, listed: relisted(place.listed ?? [], turnsOf(state)) };
    return sharpening(moved(state, { ...kept, trying: undefined, attempt: undefined }), context);
  }
  // The game may have been corrected since, so that the attempt is no longer possible.
  const tried = place.attempt && (await askToWeigh(state, turn, 1, place.attempt, context).catch(orNothing));
  const trying = place.trying && reconciled(place.trying, turn.rack, turn.board);
  return sharpening({ ...moved(state, { trying, attempt: tried && place.attempt }), tried }, context);
}

/** One step past either end is the summary. */
function step(state: ReviewState, by: 1 | -1, context: Context): Result {
  const turns = turnsOf(state);
  const next = turns[turns.findIndex(({ at }) => at === state.place.at) + by];
  return showing(state, next?.at ?? SUMMARY, context);
}

function jump(state: ReviewState, text: string, context: Context): Result {
  const turns = turnsOf(state);
  const found = turns.find(({ turn }) => turn === wholeNumber(text));
  if (found) return showing(state, found.at, context);
  const examples = listed(
    turns.slice(0, 3).map(({ turn }) => `${turn}`),
    'or',
  );
  return { state, say: [error(`${quoted(text)} is not a turn of this review. Try ${examples}.`)] };
}

function nextMiss(state: ReviewState, _: string, context: Context): Result {
  const miss = turnsOf(caughtUp(state)).find(({ at, verdict }) => at > state.place.at && isMiss(verdict));
  return miss ? showing(state, miss.at, context) : { state, say: [info('No later turn missed much.')] };
}

function nextPerson(state: ReviewState): number {
  const people = peopleOf(state);
  return people[(people.indexOf(state.place.player ?? 0) + 1) % people.length] ?? 0;
}

function switchPerson(state: ReviewState, name: string, context: Context): Result {
  const people = peopleOf(state);
  const isNamed = (each: number): boolean => looseLikeness(nameOf(state, each)) === looseLikeness(name);
  const player = name === '' ? nextPerson(state) : people.find(isNamed);
  if (player !== undefined) return showing(moved(state, { player }), SUMMARY, context);
  return refuse(
    state,
    `Choose ${listed(
      people.map((each) => nameOf(state, each)),
      'or',
    )}.`,
  );
}

async function switchWords(before: ReviewState, _: string, context: Context): Promise<Result> {
  const state = moved(before, { everyday: !isEveryday(before) });
  const game = await load(state.place, context);
  return showing({ ...state, ...game, held: {}, callsLeft: MAX_CALLS }, state.place.at, context);
}

function tryAgain(state: ReviewState, { rack, board }: Turn): Result {
  return { state: moved(state, { trying: reconciled(undefined, rack, board) }) };
}

const STEPPING = { group: 'key', repeats: true } as const;

const PREVIOUS: Command<ReviewState> = {
  action: command('/previous', 'Previous', 'One turn back', { ...STEPPING, shortcut: 'left' }),
  run: (state, _, context) => step(state, -1, context),
};
const NEXT: Command<ReviewState> = {
  action: command('/next', 'Next turn', 'One turn on', { ...STEPPING, shortcut: 'right' }),
  button: ({ place }) => (place.at === SUMMARY ? { label: 'Every turn' } : {}),
  run: (state, _, context) => step(state, 1, context),
};
const MISSED: Command<ReviewState> = {
  action: command('/missed', 'Next miss', 'The next turn that had a better move', { repeats: true }),
  run: nextMiss,
};
const TO_SUMMARY: Command<ReviewState> = {
  action: command('/summary', 'Summary', 'The chart, and the turns that mattered'),
  button: ({ place }) => ({ group: place.at === SUMMARY ? 'hidden' : 'key' }),
  run: (state, _, context) => showing(state, SUMMARY, context),
};
const STUDY = command('/study', 'Practise', 'Practise the bingos and words that you missed', { group: 'key' });
const PERSON: Command<ReviewState> = {
  action: command('/player', 'Other player', "Review another player's turns", { args: '[NAME]' }),
  button: ({ place }) => (place.at === SUMMARY ? { group: 'key' } : {}),
  unavailable: (state) => (peopleOf(state).length > 1 ? undefined : "There are only one player's turns to review."),
  run: switchPerson,
};
const WORDS: Command<ReviewState> = {
  action: command('/everyday', 'Everyday words', 'Compare with everyday words only, or with all words'),
  button: (state) => (isEveryday(state) ? { label: 'All words' } : {}),
  unavailable: ({ coaching }) =>
    coaching.everyday === undefined ? 'Everyday words are known only in English.' : undefined,
  run: switchWords,
};

interface AtTurn {
  readonly turn: Turn;
  readonly state: ReviewState;
}

/** What its player could have looked at, for reading a turn and for trying it again. */
const TURN_PAGES: readonly Command<AtTurn, ReviewState>[] = [
  {
    action: command('/board', 'Read the board', 'List the words on the board'),
    button: (_, { frame }) => ({ group: frame.display.reader ? 'key' : 'hidden' }),
    run: ({ state, turn }) => ({ state, page: boardPage(turn.board) }),
  },
  {
    action: command('/tiles', 'Unseen tiles', 'Count the tiles that were still to come'),
    run: ({ state, turn: { standing } }, _, { frame }) => ({
      state,
      page: unseenPage(standing.unseen, `${standing.bagCount} of them were in the bag.`, frame),
    }),
  },
];

function atTurn(state: ReviewState): AtTurn | string {
  const turn = turnShown(state);
  return turn ? { turn, state } : 'Open a turn first.';
}

function nextMove({ state, turn }: AtTurn): Move {
  const moves = movesOf(turn);
  return moves[moves.findIndex(({ pick }) => pick === state.place.pick) + 1] ?? moves[0]!;
}

const TRY: Command<AtTurn, ReviewState> = {
  action: command('/try', 'Try again', 'Play this turn again, and see how it compares'),
  run: ({ state, turn }) => tryAgain(state, turn),
};
const BETTER: Command<AtTurn, ReviewState> = {
  action: command('/better', 'Better', 'Show the next of the moves', { shortcut: 'tab', repeats: true }),
  run: (at) => ({ state: moved(at.state, { pick: nextMove(at).pick }) }),
};

/** A key bar holds four of these, so a button that is on the screen leaves its place to another. */
function turnCommands(state: ReviewState, turn: Turn, { frame }: Context): Command<ReviewState>[] {
  const areOnScreen = frame.display.touch && !frame.display.reader && hasMoveButtons(turn, frame);
  const onBar = (isWanted: boolean): Pick<Action, 'group'> => ({ group: isWanted ? 'key' : 'more' });
  const offersTry = !areOnScreen || state.tried !== undefined;
  return [
    { ...PREVIOUS, button: () => onBar(areOnScreen || !frame.display.touch) },
    NEXT,
    ...needing(atTurn, [{ ...TRY, button: () => onBar(offersTry) }]),
    { ...MISSED, button: () => onBar(!offersTry) },
    ...needing(atTurn, [{ ...BETTER, button: (at) => ({ ...onBar(!areOnScreen), label: nextMove(at).role }) }]),
    { ...TO_SUMMARY, action: { ...TO_SUMMARY.action, shortcut: 'escape' }, aliases: ['/back', '/cancel'] },
  ];
}

function ask(state: ReviewState, context: Context): Question<ReviewState> {
  const { place } = state;
  const turn = turnShown(state);
  if (turn && place.trying) return attemptQuestion(state, turn, place.trying, context);
  const stepping: Partial<Question<ReviewState>> = {
    question: 'Which turn?',
    enterRepeats: true,
    enter: () => step(state, 1, context),
    line: (text) => jump(state, text, context),
    keypad: 'none',
  };
  if (!turn) {
    return {
      ...stepping,
      prompt: 'Enter to step through:',
      draw: () => summaryDrawing(state, context.frame),
      buttons: [STUDY],
      commands: [NEXT, MISSED, PERSON, WORDS, TO_SUMMARY, ...needing(atTurn, [TRY, BETTER])],
      back: { run: () => ({ state, go: { program: place.source === 'table' ? 'play' : 'game' } }) },
    };
  }
  return {
    ...stepping,
    prompt: `Turn ${turn.turn}:`,
    draw: () => turnDrawing(state, turn, context),
    commands: [...turnCommands(state, turn, context), PERSON, WORDS],
    point({ phase, target = '' }) {
      if (phase !== 'tap') return { state };
      const [, pick] = /^move (\d)$/.exec(target) ?? [];
      if (pick !== undefined) return { state: moved(state, { pick: Number(pick) }) };
      return target === TRY_TARGET ? tryAgain(state, turn) : { state };
    },
  };
}

/** Goes through a person's own turns, and what each did to their chance of winning. */
export const review: Program<ReviewState> = {
  open,
  ask,
  commands: [...needing(atTurn, TURN_PAGES), ...wordTools(judgeOf, ['lookup', 'twos'])],
  place: (state) => state.place,
  list: ({ setup }) => setup.rules.list,
  help: [
    info('Each move is measured by the chance of winning that it leaves, from what its player could see.'),
    info('The figures sharpen as the computer looks ahead. A difference that luck could explain is no mistake.'),
    info("Enter steps on, and a turn's number jumps to it."),
  ],
};
