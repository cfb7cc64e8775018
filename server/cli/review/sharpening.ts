/** Asks for sharper figures while the reader looks, one turn at a time. Leaving the program ends the asking. */
import { turnQuestion, type Choice, type Weighing } from '../../engine/questions.ts';
import { orNothing } from '../../services/failure.ts';
import type { Context } from '../shell/environment.ts';
import type { Sequel } from '../shell/program.ts';
import { isEveryday, moved, SUMMARY, turnShown, turnsOf, type Result, type ReviewState, type Turn } from './state.ts';
import { costOf, isMiss, needsSharpening, turnsThatMattered } from './verdict.ts';

/** Two rounds on every turn of a usual game, with some to spare for those that had to give way. */
export const MAX_CALLS = 64;
/** A listed turn gives up its button only to one that cost this much more. */
const CLEARLY_COSTLIER = 0.03;

export function askToWeigh(
  state: ReviewState,
  turn: Turn,
  round: 1 | 2,
  attempt: Choice | undefined,
  { services }: Context,
): Promise<Weighing> {
  const question = turnQuestion(state.setup, turn, turn.standing);
  return services.call('analysis.weigh', { ...question, attempt, round, everyday: isEveryday(state) });
}

/** Shows the figures that were held back. */
export function caughtUp(state: ReviewState): ReviewState {
  const turns = state.coaching.turns.map((turn) => ({ ...turn, weighing: state.held[turn.at] ?? turn.weighing }));
  return { ...state, coaching: { ...state.coaching, turns }, held: {} };
}

/** No button moves: a turn that now matters takes an empty place, or that of one which matters clearly less. */
export function relisted(listed: readonly number[], turns: readonly Turn[]): number[] {
  const top = turnsThatMattered(turns);
  const kept = listed.flatMap((at) => turns.find((turn) => turn.at === at) ?? []);
  for (const turn of top.filter((each) => !kept.includes(each))) {
    const [least] = kept.filter((each) => !top.includes(each)).toSorted((a, b) => costOf(a) - costOf(b));
    if (least && !isMiss(least.verdict)) kept[kept.indexOf(least)] = turn;
    else if (kept.length < top.length) kept.push(turn);
    else if (least && costOf(turn) > costOf(least) + CLEARLY_COSTLIER) kept[kept.indexOf(least)] = turn;
  }
  return kept.map(({ at }) => at);
}

function apparentLoss({ weighing: { played, others } }: Turn): number {
  return (others[0]?.win ?? 0) - played.win;
}

/** The turn on screen, and then a round at a time with the costliest first. */
function nextToSharpen(state: ReviewState): Turn | undefined {
  const latest = caughtUp(state);
  const rest = turnsOf(latest).toSorted(
    (a, b) => a.weighing.round - b.weighing.round || apparentLoss(b) - apparentLoss(a),
  );
  return [turnShown(latest) ?? [], rest].flat().find(({ weighing }) => needsSharpening(weighing));
}

function received(state: ReviewState, at: number, weighing: Weighing, { frame }: Context): ReviewState {
  const holding = { ...state, held: { ...state.held, [at]: weighing } };
  const shown = caughtUp(holding);
  // A screen reader starts again at every change, so it is given only the last figures for what it is reading.
  const isLast =
    state.place.at === SUMMARY
      ? state.callsLeft === 0 || !nextToSharpen(shown)
      : !needsSharpening(weighing) && at === state.place.at;
  if (frame.display.reader && !isLast) return holding;
  const { place } = shown;
  return place.at === SUMMARY ? moved(shown, { listed: relisted(place.listed ?? [], turnsOf(shown)) }) : shown;
}

/** Starts the next call, unless one is under way or none is needed. */
export function sharpening(state: ReviewState, context: Context): Result {
  const turn = state.isSharpening || state.callsLeft === 0 ? undefined : nextToSharpen(state);
  if (!turn) return { state };
  const attempt = turn.weighing === state.tried ? state.place.attempt : undefined;
  const asking = askToWeigh(state, turn, turn.weighing.round === 0 ? 1 : 2, attempt, context).catch(orNothing);
  const task = asking.then((weighing): Sequel<ReviewState> => (before, later) => {
    let after: ReviewState = { ...before, isSharpening: false, callsLeft: weighing ? before.callsLeft : 0 };
    if (weighing && before.coaching.everyday === state.coaching.everyday) {
      if (!attempt) after = received(after, turn.at, weighing, later);
      else if (attempt === before.place.attempt) after = { ...after, tried: weighing };
    }
    return sharpening(after, later);
  });
  return { state: { ...state, isSharpening: true, callsLeft: state.callsLeft - 1 }, task };
}

/** Whether the figures of these turns may yet change. */
export function progressOf(state: ReviewState, turns: readonly Turn[]): string {
  const left = turns.filter(({ weighing }) => needsSharpening(weighing)).length;
  if (left > 0 && state.isSharpening) return turns.length > 1 ? `Sharpening: ${left} to go…` : 'Sharpening…';
  return turns.some(({ weighing }) => weighing.round === 0) ? 'Quick figures only.' : 'Figures are final.';
}
