/** Which puzzle a visitor finds on arriving, and the place that leads back to it. */
import * as v from 'valibot';
import { rearranged } from '../../puzzles/chance.ts';
import { sortLetters, unfairness } from '../../puzzles/puzzle.ts';
import { streaksOn } from '../../puzzles/streaks.ts';
import { error, heading, info, type Line } from '../../terminal/text.ts';
import { counted } from '../../text/prose.ts';
import { localDate } from '../dates.ts';
import { beginDocument, loadDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { Opening, Outcome } from '../shell/program.ts';
import { ANY_PUZZLE, deal, kindOf, readRequest, type PuzzleRequest, type Refusal } from './deal.ts';
import { FORMAT_VERSION, phaseOf, PUZZLE_EVENT, type PuzzleDocument } from './document.ts';
import { loadRecords, streakDays, type Records } from './records.ts';
import { labelOf } from './report.ts';
import { snapshotOf, todayOf, type PuzzleGame, type PuzzleState } from './state.ts';

const PLACE = v.object({
  version: v.literal(FORMAT_VERSION),
  id: v.string(),
  order: v.string(),
  showsHints: v.boolean(),
  activeAtMs: v.number(),
  unstored: v.array(PUZZLE_EVENT),
  wordsPath: v.optional(v.string()),
});

type Place = v.InferOutput<typeof PLACE>;

/** Someone who was here less than this long before midnight has not been away. */
const ABSENCE_MS = 3 * 60 * 60_000;

export function placeOf({ document, order, showsHints, activeAtMs, wordsPath }: PuzzleState): Place {
  const { id, unstored } = document;
  return { version: FORMAT_VERSION, id, order, showsHints, activeAtMs, unstored: [...unstored], wordsPath };
}

function stateOf(game: PuzzleGame, document: PuzzleDocument, records: Records, context: Context): PuzzleState {
  const { letters, answers } = document.round;
  return {
    document,
    order: rearranged(letters, game.fixedLetters, answers, () => context.random()),
    tapped: [],
    note: undefined,
    showsHints: false,
    records,
    streak: streaksOn(todayOf(context), streakDays(records)).current,
    activeAtMs: context.nowMs(),
    wordsPath: context.options.words,
  };
}

/** Linear text has no title row, so it is told where it is. */
function greeting(game: PuzzleGame, state: PuzzleState, context: Context): Line[] {
  const snapshot = snapshotOf(game, state, context);
  if (!context.frame.display.reader || snapshot.phase !== 'playing') return [];
  return [heading(`${game.title}: ${labelOf(snapshot)}`), info(game.primer)];
}

/** Opens the puzzle asked for, or says why not. */
export async function openRequested(
  game: PuzzleGame,
  request: PuzzleRequest | Refusal,
  records: Records,
  context: Context,
): Promise<Outcome<PuzzleState> | Refusal> {
  const dealt = 'reason' in request ? request : await deal(game, request, records, context);
  if ('reason' in dealt) return dealt;
  const { minAnswers, maxAnswers } = game.rules;
  const size = counted(dealt.round.answers.length, 'answer');
  const isOdd = dealt.ownList && unfairness(game.rules, dealt.round) > 0;
  const say = isOdd
    ? [info(`With your list this puzzle has ${size}, not the usual ${minAnswers} to ${maxAnswers}.`)]
    : [];
  const state = stateOf(game, dealt, records, context);
  return { state, say: [...greeting(game, state, context), ...say] };
}

/** A puzzle under way is never taken away. One that is over, or was never begun, gives way to a new day's. */
function hasLapsed(document: PuzzleDocument, { activeAtMs }: Place, context: Context): boolean {
  const nowMs = context.nowMs();
  const isNewDay = localDate(activeAtMs, context.utcOffsetMinutes) !== todayOf(context);
  const isIdle = document.storedEvents === 0 || phaseOf(document, nowMs) === 'over';
  return isNewDay && isIdle && nowMs - activeAtMs > ABSENCE_MS;
}

async function resume(
  game: PuzzleGame,
  opening: Opening,
  records: Records,
  context: Context,
): Promise<PuzzleState | undefined> {
  const parsed = v.safeParse(PLACE, opening.place);
  const applies =
    parsed.success && opening.documentId === undefined && parsed.output.wordsPath === context.options.words;
  const place = applies ? parsed.output : undefined;
  const id = opening.documentId ?? place?.id;
  if (id === undefined) return undefined;
  const begun = place?.unstored.length ? beginDocument(kindOf(game), id, place.unstored) : undefined;
  const document = (await loadDocument(kindOf(game), id, context.services)) ?? begun;
  // With neither, it has been deleted from the history.
  if (!document) return undefined;
  const state = stateOf(game, document, records, context);
  if (!place) return state;
  if (hasLapsed(document, place, context)) return undefined;
  // Another tab may have gone on to the next round.
  const order = sortLetters(place.order) === sortLetters(state.order) ? place.order : state.order;
  return { ...state, order, showsHints: place.showsHints, activeAtMs: place.activeAtMs };
}

export async function open(game: PuzzleGame, opening: Opening, context: Context): Promise<Outcome<PuzzleState>> {
  const records = await loadRecords(game.rules, context.services);
  const today = todayOf(context);
  const asked =
    opening.args.trim() === ''
      ? undefined
      : await openRequested(game, readRequest(opening.args, game, today), records, context);
  if (asked && 'state' in asked) return asked;
  const say = asked ? [error(asked.reason)] : [];

  const state = await resume(game, opening, records, context);
  if (state) return { state, say: [...say, ...greeting(game, state, context)] };
  const usual: PuzzleRequest = context.options.words === undefined ? { type: 'daily', date: today } : ANY_PUZZLE;
  const opened = await openRequested(game, usual, records, context);
  if ('reason' in opened) throw new Error(`The usual puzzle was refused: ${opened.reason}`);
  return { ...opened, say: [...say, ...(opened.say ?? [])] };
}
