import * as v from 'valibot';
import type { TurnReview } from '../../engine/questions.ts';
import type { ReviewedGame } from '../../services/analysis/contract.ts';
import { ServiceFailure } from '../../services/failure.ts';
import { command, press } from '../../terminal/actions.ts';
import { error, heading, info } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import { wholeNumber } from '../../text/typed.ts';
import type { Context } from '../shell/environment.ts';
import type { Command, Opening, Outcome, Program, Question, Sequel } from '../shell/program.ts';
import { choicesOf, summaryLines, turnDrawing } from './view.ts';

const PLACE = v.object({
  version: v.literal(1),
  /** `game` and a document's id, or `table` and a code. */
  source: v.picklist(['game', 'table']),
  id: v.string(),
  /** Among the reviewed turns, or `SUMMARY`. */
  at: v.number(),
  /** Among `choicesOf` that turn. */
  pick: v.number(),
});

interface ReviewState {
  readonly place: v.InferOutput<typeof PLACE>;
  /** Absent while the engine works. */
  readonly reviewed?: ReviewedGame;
}

type Result = Outcome<ReviewState>;

const SUMMARY = -1;
/** A turn that gave up less than this is a matter of taste. */
const MIN_MISS_EQUITY = 10;

const TITLE = heading('Game review');

function turnsOf({ reviewed }: ReviewState): readonly TurnReview[] {
  return reviewed?.review.turns ?? [];
}

function leave(state: ReviewState): Result {
  return { state, go: { program: state.place.source === 'table' ? 'play' : 'game' } };
}

function open({ place: saved, args }: Opening, { services }: Context): Result {
  const [source, id] = args.split(' ');
  const place = args === '' ? saved : { version: 1, source, id, at: SUMMARY, pick: 0 };
  if (!v.is(PLACE, place)) throw new ServiceFailure('refused', 'Open a finished game, and review it from there.');
  const reviewing =
    place.source === 'table'
      ? services.call('tables.review', { code: place.id })
      : services.call('analysis.review', { id: place.id });
  const task = reviewing.then(
    (reviewed): Sequel<ReviewState> =>
      (state) => ({ state: { ...state, reviewed } }),
    (failure: unknown): Sequel<ReviewState> => {
      if (!(failure instanceof ServiceFailure)) throw failure;
      return (state) => ({ ...leave(state), say: [error(failure.message)] });
    },
  );
  return { state: { place }, task };
}

/** One step past either end is the summary. */
function showing(state: ReviewState, at: number, pick = 0): Result {
  return { state: { ...state, place: { ...state.place, at: turnsOf(state)[at] ? at : SUMMARY, pick } } };
}

function step(state: ReviewState, by: number): Result {
  return showing(state, state.place.at + by);
}

function jump(state: ReviewState, text: string): Result {
  const at = turnsOf(state).findIndex(({ turn }) => turn === wholeNumber(text));
  return at < 0 ? { state, say: [error(`${quoted(text)} is not the number of a reviewed turn.`)] } : showing(state, at);
}

function nextMiss(state: ReviewState): Result {
  const at = turnsOf(state).findIndex(
    (turn, index) => index > state.place.at && (turn.missedBingo ?? turn.equityLost >= MIN_MISS_EQUITY),
  );
  return at < 0 ? { state, say: [info('No later turn missed much.')] } : showing(state, at, 1);
}

const STEPPING = { group: 'key', repeats: true } as const;

const PREVIOUS: Command<ReviewState> = {
  action: command('/previous', 'Previous', 'One turn back', { ...STEPPING, shortcut: 'left' }),
  run: (state) => step(state, -1),
};
const NEXT: Command<ReviewState> = {
  action: command('/next', 'Next turn', 'One turn on', { ...STEPPING, shortcut: 'right' }),
  run: (state) => step(state, 1),
};
const MISSED: Command<ReviewState> = {
  action: command('/missed', 'Next miss', 'The next turn with a much better play', STEPPING),
  run: nextMiss,
};
const TO_SUMMARY: Command<ReviewState> = {
  action: command('/summary', 'Summary', "Each player's figures", { group: 'key' }),
  run: (state) => showing(state, SUMMARY),
};

function ask(state: ReviewState, { frame }: Context): Question<ReviewState> {
  const { reviewed, place } = state;
  const back = { run: () => leave(state) };
  if (!reviewed) {
    const body = [TITLE, info('Looking at every turn…')];
    return {
      prompt: 'Please wait:',
      keypad: 'none',
      draw: () => ({ body }),
      back,
      enter: () => ({ state }),
      line: () => ({ state }),
    };
  }
  const summary = { draw: () => ({ body: [TITLE, ...summaryLines(reviewed, frame)] }), back };
  if (turnsOf(state).length === 0) return { ...summary, prompt: 'Enter to go back:' };

  const stepping: Partial<Question<ReviewState>> = {
    question: 'Which turn?',
    enterRepeats: true,
    enter: () => step(state, 1),
    line: (text) => jump(state, text),
    keypad: 'none',
  };
  const turn = turnsOf(state)[place.at];
  if (!turn) return { ...stepping, ...summary, prompt: 'Enter to step through:', commands: [NEXT, MISSED] };
  const otherPlay: Command<ReviewState> = {
    action: press('tab', 'Other play', 'Show the next alternative on the board'),
    run: () => showing(state, place.at, (place.pick + 1) % choicesOf(turn).length),
  };
  return {
    ...stepping,
    prompt: `Turn ${turn.turn}:`,
    draw: () => turnDrawing(reviewed, turn, place.pick, frame),
    commands: [PREVIOUS, NEXT, otherPlay, MISSED, TO_SUMMARY],
    back,
    point({ target = '' }) {
      const [, pick] = /^option (\d+)$/.exec(target) ?? [];
      return pick === undefined ? { state } : showing(state, place.at, Number(pick));
    },
  };
}

/** Sets each turn of a game beside the best that its rack allowed. */
export const review: Program<ReviewState> = {
  open,
  ask,
  place: (state) => state.place,
  help: [
    info(
      "Each turn is shown beside the best alternatives. A play's value is its score plus the worth of the tiles that it keeps.",
    ),
    info("Enter steps on, and a turn's number jumps to it. Tap an alternative to see it on the board."),
  ],
};
