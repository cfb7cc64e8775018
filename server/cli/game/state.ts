import * as v from 'valibot';
import { CONFIG, type Config, type JournalEntry } from '../../scrabble/journal.ts';
import type { Line } from '../../terminal/text.ts';
import { ARRANGEMENT, OFFERS } from '../composer/arrangement.ts';
import { MARKS } from '../marking/marking.ts';
import { extendDocument } from '../shell/document.ts';
import type { Context } from '../shell/environment.ts';
import type { Outcome, Question, Reply } from '../shell/program.ts';
import { JOURNAL, stamped, type Journal } from './journal.ts';

/** The earlier turn that is being entered again or, with `missed`, the one before which a turn was left out. */
const FIXING = v.optional(v.object({ index: v.number(), missed: v.boolean() }));

/** When the ending was first asked for. No time counts from then on, unless it is cancelled. */
const ENDING = { sinceMs: v.optional(v.number()) };

/** A turn by its number on the sheet. With `browsing`, the game was being stepped through. */
const ABOUT_TURN = { turn: v.number(), browsing: v.optional(v.boolean()) };

const STAGE = v.variant('type', [
  /** With `spelling`, a phone's keys are letters although no square has been chosen. */
  v.object({
    type: v.literal('turn'),
    ...ARRANGEMENT.entries,
    fixing: FIXING,
    marks: v.optional(MARKS),
    spelling: v.optional(v.boolean()),
  }),
  /** Asking what becomes of the turns after one that is being struck out. */
  v.object({ type: v.literal('removing'), index: v.number() }),
  v.object({ type: v.literal('challenger') }),
  /** A challenged turn has no words to look up, so the table rules on it. */
  v.object({ type: v.literal('ruling'), challenger: v.number() }),
  v.object({ type: v.literal('finisher'), ...ENDING }),
  /** `racks` holds the answers so far, by player: tiles, or the digits of their points. */
  v.object({ type: v.literal('leftovers'), finisher: v.optional(v.number()), racks: v.array(v.string()), ...ENDING }),
  /** Looking back at the game after its first `rows` rows. */
  v.object({ type: v.literal('browse'), rows: v.number() }),
  /** On a `walk`, it goes on through the turns of one player, or of all. With `best`, the best plays follow. */
  v.object({
    type: v.literal('rack'),
    ...ABOUT_TURN,
    walk: v.optional(v.object({ player: v.optional(v.number()) })),
    best: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('whoseRacks') }),
  v.object({ type: v.literal('note'), ...ABOUT_TURN }),
  v.object({ type: v.literal('settings') }),
  v.object({ type: v.literal('renaming') }),
  /** The clock's face. With `upright`, neither half is upside down. */
  v.object({ type: v.literal('face'), upright: v.optional(v.boolean()) }),
  // These ask a finger for what a keyboard types after the command.
  v.object({ type: v.literal('minutes') }),
  v.object({ type: v.literal('exchanging'), fixing: FIXING }),
  v.object({ type: v.literal('adjusting'), player: v.optional(v.number()) }),
]);

export type Stage = v.InferOutput<typeof STAGE>;
export type StageOf<Type extends Stage['type']> = Extract<Stage, { type: Type }>;

export const TURN: StageOf<'turn'> = { type: 'turn', pieces: [] };

/** Offers may also be stored as a stage of their own. */
const OFFERS_STAGE = v.pipe(
  v.object({ type: v.literal('offers'), ...OFFERS.entries, fixing: FIXING }),
  v.transform(({ title, plays, pick, fixing }): Stage => ({ ...TURN, offers: { title, plays, pick }, fixing })),
);

/** On a touch screen: the names given so far, and the question that has come after them. */
const SEATING = v.object({
  names: v.optional(v.array(v.string())),
  step: v.optional(v.picklist(['scoring', 'settings'])),
});

export const GAME_PLACE = v.union([
  /** A stage holds only for the journal as it was at `entryCount`: another tab may have moved the game on. */
  v.object({ version: v.literal(1), id: v.string(), entryCount: v.number(), stage: v.union([STAGE, OFFERS_STAGE]) }),
  v.object({ version: v.literal(1), config: CONFIG, ...SEATING.entries }),
]);

/** Choosing the players and settings. Nothing is stored until the game begins. */
export interface Preparing extends v.InferOutput<typeof SEATING> {
  readonly config: Config;
  /** Who has played before, the latest first. It is read from the history, and not stored. */
  readonly regulars?: readonly string[];
}

export interface Keeping {
  readonly journal: Journal;
  readonly stage: Stage;
}

export type GameState = Preparing | Keeping;
export type GameReply = Reply<GameState>;
export type GameQuestion = Question<GameState>;

export function placeOf(state: GameState): v.InferOutput<typeof GAME_PLACE> {
  if (!('journal' in state)) return { version: 1, config: state.config, names: state.names, step: state.step };
  return { version: 1, id: state.journal.id, entryCount: state.journal.storedEvents, stage: state.stage };
}

export function configOf(state: GameState): Config {
  return 'journal' in state ? state.journal.config : state.config;
}

export function fixingOf({ stage }: Keeping): v.InferOutput<typeof FIXING> {
  return stage.type === 'turn' ? stage.fixing : undefined;
}

export function moveTo(state: Keeping, stage: Stage, say: readonly Line[] = []): Outcome<Keeping> {
  return { state: { ...state, stage }, say };
}

/** Stores an entry, and returns to asking for a turn. */
export function commit(
  { journal }: Keeping,
  entry: JournalEntry,
  { nowMs }: Pick<Context, 'nowMs'>,
  say: readonly Line[] = [],
): Outcome<Keeping> {
  const { document, append } = extendDocument(JOURNAL, journal, [stamped(journal, entry, nowMs())]);
  return { state: { journal: document, stage: TURN }, append, say };
}

/** Stores an entry that leaves the question as it is. */
export function commitHere(
  state: Keeping,
  entry: JournalEntry,
  context: Context,
  say: readonly Line[] = [],
): Outcome<Keeping> {
  const outcome = commit(state, entry, context, say);
  return { ...outcome, state: { ...outcome.state, stage: state.stage } };
}
