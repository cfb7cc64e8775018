import * as v from 'valibot';
import type { Square } from '../../scrabble/board.ts';
import type { Design } from '../../scrabble/design.ts';
import { SPECIAL_KINDS, type GameEvent } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/rules.ts';
import type { ListedTable } from '../../services/tables/contract.ts';
import type { TableView } from '../../services/tables/view-contract.ts';
import type { View } from '../../terminal/screen.ts';
import type { Line } from '../../terminal/text.ts';
import type { Context } from '../shell/environment.ts';
import { DESK } from '../composer/pieces.ts';
import type { Outcome, ProgramEvent } from '../shell/legacy.ts';
import { FORM, type Form } from './setup/form.ts';

const STEP = v.variant('type', [
  v.object({ type: v.picklist(['home', 'names', 'host', 'code', 'rules', 'players']) }),
  v.object({ type: v.literal('setting'), key: v.string() }),
  /** One past the last seat adds a player. */
  v.object({ type: v.literal('seat'), index: v.number() }),
]);

const MODE = v.variant('type', [
  /** `usual` is whatever the table's phase calls for, and `board` the last look at a finished game. */
  v.object({ type: v.picklist(['usual', 'exchange', 'shop', 'challenger', 'board', 'qr', 'level', 'remove']) }),
  v.object({ type: v.literal('lay'), kind: v.picklist(SPECIAL_KINDS) }),
  /** The line that was being typed comes back afterwards. */
  v.object({ type: v.literal('chat'), parked: v.string() }),
  /** A word's places as a list, where the board cannot be seen. */
  v.object({ type: v.literal('places'), word: v.string() }),
]);

const SITTING = v.object({
  code: v.string(),
  mode: MODE,
  desks: v.array(DESK),
  /** Of several people at this screen, the one who has said that they are ready to see their rack. */
  shown: v.optional(v.number()),
  /** What the visitor has been told already: sheet rows, the last chat line's id, and whether they were awaited. */
  heard: v.object({ rows: v.number(), chat: v.number(), awaited: v.boolean() }),
});

/** A stored format: add to it, and change nothing. */
export const PLAY_PLACE = v.object({
  version: v.literal(1),
  form: FORM,
  step: v.optional(STEP),
  sitting: v.optional(SITTING),
});

export type Step = v.InferOutput<typeof STEP>;
export type Mode = v.InferOutput<typeof MODE>;
export type Sitting = v.InferOutput<typeof SITTING>;

export const USUAL: Mode = { type: 'usual' };

export interface SetupState {
  readonly screen: 'setup';
  readonly form: Form;
  readonly step: Step;
  readonly designs: readonly Design[];
  readonly unfinished: readonly ListedTable[];
}

export interface TableState extends Sitting {
  readonly screen: 'table';
  readonly form: Form;
  readonly table: TableView;
  /** Once the game is over, for those who played. */
  readonly record?: { readonly setup: Setup; readonly events: readonly GameEvent[] } | undefined;
  /** The link as a code to scan, while the table waits for players. */
  readonly qr?: readonly Line[] | undefined;
  readonly hover?: Square | undefined;
  /** The targets where a drag began, and where it is now. */
  readonly drag?: { readonly from: string; readonly over: string | undefined } | undefined;
  /** A message about the visitor's own move, which the computer's instant reply must not wipe. */
  readonly aside?: Line | undefined;
  /** The table has changed, and could not be read. */
  readonly stale?: boolean | undefined;
}

export type PlayState = SetupState | TableState;
export type Result = Outcome<PlayState>;

/** One of the screens at a table. An event that it leaves unanswered goes to the table's commands. */
export interface Scene {
  view(state: TableState, context: Context): View;
  update(state: TableState, event: ProgramEvent, context: Context): Result | Promise<Result> | undefined;
}

export function placeOf(state: PlayState): v.InferOutput<typeof PLAY_PLACE> {
  if (state.screen === 'setup') return { version: 1, form: state.form, step: state.step };
  const { form, code, mode, desks, shown, heard } = state;
  return { version: 1, form, sitting: { code, mode, desks, shown, heard } };
}
