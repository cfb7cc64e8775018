import * as v from 'valibot';
import { ServiceFailure } from '../../services/failure.ts';
import { error, info } from '../../terminal/text.ts';
import { quoted } from '../../text/prose.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome, Program, ProgramEvent } from '../shell/legacy.ts';
import type { Sequel } from '../shell/program.ts';
import { optionsOf, REVIEW_PLACE, SUMMARY, type ReviewPlace, type ReviewState } from './state.ts';
import { reviewView } from './view.ts';

type Result = Outcome<ReviewState>;

/** A turn that gave up less than this is a matter of taste. */
const MIN_MISS_EQUITY = 10;

function back(state: ReviewState): Result {
  return { state, go: { program: state.place.source === 'table' ? 'play' : 'game' } };
}

async function open({ place: saved, args }: Opening, { services }: Context): Promise<Result> {
  const [source, id] = args.split(' ');
  const place = args === '' ? saved : { version: 1, source, id, at: SUMMARY, pick: 0 };
  if (!v.is(REVIEW_PLACE, place))
    throw new ServiceFailure('refused', 'Open a finished game, and review it from there.');
  const reviewing =
    place.source === 'table'
      ? services.call('tables.review', { code: place.id })
      : services.call('analysis.review', { id: place.id });
  const task = reviewing.then(
    (reviewed): Sequel<ReviewState> =>
      (state) => ({ state: { ...state, reviewed } }),
    (failure: unknown): Sequel<ReviewState> => {
      if (!(failure instanceof ServiceFailure)) throw failure;
      return (state) => ({ ...back(state), say: [error(failure.message)] });
    },
  );
  return { state: { place, reviewed: undefined }, task };
}

function showing(state: ReviewState, at: number, pick = 0): Result {
  // One step past either end is the summary.
  return { state: { ...state, place: { ...state.place, at: state.reviewed?.review.turns[at] ? at : SUMMARY, pick } } };
}

function obey(state: ReviewState, name: string): Result {
  const { at } = state.place;
  if (name === '/back') return back(state);
  if (name === '/summary') return showing(state, SUMMARY);
  if (name !== '/missed') return showing(state, at + (name === '/next' ? 1 : -1));
  const miss =
    state.reviewed?.review.turns.findIndex(
      (turn, index) => index > at && (turn.missedBingo ?? turn.equityLost >= MIN_MISS_EQUITY),
    ) ?? -1;
  return miss < 0 ? { state, say: [info('No later turn missed much.')] } : showing(state, miss, 1);
}

function update(state: ReviewState, event: ProgramEvent): Result {
  const { place } = state;
  const review = state.reviewed?.review;
  if (event.type === 'command') return obey(state, event.name);
  if (!review) return { state };
  if (event.type === 'line') {
    if (event.text === '') return review.turns.length === 0 ? back(state) : obey(state, '/next');
    const at = review.turns.findIndex(({ turn }) => `${turn}` === event.text);
    return at < 0
      ? { state, say: [error(`${quoted(event.text)} is not the number of a reviewed turn.`)] }
      : showing(state, at);
  }
  const turn = review.turns[place.at];
  if (turn && event.type === 'key') return showing(state, place.at, (place.pick + 1) % optionsOf(turn).length);
  const tapped = event.type === 'pointer' ? /^option (\d+)$/.exec(event.target ?? '')?.[1] : undefined;
  return tapped === undefined ? { state } : showing(state, place.at, Number(tapped));
}

/** Sets each turn of a game beside the best that its rack allowed. */
export const review: Program<ReviewState> = {
  open,
  update,
  view: (state, { frame }) => reviewView(state, frame),
  place: (state) => state.place,
  help: () => [
    info(
      "Each turn is shown beside the best alternatives. A play's value is its score plus the worth of the tiles that it keeps.",
    ),
    info("Enter steps on, and a turn's number jumps to it. Tap an alternative to see it on the board."),
  ],
};
