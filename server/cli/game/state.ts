import * as v from 'valibot';
import { PLACEMENT } from '../../scrabble/events.ts';
import { CONFIG, type Config, type Entry } from '../../scrabble/journal.ts';
import { error, type Line } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome } from '../shell/legacy.ts';
import { extend, type Journal } from './journal.ts';

const START = v.object({ row: v.number(), col: v.number(), across: v.boolean() });

/** The earlier turn that is being entered again or, with `missed`, the one before which a turn was left out. */
const FIXING = v.optional(v.object({ index: v.number(), missed: v.boolean() }));

const STAGE = v.variant('type', [
  v.object({ type: v.literal('turn'), cursor: v.optional(START), fixing: FIXING }),
  /** Plays to choose from, one of them previewed. */
  v.object({
    type: v.literal('offers'),
    title: v.string(),
    plays: v.array(PLACEMENT),
    pick: v.number(),
    fixing: FIXING,
  }),
  /** Asking what becomes of the turns after one that is being struck out. */
  v.object({ type: v.literal('removing'), index: v.number() }),
  v.object({ type: v.literal('challenger') }),
  /** A challenged turn has no words to look up, so the table rules on it. */
  v.object({ type: v.literal('ruling'), challenger: v.number() }),
  v.object({ type: v.literal('finisher') }),
  /** `racks` holds the answers so far, by player. */
  v.object({ type: v.literal('leftovers'), finisher: v.optional(v.number()), racks: v.array(v.string()) }),
  /** Looking back at the game after its first `rows` rows. */
  v.object({ type: v.literal('browse'), rows: v.number() }),
  v.object({ type: v.literal('settings') }),
]);

export type Stage = v.InferOutput<typeof STAGE>;
export type StageOf<Type extends Stage['type']> = Extract<Stage, { type: Type }>;

export const GAME_PLACE = v.union([
  /** A stage holds only for the journal as it was at `entryCount`: another tab may have moved the game on. */
  v.object({ version: v.literal(1), id: v.string(), entryCount: v.number(), stage: STAGE }),
  v.object({ version: v.literal(1), config: CONFIG }),
]);

/** Choosing the players and settings. Nothing is stored until the game begins. */
export interface Preparing {
  readonly config: Config;
}

export interface Keeping {
  readonly journal: Journal;
  readonly stage: Stage;
}

export type GameState = Preparing | Keeping;
export type Result = Outcome<GameState>;

export const TURN: Stage = { type: 'turn' };

export function placeOf(state: GameState): v.InferOutput<typeof GAME_PLACE> {
  if (!('journal' in state)) return { version: 1, config: state.config };
  return { version: 1, id: state.journal.id, entryCount: state.journal.entryCount, stage: state.stage };
}

export function fixingOf({ stage }: Keeping): v.InferOutput<typeof FIXING> {
  return stage.type === 'turn' || stage.type === 'offers' ? stage.fixing : undefined;
}

export function moveTo(state: Keeping, stage: Stage, say: readonly Line[] = []): Result {
  return { state: { ...state, stage }, say };
}

export function refuse(state: GameState, problem: string): Result {
  return { state, say: [error(problem)], keepLine: true };
}

/** Stores an entry, and returns to asking for a turn. */
export function commit(
  state: Keeping,
  entry: Entry,
  context: Context,
  say: (journal: Journal) => readonly Line[],
): Result {
  return commitThen(state, entry, context, (after) => ({ state: after, say: say(after.journal) }));
}

/** Stores an entry together with whatever `next` goes on to store. */
export function commitThen(state: Keeping, entry: Entry, context: Context, next: (state: Keeping) => Result): Result {
  const { journal, append } = extend(state.journal, entry, context.nowMs());
  const result = next({ journal, stage: TURN });
  const later = result.append ?? { ...append, events: [] };
  return { ...result, append: { ...later, after: append.after, events: [...append.events, ...later.events] } };
}
