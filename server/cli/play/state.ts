import * as v from 'valibot';
import { PLACEMENT, SPECIAL_KINDS, TILES, type GameEvent } from '../../scrabble/events.ts';
import type { Setup } from '../../scrabble/rules.ts';
import type { ListedTable } from '../../services/tables/contract.ts';
import type { ChatLine, TableView } from '../../services/tables/view-contract.ts';
import type { Line } from '../../terminal/text.ts';
import { ARRANGEMENT, type Arrangement } from '../composer/arrangement.ts';
import type { DesignChoice } from '../setup/settings.ts';
import type { Outcome, Question, Reply } from '../shell/program.ts';
import { FORM, type Form } from './setup/form.ts';

const STEP = v.variant('type', [
  v.object({ type: v.picklist(['home', 'names', 'host', 'code', 'rules', 'players', 'games']) }),
  v.object({ type: v.literal('setting'), key: v.string() }),
  /** One past the last seat adds a player. */
  v.object({ type: v.literal('seat'), index: v.number() }),
]);

const VALUED = { name: v.string(), score: v.number(), leave: v.string(), equity: v.number() };
const VALUED_MOVE = v.variant('type', [
  v.object({ type: v.literal('play'), placement: PLACEMENT, ...VALUED }),
  v.object({ type: v.literal('exchange'), tiles: TILES, ...VALUED }),
]);

const MODE = v.variant('type', [
  /** `usual` is whatever the table's phase calls for, and `board` the last look at a finished game. */
  v.object({
    type: v.picklist([
      'usual',
      'exchange',
      'shop',
      'specials',
      'challenger',
      'board',
      'qr',
      'level',
      'remove',
      'autoStart',
    ]),
  }),
  v.object({ type: v.literal('lay'), kind: v.picklist(SPECIAL_KINDS) }),
  /** The best few plays, which hold for that `version` of the seat. */
  v.object({ type: v.literal('best'), version: v.number(), choices: v.array(VALUED_MOVE) }),
  /** The line that was being typed comes back afterwards. `firstNew` is the id of the first line that was unread. */
  v.object({
    type: v.literal('chat'),
    parked: v.string(),
    firstNew: v.optional(v.number()),
    pagesBack: v.optional(v.number()),
  }),
  /** A word's places were being listed. It opens as that word, typed. */
  v.object({ type: v.literal('places'), word: v.string() }),
]);

/** The visitor's side of a table: what the services do not know of it. */
const VISIT = v.object({
  code: v.string(),
  mode: MODE,
  /** Each of the visitor's seats has its own. */
  desks: v.array(v.object({ seat: v.number(), ...ARRANGEMENT.entries })),
  /** Of several people at this screen, the one who has said that they are ready to see their rack. */
  shown: v.optional(v.number()),
  /** They have asked for a rematch, and go to it when it starts. */
  awaitsRematch: v.optional(v.boolean()),
  /** What the visitor has been told already: sheet rows, the last chat line's id, and whether they were awaited. */
  heard: v.object({ rows: v.number(), chat: v.number(), awaited: v.boolean() }),
});

/** A stored format: add to it, and change nothing. */
export const PLAY_PLACE = v.object({
  version: v.literal(1),
  form: FORM,
  step: v.optional(STEP),
  sitting: v.optional(VISIT),
});

export type SetupStep = v.InferOutput<typeof STEP>;
export type Mode = v.InferOutput<typeof MODE>;
export type ModeOf<Type extends Mode['type']> = Extract<Mode, { type: Type }>;
export type TableVisit = v.InferOutput<typeof VISIT>;

export const USUAL: Mode = { type: 'usual' };

export interface SetupState {
  readonly screen: 'setup';
  readonly form: Form;
  readonly step: SetupStep;
  readonly designs: readonly DesignChoice[];
  readonly unfinished: readonly ListedTable[];
}

export interface TableState extends TableVisit {
  readonly screen: 'table';
  readonly form: Form;
  readonly table: TableView;
  readonly desks: (Arrangement & { readonly seat: number })[];
  /** Once the game is over, for those who played. */
  readonly record?: { readonly setup: Setup; readonly events: readonly GameEvent[] } | undefined;
  /** The link as a code to scan, while the table waits for players. */
  readonly qr?: readonly Line[] | undefined;
  /** While the chat is open, if it goes back further than the view does. */
  readonly history?: readonly ChatLine[] | undefined;
  /** A message about the visitor's own move, which the computer's instant reply must not wipe. */
  readonly aside?: Line | undefined;
  /** The words that have just been refused. */
  readonly refused?: readonly string[] | undefined;
  /** The table has changed, and could not be read. */
  readonly stale?: boolean | undefined;
}

export type PlayState = SetupState | TableState;
export type PlayReply = Reply<PlayState>;
export type PlayQuestion = Question<PlayState>;
export type TableOutcome = Outcome<PlayState> & { readonly state: TableState };

export function inMode(state: TableState, mode: Mode = USUAL): TableOutcome {
  return { state: { ...state, mode } };
}

export function placeOf(state: PlayState): v.InferOutput<typeof PLAY_PLACE> {
  if (state.screen === 'setup') return { version: 1, form: state.form, step: state.step };
  const { form, code, mode, shown, heard, awaitsRematch } = state;
  const desks = state.desks.map((each) => ({ ...each, hover: undefined, drag: undefined }));
  return { version: 1, form, sitting: { code, mode, desks, shown, heard, awaitsRematch } };
}
