/**
 * What can happen in a game. Events record outcomes (the score given, the tiles drawn), so a stored game reads the
 * same whatever happens to the word lists or the code. This is a stored format: add to it, and change nothing.
 */
import * as v from 'valibot';
import { alphabetOf, CAPITALS, LANGUAGES, SMALLS } from '../words/alphabet.ts';
import { HOUSE_RULES } from '../words/house.ts';
import { MAX_BOARD_SIZE } from './design.ts';
import { HELPS } from './help.ts';
import { CHALLENGE_RULES, MAX_PLAYERS, RULEBOOKS, type Setup } from './rules.ts';
import { MAX_RACK_SIZE } from './tiles.ts';

export const SPECIAL_KINDS = ['negative', 'boom', 'reverse', 'flip', 'shuffle'] as const;
export const END_REASONS = ['out', 'stalemate', 'agreed', 'resigned'] as const;

const WHOLE = v.pipe(v.number(), v.safeInteger());
export const COUNT = v.pipe(WHOLE, v.minValue(0));
const PLAYER = v.pipe(COUNT, v.maxValue(MAX_PLAYERS - 1));
const LINE = v.pipe(COUNT, v.maxValue(MAX_BOARD_SIZE - 1));
export const TILES = v.pipe(v.string(), v.regex(new RegExp(`^[${CAPITALS}?]*$`)));
/** Tiles as they lie on squares, with a dot for none. */
export const LAID = v.pipe(v.string(), v.regex(new RegExp(`^[${CAPITALS}${SMALLS}.]+$`)));
const SPECIAL = v.picklist(SPECIAL_KINDS);

export const PLACEMENT = v.object({
  row: LINE,
  col: LINE,
  across: v.boolean(),
  tiles: v.pipe(LAID, v.maxLength(MAX_BOARD_SIZE)),
});

const BY_PLAYER = {
  player: PLAYER,
  /** What a record says was on the rack, perhaps only part of it. A dealt game knows its racks without this. */
  rack: v.optional(TILES),
  note: v.optional(v.string()),
};

export const GAME_EVENT = v.variant('type', [
  /** From here on every rack is known, and each play and exchange says what was `drawn`. */
  v.object({ type: v.literal('deal'), racks: v.array(TILES) }),
  v.object({
    type: v.literal('play'),
    ...BY_PLAYER,
    placement: PLACEMENT,
    score: WHOLE,
    drawn: v.optional(TILES),
    /** The turn does not pass until `settle` or `withdrawn`. These players are to accept or challenge first. */
    heldFor: v.optional(v.array(PLAYER)),
  }),
  /** A turn scored without the board: some words in the pad's notation, or none. */
  v.object({
    type: v.literal('tally'),
    ...BY_PLAYER,
    words: v.array(v.string()),
    score: WHOLE,
    bingo: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('pass'), ...BY_PLAYER }),
  v.object({
    type: v.literal('exchange'),
    ...BY_PLAYER,
    count: COUNT,
    tiles: v.optional(TILES),
    drawn: v.optional(TILES),
  }),
  /** The last play, which was `player`'s, was challenged and comes off. */
  v.object({ type: v.literal('withdrawn'), ...BY_PLAYER, challenger: v.optional(PLAYER) }),
  /** The last play, which was `player`'s, was challenged and is good. */
  v.object({
    type: v.literal('stands'),
    ...BY_PLAYER,
    challenger: v.optional(PLAYER),
    bonus: WHOLE,
    losesTurn: v.boolean(),
  }),
  v.object({ type: v.literal('adjust'), ...BY_PLAYER, points: WHOLE, reason: v.string() }),
  /** `points` is negative. */
  v.object({ type: v.literal('overtime'), ...BY_PLAYER, points: WHOLE }),
  /** Points gained for the others' `tiles` by going out, or lost for the player's own. Empty if not named. */
  v.object({ type: v.literal('leftover'), ...BY_PLAYER, tiles: TILES, points: WHOLE }),
  /** The player takes no more turns, and cannot win. */
  v.object({ type: v.literal('resign'), ...BY_PLAYER }),
  /** `player` will not challenge the held play. */
  v.object({ type: v.literal('accept'), player: PLAYER }),
  /** The held play is final, and the turn passes. */
  v.object({ type: v.literal('settle') }),
  /** `player` has had help with the turn to come: by default, a hint. */
  v.object({ type: v.literal('hint'), player: PLAYER, kind: v.optional(v.picklist(HELPS)) }),
  v.object({ type: v.literal('buy'), ...BY_PLAYER, kind: SPECIAL, price: COUNT }),
  v.object({ type: v.literal('lay'), player: PLAYER, kind: SPECIAL, row: LINE, col: LINE }),
  /** `owner`'s special tile fires on the held play, which is `player`'s, and changes its score by `points`. */
  v.object({
    type: v.literal('special'),
    ...BY_PLAYER,
    owner: PLAYER,
    kind: SPECIAL,
    row: LINE,
    col: LINE,
    points: WHOLE,
    /** What squares hold now. A tile replaced by `.` has left the game. */
    changes: v.array(v.object({ row: LINE, col: LINE, tile: v.pipe(LAID, v.length(1)) })),
    returned: v.optional(TILES),
    drawn: v.optional(TILES),
  }),
  v.object({ type: v.literal('end'), reason: v.picklist(END_REASONS) }),
]);

export type GameEvent = v.InferOutput<typeof GAME_EVENT>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type EndReason = EventOf<'end'>['reason'];

const TILE_SET = v.pipe(
  v.object({
    language: v.optional(v.picklist(LANGUAGES)),
    points: v.array(COUNT),
    counts: v.array(COUNT),
    blanks: COUNT,
  }),
  v.check(
    (tiles) => [tiles.points, tiles.counts].every(({ length }) => length === alphabetOf(tiles).letters.length),
    'Each letter needs its points and its count',
  ),
);

export const DESIGN = v.object({
  name: v.string(),
  premiums: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[.dtDT]+$/))),
    v.maxLength(MAX_BOARD_SIZE),
    v.check((rows) => rows.length > 1 && rows.every((row) => row.length === rows.length), 'The board must be square'),
  ),
  tiles: TILE_SET,
});

export const RULES = v.object({
  rulebook: v.picklist(RULEBOOKS),
  challenge: v.picklist(CHALLENGE_RULES),
  rackSize: v.pipe(COUNT, v.minValue(1), v.maxValue(MAX_RACK_SIZE)),
  list: v.string(),
  house: v.optional(HOUSE_RULES),
});

export const SETUP: v.GenericSchema<unknown, Setup> = v.object({
  players: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MAX_PLAYERS)),
  first: PLAYER,
  rules: RULES,
  design: DESIGN,
});
